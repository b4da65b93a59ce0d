import { MAX_LENGTH } from '../../../kit/word.ts';
import { LIVES } from '../round.ts';
import type { HangmanView } from '../types.ts';
import type { Alphabet, LetterSet } from './alphabet.ts';

/** All that the guesser may go on. */
export interface Clue {
  readonly pattern: string;
  readonly tried: LetterSet;
  readonly lives: number;
}

/** The view may come from another program, so it is brought within the limits of the game. */
export function clueOf(
  view: Pick<HangmanView, 'pattern' | 'guesses' | 'lives'>,
  alphabet: Alphabet,
): Clue {
  const keys = view.guesses.map(({ text }) => text).filter((text) => text.length === 1);
  return {
    pattern: view.pattern.slice(0, MAX_LENGTH),
    tried: alphabet.lettersOf(view.pattern + keys.join('')),
    lives: view.lives > 1 ? Math.min(Math.floor(view.lives), LIVES) : 1,
  };
}

/** How the book names a clue: its pattern, then its misses in alphabetical order. */
export function bookKey({ pattern, tried }: Clue, alphabet: Alphabet): string {
  const missed = alphabet.without(~tried | alphabet.lettersOf(pattern));
  return `${pattern} ${missed
    .map((letter) => alphabet.keys[letter])
    .sort()
    .join('')}`;
}
