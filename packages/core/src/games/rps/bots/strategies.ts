import type { Strategies } from '../../../kit/bot.ts';
import { at } from '../../../kit/lists.ts';
import type { RpsTypes } from '../types.ts';
import { playByAdviser } from './adviser.ts';
import { Master } from './master.ts';

/** How often `easy` gives in to its habit. */
const HABIT = 0.85;

export const strategies: Strategies<RpsTypes> = {
  // Its habit is to go down the list: rock, paper, scissors, and round again.
  easy:
    ({ random }) =>
    ({ choices, rounds, seat }) => {
      const last = rounds.at(-1)?.throws[seat];
      if (!last || random.next() >= HABIT) return random.pick(choices);
      return at(choices, (choices.indexOf(last) + 1) % choices.length);
    },

  normal:
    ({ random }) =>
    ({ choices }) =>
      random.pick(choices),

  master: ({ random, memory }) => playByAdviser((variant) => new Master(variant, memory), random),
};
