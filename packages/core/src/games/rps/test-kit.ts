import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import type { RpsTypes } from './types.ts';

export const testKit: TestKit<RpsTypes> = {
  candidate: ({ choices }, random) => random.pick(choices),
  secrets: { twin: (deal) => deal, revealed: ({ rounds }) => rounds.length },
  nextMove: ({ rounds }) => pickCell(rounds.length % 2 === 0 ? 'paper' : 'rock'),
  opening: { query: 'variant=classic', move: pickCell('rock') },
  review: {
    moves: () => [pickCell('rock')],
    firstStep: /rock/,
    rated: false,
  },
};
