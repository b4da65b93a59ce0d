import { type DailyPuzzle, ration } from '../../kit/daily.ts';
import { at, range } from '../../kit/lists.ts';
import { tidy } from '../../kit/word.ts';
import { isFound, LIVES } from './round.ts';
import type { HangmanTypes } from './types.ts';

export const daily: DailyPuzzle<HangmanTypes> = {
  options: { role: 'guesser' },

  async deal({ number, language, stock }) {
    const { word, category } = at(ration(await stock.words(language), 1, number), 0);
    return { language, word: tidy(word), category };
  },

  // Lives, and not guesses, whose number would tell how many different letters the word has.
  scorecard(view) {
    const found = isFound(view);
    // Lives that are left after resigning are no achievement.
    const left = found ? 'full' : 'empty';
    return {
      score: `${found ? view.lives : 'X'}/${LIVES}`,
      rows: [range(LIVES).map((life) => (life < view.lives ? left : 'wrong'))],
    };
  },
};
