import type { PracticeScore } from '../../kit/game.ts';
import type { Language } from '../../kit/messages.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { keysOf, patternOf } from './letters.ts';
import type { Guess, HangmanTypes, HangmanView, RoundView } from './types.ts';

export const LIVES = 6;

/** The head, the body, two arms and two legs. */
const BODY_PARTS = 6;

/** The guessing of one word. A game has one round, unless it is practice. */
export interface Round {
  readonly word: string | null;
  readonly category: string | null;
  readonly clue?: string;
  readonly guesses: readonly Guess[];
}

/** How many of the guesses at a word were wrong. */
export function missesIn({ guesses }: Pick<Round, 'guesses'>): number {
  return guesses.filter(({ right }) => !right).length;
}

export function roundView(round: Round, language: Language, totalLives: number): RoundView {
  const { word, category, clue, guesses } = round;
  const guessedWhole = guesses.some(({ text, right }) => right && text.length > 1);
  const tried = guesses.map(({ text }) => text);
  const pattern = word === null || guessedWhole ? (word ?? '') : patternOf(word, tried, language);
  return {
    pattern,
    category,
    ...(clue && { clue }),
    guesses,
    lives: totalLives === 0 ? LIVES : totalLives - missesIn(round),
    word,
  };
}

/** The lives that are left and those at the start, unless there is no limit. */
export function livesOf({
  lives,
  totalLives = LIVES,
}: HangmanView): { left: number; total: number } | null {
  return totalLives === 0 ? null : { left: lives, total: totalLives };
}

/** How many parts of the figure hang from the gallows. Only the last miss completes it. */
export function partsDrawn(view: HangmanView): number {
  const lives = livesOf(view);
  if (lives?.left === 0) return BODY_PARTS;
  const share = lives ? missesIn(view) / lives.total : 0;
  return Math.min(BODY_PARTS - 1, Math.ceil(share * BODY_PARTS));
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
  const { previous, number } = practice;
  return {
    ...view,
    ...previous,
    clue: previous.clue,
    practice: { ...practice, number: number - 1 },
  };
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
  if (practice) return { right: practice.found, answered: practice.number - Number(inHand) };
  // With no limit on lives the word is always found, so the score is of the guesses.
  const answered = view.guesses.length;
  return livesOf(view) ? undefined : { right: answered - missesIn(view), answered };
}
