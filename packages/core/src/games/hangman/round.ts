import type { PracticeScore } from '../../kit/game.ts';
import type { Language } from '../../kit/messages.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { keysOf, patternOf } from './letters.ts';
import type { Guess, HangmanTypes, HangmanView, RoundView } from './types.ts';

export const LIVES = 6;

/** The guessing of one word. A game has one round, unless it is practice. */
export interface Round {
  readonly word: string | null;
  readonly category: string | null;
  readonly guesses: readonly Guess[];
}

export function roundView({ word, category, guesses }: Round, language: Language): RoundView {
  const guessedWhole = guesses.some(({ text, right }) => right && text.length > 1);
  const tried = guesses.map(({ text }) => text);
  const pattern = word === null || guessedWhole ? (word ?? '') : patternOf(word, tried, language);
  return {
    pattern,
    category,
    guesses,
    lives: LIVES - guesses.filter(({ right }) => !right).length,
    word,
  };
}

export function isFound({ pattern, word }: RoundView): boolean {
  return pattern === word;
}

export function isOver(round: RoundView): boolean {
  return isFound(round) || round.lives === 0;
}

/** The view of the word last guessed at. In practice, the move that ends a word brings on the next. */
export function lastPlayed(view: HangmanView): HangmanView {
  const { practice } = view;
  if (!practice?.previous || view.guesses.length > 0) return view;
  return { ...view, ...practice.previous, practice: { ...practice, number: practice.number - 1 } };
}

/** Whether a guess is right, or why it does not count. */
export function judge(
  guess: string,
  word: string,
  language: Language,
  earlier: readonly Guess[],
): Result<boolean, HangmanTypes['problem']> {
  const spelling = (text: string): string => keysOf(text, language).join('');
  const tried = earlier.some(({ text }) => spelling(text) === spelling(guess));
  if (guess.length === 1) {
    return tried ? refuse('letter-tried', { letter: guess }) : ok(spelling(word).includes(guess));
  }
  if (tried) return refuse('word-tried', {});
  // Two letters for a longer word are two keys struck at once, not a guess at it.
  const slipped = spelling(guess).length === 2 && spelling(word).length > 2;
  return slipped ? refuse('one-letter-at-a-time', {}) : ok(spelling(guess) === spelling(word));
}

export function practiceScoreOf(view: HangmanView): PracticeScore | undefined {
  const { practice } = view;
  // The word in hand shows once the practice is stopped, but is neither found nor missed.
  const inHand = !isOver(view);
  return practice
    ? { right: practice.found, answered: practice.number - Number(inHand) }
    : undefined;
}
