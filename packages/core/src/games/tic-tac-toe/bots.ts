import type { Strategies } from '../../kit/bot.ts';
import { best } from '../../kit/lists.ts';
import { freeCells, otherMark, winningCells } from './board.ts';
import type { TicTacToeTypes } from './types.ts';
import { winningChance, worth } from './values.ts';

export const strategies: Strategies<TicTacToeTypes> = {
  easy:
    ({ random }) =>
    ({ board }) =>
      random.pick(freeCells(board)),

  normal:
    ({ random }) =>
    ({ board, mark }) =>
      winningCells(board, mark)[0] ??
      winningCells(board, otherMark(mark))[0] ??
      random.pick(freeCells(board)),

  // Of the moves that are best against best play, those that leave most ways to go wrong.
  master:
    ({ random }) =>
    ({ board, mark }) => {
      const sound = best(freeCells(board), (cell) => worth(board, cell, mark));
      return random.pick(best(sound, (cell) => winningChance(board, cell, mark)));
    },
};
