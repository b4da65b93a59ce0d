import type { Cursor } from '../../kit/cursor.ts';
import type { GameTypes } from '../../kit/game.ts';
import type { Problem } from '../../kit/result.ts';
import type { First, Seat } from '../../kit/seats.ts';

/** What a player draws in a cell. */
export type Mark = 'X' | 'O';

/** Nine cells in reading order. Cell 1 is at index 0. */
export type Board = readonly (Mark | null)[];

/** The board, as one seat sees it. */
export interface TicTacToeView {
  readonly seat: Seat;
  /** This seat's mark. */
  readonly mark: Mark;
  readonly board: Board;
  /** The cell last played, from 1 to 9. */
  readonly last: number | null;
  /** The cells of the winning line, or of both when one move makes two. */
  readonly line: readonly number[];
}

/** Tic-tac-toe's types, for `Match`, `Bot` and the like. */
export interface TicTacToeTypes extends GameTypes {
  options: Readonly<{ first: First }>;
  deal: { readonly first: Seat };
  /** A cell, from 1 to 9. */
  move: number;
  view: TicTacToeView;
  draft: Cursor;
  problem: Problem<'not-a-cell'> | Problem<'cell-taken', { cell: number; free: readonly number[] }>;
}
