import type { DailyPuzzle } from '../../kit/daily.ts';
import { at, range } from '../../kit/lists.ts';
import { randomCode } from './pegs.ts';
import type { MastermindTypes } from './types.ts';

const SIZE = { pegs: 4, colors: 6, repeats: true };

export const daily: DailyPuzzle<MastermindTypes> = {
  options: { ...SIZE, rows: 10, role: 'guesser' },
  deal: ({ random }) => ({ first: 0, code: randomCode(SIZE, random) }),

  scorecard(view) {
    const { rows } = at(view.legs, 0);
    return {
      score: `${rows.at(-1)?.blacks === view.pegs ? rows.length : 'X'}/${view.rows}`,
      rows: rows.map(({ blacks, whites }) =>
        range(view.pegs).map((peg) =>
          peg < blacks ? 'full' : peg < blacks + whites ? 'half' : 'empty',
        ),
      ),
    };
  },
};
