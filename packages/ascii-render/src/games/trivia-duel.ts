import { duelMessages, type DuelView } from '@worldcraft/core/games/trivia';
import { type Canvas, seatTone } from '../renderer.ts';
import { box } from '../text/box.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { centre, firstThatFits, padEnd, truncate, wrap } from '../text/layout.ts';
import { type Line, span } from '../text/span.ts';
import { blockWidth, lineWidth } from '../text/width.ts';
import { track } from './trivia-track.ts';

/** A duel's progress, and how many questions each seat has. */
type Duel = DuelView & { readonly total: number };

/** What a row needs beside its name: ten signs, a score, and the gaps between them. */
const BESIDE_NAME = 27;

function nameOf(seat: number, width: number, { names }: Canvas): Line {
  return truncate(
    [span(names[seat] ?? '', { tone: seatTone(seat === 0 ? 0 : 1), bold: true })],
    width,
  );
}

/** A row for each seat: its name, a sign for each question and its right answers. */
export function duelRows({ progress, total }: Duel, width: number, canvas: Canvas): Line[] {
  const names = progress.map((_, seat) => nameOf(seat, width - BESIDE_NAME, canvas));
  const lead = blockWidth(names) + 1;
  const { right } = glyphsFor(canvas.unicode);
  const digits = String(total).length;
  return progress.map(({ marks, run, done }, seat) => {
    const score = span(` ${right} ${String(run).padEnd(digits)}`, { tone: 'good', bold: true });
    const count = `${done}/${total}`.padStart(2 * digits + 2);
    const signs = track(marks, total, width - lead - lineWidth([score]), canvas) ?? [
      span(`${count} `, { tone: 'muted' }),
    ];
    return [...padEnd(names[seat] ?? [], lead), ...signs, score];
  });
}

/** The same in words. */
function duelLines({ progress, total }: Duel, canvas: Canvas): Line[] {
  const { names, language, width } = canvas;
  return progress.flatMap((each, seat) =>
    wrap(`${names[seat] ?? ''}: ${duelMessages[language].standing(each, total)}`, width),
  );
}

/** Both scores on one line, for a card that has no room to spare. */
export function duelScore({ progress }: Duel, canvas: Canvas): Line {
  const { right } = glyphsFor(canvas.unicode);
  return progress.flatMap(({ run }, seat) => {
    const score = span(` ${right} ${run}  `, { tone: 'good', bold: true });
    return [...nameOf(seat, Math.floor(canvas.width / 2) - lineWidth([score]), canvas), score];
  });
}

/** For whoever has no question: a spectator, or a player who has finished. */
export function scoreboard(duel: Duel, inner: number, canvas: Canvas): Line[] {
  if (canvas.terse) return duelLines(duel, canvas);
  const text = duelMessages[canvas.language];
  const panels = duel.progress.map((each, seat): Line[] => {
    const signs = track(each.marks, duel.total, inner, canvas);
    return [
      nameOf(seat, inner, canvas),
      ...(signs ? [signs] : []),
      ...wrap(text.standing(each, duel.total), inner),
    ].map((line) => centre(line, inner));
  });
  const framed = (gap: Line[]): Line[] =>
    box([...gap, ...panels.flatMap((panel) => [...panel, ...gap])], {
      ...canvas,
      inner,
      tone: 'accent',
      title: [span(text.duel, { tone: 'accent', bold: true })],
    });
  return firstThatFits(canvas, [
    () => framed([[]]),
    () => framed([]),
    () => duelLines(duel, canvas),
  ]);
}
