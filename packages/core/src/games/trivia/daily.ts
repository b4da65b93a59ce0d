import { type DailyPuzzle, ration } from '../../kit/daily.ts';
import { range } from '../../kit/lists.ts';
import { dealQuestions } from './dealing.ts';
import type { TriviaTypes } from './types.ts';

/** Easy, middling and hard questions in a day's run. */
const RATIONS = [4, 3, 3];

export const daily: DailyPuzzle<TriviaTypes> = {
  options: {},

  async deal({ number, language, stock, random }) {
    const levels = await stock.questions(language);
    const run = RATIONS.flatMap((count, level) => ration(levels[level] ?? [], count, number));
    return dealQuestions(run, random);
  },

  scorecard: ({ run, done, total }) => ({
    score: `${run}/${total}`,
    rows: [range(total).map((step) => (step < run ? 'full' : step < done ? 'wrong' : 'empty'))],
  }),
};
