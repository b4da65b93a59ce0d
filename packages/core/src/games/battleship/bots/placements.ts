import { at, range } from '../../../kit/lists.ts';
import { allPlacements, shipCells, SHIPS } from '../fleet.ts';
import { areNear, columnOf, rowOf, SEA, SIZE } from '../sea.ts';
import type { Placement, Ship } from '../types.ts';

/** A placement, with what the bots ask about it worked out once. */
export interface IndexedPlacement extends Placement {
  /** Its index in `PLACEMENTS`. */
  readonly id: number;
  readonly cells: readonly number[];
  /** Its cells again, to loop over quickly: from `cell`, by `step`, up to but not including `end`. */
  readonly step: number;
  readonly end: number;
  /** Its cells and all that touch them. */
  readonly surroundings: readonly number[];
  /** The line of a `Bitboard` along which it lies, and its cells as bits of that line. */
  readonly line: number;
  readonly bits: number;
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/**
 * A set of cells as the bits of each row and then of each column, to test a placement in one step.
 */
export type Bitboard = readonly number[];

export const CELLS = range(SEA.cells);

/** For each cell, itself and the cells that touch it. */
export const NEAR = CELLS.map((cell) => CELLS.filter((other) => areNear(cell, other)));

/** Every way in which any ship can lie. */
export const PLACEMENTS: readonly IndexedPlacement[] = SHIPS.flatMap(allPlacements).map(
  (plain, id) => {
    const { ship, cell, across } = plain;
    const cells = shipCells(plain);
    const [top, left] = [rowOf(cell), columnOf(cell)];
    return {
      ship,
      cell,
      across,
      id,
      cells,
      step: across ? 1 : SIZE,
      end: at(cells, -1) + 1,
      surroundings: [...new Set(cells.flatMap((part) => at(NEAR, part)))],
      line: across ? top : SIZE + left,
      bits: ((1 << cells.length) - 1) << (across ? left : top),
      top,
      left,
      bottom: rowOf(at(cells, -1)),
      right: columnOf(at(cells, -1)),
    };
  },
);

const BY_SHIP = SHIPS.map((ship) => PLACEMENTS.filter((placement) => placement.ship === ship));
const BY_SHIP_AND_CELL = BY_SHIP.map((placements) =>
  CELLS.map((cell) => placements.filter(({ cells }) => cells.includes(cell))),
);

export function placementsOf(ship: Ship): readonly IndexedPlacement[] {
  return at(BY_SHIP, SHIPS.indexOf(ship));
}

/** The ways in which a ship can lie over a cell. */
export function placementsOver(ship: Ship, cell: number): readonly IndexedPlacement[] {
  return at(BY_SHIP_AND_CELL, SHIPS.indexOf(ship))[cell] ?? [];
}

/** Whether two placements overlap, or touch when they are to be spaced. */
export function clash(a: IndexedPlacement, b: IndexedPlacement, spaced: boolean): boolean {
  const gap = spaced ? 1 : 0;
  return (
    a.top <= b.bottom + gap &&
    b.top <= a.bottom + gap &&
    a.left <= b.right + gap &&
    b.left <= a.right + gap
  );
}

const BLANK: Bitboard = range(2 * SIZE).fill(0);

/** The bitboard of some cells, together with those of another. */
export function bitboardOf(cells: readonly number[], other = BLANK): Bitboard {
  const bitboard = other.slice();
  for (const cell of cells) {
    const row = rowOf(cell);
    const column = columnOf(cell);
    bitboard[row] = (bitboard[row] ?? 0) | (1 << column);
    bitboard[SIZE + column] = (bitboard[SIZE + column] ?? 0) | (1 << row);
  }
  return bitboard;
}

export function avoids({ line, bits }: IndexedPlacement, bitboard: Bitboard): boolean {
  return ((bitboard[line] ?? 0) & bits) === 0;
}

export function liesWithin({ line, bits }: IndexedPlacement, bitboard: Bitboard): boolean {
  return ((bitboard[line] ?? 0) & bits) === bits;
}
