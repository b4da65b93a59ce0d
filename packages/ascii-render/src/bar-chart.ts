import type { Bar, Chart } from '@worldcraft/core';
import type { Canvas } from './renderer.ts';
import { glyphsFor } from './text/glyphs.ts';
import { padEnd, truncate, wrap } from './text/layout.ts';
import { type Line, type Span, span } from './text/span.ts';
import { textWidth } from './text/width.ts';

type Sheet = Pick<Canvas, 'width' | 'language' | 'unicode' | 'terse'>;

/** More bars than this stand upright, side by side. */
const MOST_ROWS = 12;
const LONGEST_BAR = 36;
const HEIGHT = 6;

/** The sign at one step along a bar: the bar itself, what it falls short of, or nothing. */
function signAt({ size, reference = 0 }: Bar, step: number, steps: number, unicode: boolean): Span {
  const { bar, track } = glyphsFor(unicode);
  const reaches = (length: number): boolean =>
    length > 0 && step < Math.max(1, Math.round(length * steps));
  if (reaches(size)) return span(bar, { tone: 'accent' });
  return span(reaches(reference) ? track : ' ', { tone: 'muted' });
}

function rows(bars: readonly Bar[], { width, language, unicode }: Sheet): Line[] {
  const widest = (part: 'label' | 'caption'): number =>
    Math.max(...bars.map((bar) => textWidth(bar[part][language])));
  const [labels, captions] = [Math.min(widest('label'), Math.floor(width / 2)), widest('caption')];
  const steps = Math.max(1, Math.min(LONGEST_BAR, width - labels - captions - 4));
  return bars.map((bar) => [
    ...padEnd(truncate([span(bar.label[language], { tone: 'muted' })], labels), labels + 2),
    span(`${bar.caption[language].padStart(captions)}  `),
    ...Array.from({ length: steps }, (_, step) => signAt(bar, step, steps, unicode)),
  ]);
}

/** Where there are more bars than columns, each column is the mean of several. */
function squeezed(bars: readonly Bar[], columns: number): Bar[] {
  const each = Math.ceil(bars.length / columns);
  return bars.flatMap((first, index) => {
    if (index % each !== 0) return [];
    const group = bars.slice(index, index + each);
    const mean = (part: 'size' | 'reference'): number =>
      group.reduce((sum, bar) => sum + (bar[part] ?? 0), 0) / group.length;
    return { ...first, size: mean('size'), reference: mean('reference') };
  });
}

function columns(bars: readonly Bar[], { width, unicode }: Sheet): Line[] {
  const { vertical, horizontal } = glyphsFor(unicode);
  const axis = (label: string): Span => span(label.padStart(4) + vertical, { tone: 'muted' });
  const shown = squeezed(bars, width - 6);
  const body = Array.from({ length: HEIGHT }, (_, row) => [
    axis(row === 0 ? '100%' : ''),
    ...shown.map((bar) => signAt(bar, HEIGHT - 1 - row, HEIGHT, unicode)),
  ]);
  const last = String(bars.length);
  const foot = `   0${unicode ? '└' : '+'}${horizontal.repeat(shown.length)}`;
  const ruler = `     1${last.padStart(shown.length - 1)}`;
  return [...body, [span(foot, { tone: 'muted' })], [span(ruler, { tone: 'muted' })]];
}

/** A chart under its title. A terse one keeps a row of figures for every bar, as that can be read aloud. */
export function barChart({ title, against, bars }: Chart, sheet: Sheet): Line[] {
  const { width, language, unicode, terse } = sheet;
  const fallsShort = bars.some(({ size, reference = 0 }) => reference > size);
  const legend = against && fallsShort ? ` (${glyphsFor(unicode).track} ${against[language]})` : '';
  return [
    ...wrap(title[language] + legend, width, { bold: true }),
    ...(bars.length <= MOST_ROWS || terse ? rows(bars, sheet) : columns(bars, sheet)),
  ];
}
