import type { Analysis, Coach, Turn } from '../../../kit/coach.ts';
import { percent, rounded, same, sum } from '../../../kit/figures.ts';
import { localise } from '../../../kit/messages.ts';
import { isFound, isOver, lastPlayed } from '../round.ts';
import type { HangmanTypes } from '../types.ts';
import { shortlistOf } from './forecast.ts';
import { hint } from './hint.ts';
import { type JudgedGuess, judgeGuess } from './judge.ts';
import { hangmanCoachMessages } from './messages.ts';

/** A practice is about knowing the words, so it gets a score, and no guess is graded. */
function scorePractice(turns: readonly Turn<HangmanTypes>[]): Analysis {
  const rounds = turns.map(({ after }) => lastPlayed(after)).filter(isOver);
  const missed = rounds.flatMap((round) => (isFound(round) ? [] : (round.word ?? [])));
  const found = rounds.length - missed.length;
  return {
    notes: [],
    summary: localise((language) => {
      const words = hangmanCoachMessages[language];
      if (rounds.length === 0) return [words.noWordFinished];
      const list = missed.map((word) => word.toUpperCase());
      return [words.score(found, rounds.length), ...(list.length > 0 ? [words.missed(list)] : [])];
    }),
    chart: null,
    facts: { found, played: rounds.length, missed },
  };
}

/** Judges each guess by the words that still fitted. */
export const coach: Coach<HangmanTypes> = {
  rates: true,
  hint,
  subject: ({ guesser }) => guesser,

  async analyse(turns, context) {
    const { content, last, ownPack = false } = context;
    if (last.practice) return scorePractice(turns);
    const shortlist = await shortlistOf(last, content, context);
    const notes: JudgedGuess[] = [];
    for (const turn of turns) notes.push(await judgeGuess(turn, content, shortlist, ownPack));
    const rated = notes.flatMap(({ guess, chance }) => (chance === null ? [] : { guess, chance }));
    const misses = rated.filter(({ guess }) => !guess.right).length;
    const expectedMisses = sum(rated.map(({ chance }) => 1 - chance));
    return {
      notes,
      summary: localise((language) => [
        hangmanCoachMessages[language].luck(misses, expectedMisses),
        hangmanCoachMessages[language].basis[shortlist?.source ?? 'dictionary'],
      ]),
      chart: {
        title: localise((language) => hangmanCoachMessages[language].chart),
        against: localise((language) => hangmanCoachMessages[language].best),
        bars: notes.map(({ guess, chance, bestChance }) => ({
          label: same(guess.text.toUpperCase()),
          size: chance ?? 0,
          reference: bestChance,
          caption: same(chance === null ? '?' : percent(chance)),
        })),
      },
      facts: { misses, expectedMisses: rounded(expectedMisses) },
    };
  },
};
