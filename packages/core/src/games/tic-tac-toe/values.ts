// The game solved, over sets of cells as bits, which is quick enough to do afresh on every start.
import { CELLS, LINES, otherMark } from './board.ts';
import type { Board, Mark } from './types.ts';

/** Divisible by every run of a random player's choices, so that equal chances compare equal. */
const CERTAIN = 8 * 6 * 4 * 2 * 9 * 7 * 5 * 3;

const bitOf = (cell: number): number => 1 << (cell - 1);
const bitsOf = (cells: readonly number[]): number =>
  cells.reduce((all, cell) => all | bitOf(cell), 0);
const isLine = (cells: number): boolean => LINE_BITS.some((line) => (cells & line) === line);
const freeBits = (taken: number): number[] => CELL_BITS.filter((bit) => !(taken & bit));
const CELL_BITS = CELLS.map(bitOf);
const LINE_BITS = LINES.map(bitsOf);

/** A value of the position that the owner of `mine` has just moved to. */
type Valuation = (mine: number, theirs: number) => number;

function memoised(value: Valuation): Valuation {
  const known = new Map<number, number>();
  return (mine, theirs) => {
    const key = (mine << 9) | theirs;
    const found = known.get(key) ?? value(mine, theirs);
    known.set(key, found);
    return found;
  };
}

const worthOf: Valuation = memoised((mine, theirs) => {
  const free = freeBits(mine | theirs);
  if (isLine(mine)) return 1 + free.length;
  return free.length === 0 ? 0 : 0 - Math.max(...free.map((bit) => worthOf(theirs | bit, mine)));
});

const chanceOf: Valuation = memoised((mine, theirs) => {
  if (worthOf(mine, theirs) > 0) return CERTAIN;
  const replies = freeBits(mine | theirs);
  let chance = 0;
  for (const reply of replies) {
    const after = theirs | reply;
    const safe = freeBits(mine | after).filter((bit) => worthOf(mine | bit, after) >= 0);
    chance += Math.max(0, ...safe.map((bit) => chanceOf(mine | bit, after))) / replies.length;
  }
  return chance;
});

function valueAfter(value: Valuation, board: Board, cell: number, mark: Mark): number {
  const heldBy = (owner: Mark): number => bitsOf(CELLS.filter((each) => board[each - 1] === owner));
  return value(heldBy(mark) | bitOf(cell), heldBy(otherMark(mark)));
}

/** What playing a cell is worth under best play: above 0 for a win, and more for a sooner one. */
export function worth(board: Board, cell: number, mark: Mark): number {
  return valueAfter(worthOf, board, cell, mark);
}

/** For a cell that does not lose: the chance of beating a random rival without ever risking a loss. */
export function winningChance(board: Board, cell: number, mark: Mark): number {
  return valueAfter(chanceOf, board, cell, mark) / CERTAIN;
}
