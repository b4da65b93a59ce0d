import { rivalOf, type Seat } from '@worldcraft/core';
import {
  type BattleshipDraft,
  type BattleshipTypes,
  type BattleshipView,
  cellName,
  FLEET,
  type Ship,
  shipName,
  SIZE,
} from '@worldcraft/core/games/battleship';
import { type Canvas, type Overlay, seatTone } from '../renderer.ts';
import { glyphsFor } from '../text/glyphs.ts';
import { beside, firstThatFits, flow, indent, padEnd, truncate } from '../text/layout.ts';
import { type Line, span, type Tone } from '../text/span.ts';
import { blockWidth } from '../text/width.ts';
import { battleshipMessages } from './battleship-messages.ts';
import { type Chart, drawChart, type Scale } from './sea-chart.ts';

const SHIPS = Object.keys(FLEET) as Ship[];

/** The ships still afloat: by name where there is room, else by their lengths. */
function roll(
  { shots }: Chart,
  scale: Scale,
  width: number,
  { language, unicode, terse }: Canvas,
): Line[] {
  const afloat = SHIPS.filter((ship) => !shots.some(({ sunk }) => sunk === ship));
  if (terse) {
    const names = afloat.map((ship) => `${shipName(ship, language)} (${FLEET[ship]})`);
    // Broken only between ships, so that none is parted from its length.
    const items = [
      `${battleshipMessages[language].afloat}:`,
      ...(names.join(', ') || '-').split(/(?<=,) /),
    ];
    return flow(
      items.map((item) => [span(item)]),
      width,
      1,
    );
  }
  const sign = (ship: Ship): string =>
    afloat.includes(ship) ? String(FLEET[ship]) : glyphsFor(unicode).wrong;
  if (scale < 3) {
    return [
      [
        span(scale === 2 ? `  ${battleshipMessages[language].afloat}: ` : '  ', { tone: 'muted' }),
        span(SHIPS.map(sign).join(' ')),
      ],
    ];
  }
  const entries = SHIPS.map((ship): Line => [
    span(
      `${shipName(ship, language)} ${sign(ship)}`,
      afloat.includes(ship) ? {} : { tone: 'muted' },
    ),
  ]);
  return indent(beside([entries.slice(0, 3), entries.slice(3)], 2), 3);
}

/** The smallest chart has no room for brackets, so it names its last shot instead. */
function lastShot({ shots }: Chart, scale: Scale, { language }: Canvas): Line[] {
  const last = shots.at(-1);
  if (!last || scale > 1) return [];
  return [
    [span(` ${battleshipMessages[language].last}: `, { tone: 'muted' }), span(cellName(last.cell))],
  ];
}

function heading(text: string, tone: Tone, scale: Scale): Line {
  return [span(' '.repeat(scale === 3 ? 3 : scale === 2 ? 2 : 1) + text, { tone, bold: true })];
}

function drawPlacing(seat: Seat, draft: BattleshipDraft | undefined, canvas: Canvas): Line[] {
  const { language, unicode } = canvas;
  const glyphs = glyphsFor(unicode);
  const placed = draft?.placed ?? [];
  const chart: Chart = {
    ships: placed,
    shots: [],
    inHand: canvas.terse ? null : (draft?.inHand ?? null),
    live: true,
  };
  const board = [
    heading(battleshipMessages[language].own, seatTone(seat), 3),
    ...drawChart(chart, 3, unicode),
  ];
  const list = SHIPS.map((ship): Line => {
    const [sign, tone]: [string, Tone] = placed.some((each) => each.ship === ship)
      ? [glyphs.right, 'good']
      : ship === draft?.inHand?.ship
        ? [glyphs.pointer, 'accent']
        : [' ', 'muted'];
    const hull = (unicode ? '■' : 'B').repeat(FLEET[ship]);
    return [
      ...padEnd([span(`${sign} ${shipName(ship, language)}`, { tone })], 16),
      span(hull, { tone }),
    ];
  });
  return canvas.terse
    ? board
    : firstThatFits(canvas, [
        () => beside([board, [[], [], ...list]], 6),
        () => board,
        () => board.slice(1),
      ]);
}

export function draw(
  view: BattleshipView,
  { draft, ratings }: Overlay<BattleshipTypes>,
  canvas: Canvas,
): Line[] {
  const { seat } = view;
  if (view.fleet === null && view.rivalFleet === null && !canvas.spectator)
    return drawPlacing(seat, draft, canvas);

  const labels = battleshipMessages[canvas.language];
  const aim = draft && !canvas.terse ? { cursor: draft.cursor } : {};
  const side =
    (owner: Seat, isPlaced: boolean, chart: Chart) =>
    (scale: Scale): Line[] => {
      const grid = drawChart(chart, scale, canvas.unicode);
      const title = canvas.spectator
        ? canvas.names[owner]
        : labels[owner === seat ? 'own' : 'rival'];
      return [
        [
          ...truncate(heading(title ?? '', seatTone(owner), scale), blockWidth(grid)),
          ...(chart.ratings && scale === 3 ? [span(`  ${labels.heat}`, { tone: 'muted' })] : []),
        ],
        ...grid,
        ...(isPlaced
          ? roll(chart, scale, blockWidth(grid), canvas)
          : [[span(' '.repeat(scale) + labels.unplaced, { tone: 'muted' })]]),
        ...lastShot(chart, scale, canvas),
      ];
    };
  const own = side(seat, view.fleet !== null, {
    ships: view.fleet ?? [],
    shots: view.incoming,
    live: false,
  });
  const rival = side(rivalOf(seat), view.rivalPlaced !== false, {
    ships: view.rivalFleet ?? [],
    shots: view.shots,
    live: true,
    ratings,
    ...aim,
  });
  const grids = (left: Scale, right: Scale) => (): Line[] =>
    beside(
      [own(left), rival(right)].map((lines) => lines.slice(1, SIZE + 2)),
      3,
    );
  // With no fleet of one's own, as when the game is played elsewhere, there is one board.
  if (view.fleet?.length === 0 && view.rivalPlaced === undefined) return rival(3);

  return firstThatFits(canvas, [
    () => beside([own(3), rival(3)], 6),
    () => [...own(3), [], ...rival(3)],
    () => beside([own(2), rival(2)], 3),
    // Too narrow to sit side by side and too low to stack: the player's own board shrinks.
    () => beside([own(1), rival(2)], 3),
    // Lower still, the headings and the ships afloat go.
    grids(3, 3),
    grids(1, 2),
  ]);
}
