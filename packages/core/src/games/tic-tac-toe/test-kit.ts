import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import { freeCells } from './board.ts';
import type { TicTacToeTypes } from './types.ts';

export const testKit: TestKit<TicTacToeTypes> = {
  candidate: (_, random) => random.pick('123456789'),
  secrets: null,
  nextMove: ({ board }) => pickCell(String(at(freeCells(board), 0))),
  opening: { query: 'first=me', move: pickCell('5') },
  review: {
    // Every opening draws, so it takes a second move to be judged.
    moves: () => [pickCell('2'), pickCell('1')],
    firstStep: /X on 2.*every cell led to a draw/,
    rated: true,
  },
};
