import type { CellRatings } from '@worldcraft/core';
import {
  cellName,
  type Placement,
  shipCells,
  type Shot,
  SIZE,
} from '@worldcraft/core/games/battleship';
import { heatTone } from '../renderer.ts';
import { type Line, type Span, span, type Style } from '../text/span.ts';

/** One board of a battleship game. */
export interface Chart {
  readonly ships: readonly Placement[];
  readonly shots: readonly Shot[];
  /** A ship being placed. */
  readonly inHand?: (Placement & { readonly fits: boolean }) | null;
  readonly cursor?: number;
  readonly ratings?: CellRatings;
  /** Whether its cells are there to be picked. */
  readonly live: boolean;
}

/** Columns for each cell: 3 has room for hulls, 2 for brackets, 1 for the mark alone. */
export type Scale = 1 | 2 | 3;

/** A chart with the ship on each cell worked out once, as every key press draws it again. */
interface Survey extends Chart {
  readonly shipAt: ReadonlyMap<number, Placement>;
}

const MARKS = {
  unicode: { water: '·', hit: '✕', miss: '○', clash: '!' },
  ascii: { water: '-', hit: 'X', miss: 'o', clash: '!' },
};

/** Three columns of a ship at one of its cells: the mark, with the hull that runs on to each side. */
function hull(placement: Placement, cell: number, unicode: boolean): string {
  if (!unicode) return ' B ';
  const cells = shipCells(placement);
  const [bow, middle, stern] = placement.across ? [' ◄■', '■■■', '■► '] : [' ▲ ', ' ■ ', ' ▼ '];
  if (cell === cells[0]) return bow;
  return cell === cells.at(-1) ? stern : middle;
}

/** The ship in hand is drawn hollow, to tell it from those put down. */
function hollow(text: string): string {
  return text.replaceAll('■', '□').replace('▲', '△').replace('▼', '▽');
}

function face(
  { shipAt, shots, inHand, ratings }: Survey,
  cell: number,
  unicode: boolean,
): [text: string, style: Style] {
  const marks = MARKS[unicode ? 'unicode' : 'ascii'];
  if (inHand && shipCells(inHand).includes(cell)) {
    if (!inHand.fits) return [` ${marks.clash} `, { tone: 'bad', bold: true }];
    return [unicode ? hollow(hull(inHand, cell, true)) : ' # ', { tone: 'good', bold: true }];
  }
  const shot = shots.find((each) => each.cell === cell);
  if (shot)
    return shot.hit
      ? [` ${marks.hit} `, { tone: 'bad', bold: true }]
      : [` ${marks.miss} `, { tone: 'accent' }];
  const shade = ratings?.[cellName(cell)];
  // From 1 to 9, the likeliest, so that the map can be read without colour.
  if (shade) return [` ${Math.max(1, Math.round(9 * shade.heat))} `, { tone: heatTone(shade) }];
  const ship = shipAt.get(cell);
  return ship ? [hull(ship, cell, unicode), {}] : [` ${marks.water} `, { tone: 'water' }];
}

/** Square brackets for the cursor, round ones for the last shot. */
function brackets({ cursor, shots }: Chart, cell: number): string {
  if (cell === cursor) return '[]';
  return cell === shots.at(-1)?.cell ? '()' : '';
}

function drawRow(chart: Survey, row: number, scale: Scale, unicode: boolean): Line {
  const cells = Array.from({ length: SIZE }, (_, column) => row * SIZE + column);
  const spans = cells.map((cell, column): Span => {
    const [text, tone] = face(chart, cell, unicode);
    const around = brackets(chart, cell);
    const style = { ...tone, ...(chart.live && { cell: cellName(cell) }) };
    const [left, mark, right] = [
      around[0] ?? text.charAt(0),
      text.charAt(1),
      around[1] ?? text.charAt(2),
    ];
    if (scale === 3) return span(left + mark + right, { ...style, selected: around === '[]' });
    if (scale === 1) return span(mark, { ...style, selected: around !== '' });
    // Neighbours share the column between them, and the cursor's bracket takes it.
    const before = column === 0 ? '' : brackets(chart, cell - 1);
    const shared = before === '[]' ? ']' : (around[0] ?? before[1] ?? left);
    return span(shared + mark + (column === SIZE - 1 ? right : ''), style);
  });
  return [
    span(cellName(row * SIZE).charAt(0) + (scale === 2 ? '' : ' '), { tone: 'muted' }),
    ...spans,
  ];
}

export function drawChart(chart: Chart, scale: Scale, unicode: boolean): Line[] {
  const numbers = Array.from({ length: SIZE }, (_, column) => column + 1);
  const shipAt = new Map(
    chart.ships.flatMap((ship) => shipCells(ship).map((cell) => [cell, ship])),
  );
  const ruler = {
    1: `  ${numbers.map((number) => number % 10).join('')}`,
    2: `  ${numbers.join(' ')}`,
    3: `   ${numbers.join('  ')}`,
  };
  return [
    [span(ruler[scale], { tone: 'muted' })],
    ...numbers.map((_, row) => drawRow({ ...chart, shipAt }, row, scale, unicode)),
  ];
}
