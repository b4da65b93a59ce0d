import { type Seat, SEATS } from '@worldcraft/core';
import {
  type RpsTypes,
  type RpsView,
  tellRound,
  type Throw,
  throwName,
} from '@worldcraft/core/games/rps';
import { type Canvas, type Overlay, seatTone } from '../renderer.ts';
import { glyphsFor } from '../text/glyphs.ts';
import {
  beside,
  centre,
  centreBlock,
  firstThatFits,
  flow,
  truncate,
  wrap,
} from '../text/layout.ts';
import { type Line, span } from '../text/span.ts';
import { blockWidth } from '../text/width.ts';
import { hand, HAND_WIDTH } from './hands.ts';

const MOST_MARKERS = 7;
const WIDEST = 66;

function title(thrown: Throw, { language }: Canvas): string {
  const name = throwName(thrown, language);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function markers({ score, wins }: RpsView, seat: Seat, { unicode }: Canvas): Line {
  const { full, empty } = glyphsFor(unicode);
  const marks = Array.from({ length: wins }, (_, round) => (round < score[seat] ? full : empty));
  return [
    span(wins > MOST_MARKERS ? `${score[seat]}/${wins}` : marks.join(' '), {
      tone: seatTone(seat),
    }),
  ];
}

/** The round on show. It stays for as long as it may still be news: until one's own next throw. */
function lastRound(
  { rounds, ready, seat }: RpsView,
  { spectator }: Canvas,
): RpsView['rounds'][number] | undefined {
  return ready[seat] && !spectator ? undefined : rounds.at(-1);
}

/** A player's name and score over the hand that they last showed, or else a waiting fist. */
function corner(view: RpsView, seat: Seat, withHand: boolean, canvas: Canvas): Line[] {
  const last = lastRound(view, canvas);
  const tick = view.ready[seat] ? ` ${glyphsFor(canvas.unicode).right}` : '';
  const name = span(canvas.names[seat] ?? '', { tone: seatTone(seat), bold: true });
  const thrown = last?.throws[seat];
  const fades = !last || (last.winner !== null && last.winner !== seat);
  const style = { tone: fades ? 'muted' : seatTone(seat), bold: !fades } as const;
  return [
    [...truncate([name], HAND_WIDTH - tick.length), span(tick, { tone: 'good' })],
    markers(view, seat, canvas),
    ...(withHand ? hand(thrown ?? 'rock', seat === 1).map((row) => [span(row, style)]) : []),
    [span(thrown ? title(thrown, canvas) : '?', style)],
  ].map((line) => centre(line, HAND_WIDTH));
}

function choices(view: RpsView, cursor: string, width: number, canvas: Canvas): Line[] {
  const buttons = view.choices.map((thrown, index) => {
    const label = `${index + 1} ${title(thrown, canvas)}`;
    return thrown === cursor
      ? [span(`[${label}]`, { cell: thrown, tone: 'accent', bold: true, selected: true })]
      : [span(` ${label} `, { cell: thrown })];
  });
  return flow(buttons, width, 1).map((line) => centre(line, width));
}

export function draw(view: RpsView, { draft }: Overlay<RpsTypes>, canvas: Canvas): Line[] {
  if (canvas.terse) {
    const tallies = SEATS.map(
      (seat) => `${canvas.names[seat] ?? ''} ${view.score[seat]}/${view.wins}`,
    );
    return wrap(tallies.join(', '), canvas.width);
  }
  const width = Math.min(canvas.width, WIDEST);
  const last = lastRound(view, canvas);
  const score = [[span(view.score.join(' - '), { bold: true })]];
  const spare = width - 2 * HAND_WIDTH - blockWidth(score);
  const verb = centre(
    last ? [span(tellRound(last.throws, canvas.language), { tone: 'warning', bold: true })] : [],
    width,
  );
  const table = (withHands: boolean, gap: Line[]): Line[] => [
    ...centreBlock(
      beside(
        [corner(view, 0, withHands, canvas), score, corner(view, 1, withHands, canvas)],
        Math.min(Math.floor(spare / 2), 4),
      ),
      width,
    ),
    verb,
    ...gap,
    ...(draft ? choices(view, draft.cursor, width, canvas) : []),
  ];
  return firstThatFits(canvas, [
    () => table(true, [[]]),
    () => table(true, []),
    () => table(false, [[]]),
  ]);
}
