import type { Canvas } from '../renderer.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { type Line, span, type Tone } from '../text/span.ts';

/** A sign for each question of a run, if they fit. `marks` says which of those answered were right. */
export function track(
  marks: readonly boolean[],
  total: number,
  width: number,
  { unicode }: Canvas,
): Line | undefined {
  const { full, empty, wrong } = glyphsFor(unicode);
  const step = Math.min(Math.floor(width / total), 3);
  if (step < 2) return undefined;
  return Array.from({ length: total }, (_, index) => {
    const [sign, tone]: [string, Tone] =
      index >= marks.length ? [empty, 'muted'] : marks[index] ? [full, 'good'] : [wrong, 'bad'];
    return span(`${sign} `.padStart(step), { tone });
  });
}
