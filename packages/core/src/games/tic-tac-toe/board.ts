import type { Board, Mark } from './types.ts';

export const CELLS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const LINES = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];

export function otherMark(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}

export function freeCells(board: Board): number[] {
  return CELLS.filter((cell) => board[cell - 1] === null);
}

export function marked(board: Board, cell: number, mark: Mark): Board {
  return board.with(cell - 1, mark);
}

function linesOf(board: Board, mark: Mark): number[][] {
  return LINES.filter((line) => line.every((cell) => board[cell - 1] === mark));
}

export function hasWon(board: Board, mark: Mark): boolean {
  return linesOf(board, mark).length > 0;
}

/** Each line of three on the board, as its cells. One move can make two. */
export function winningLines(board: Board): number[][] {
  return [...linesOf(board, 'X'), ...linesOf(board, 'O')];
}

/** The free cells that would make a line for a mark. */
export function winningCells(board: Board, mark: Mark): number[] {
  return freeCells(board).filter((cell) => hasWon(marked(board, cell, mark), mark));
}
