// What a word of a list may be, for hangman and for whatever writes or reads such a list.
import { characters, withoutAccents } from './text.ts';

export const MIN_LETTERS = 2;
export const MAX_LENGTH = 30;

/** What a dead key sends when the terminal does not compose it, and the mark that it stands for. */
const DEAD_KEYS: Readonly<Record<string, string>> = {
  '´': '\u0301',
  '`': '\u0300',
  '^': '\u0302',
  '~': '\u0303',
  '¨': '\u0308',
};

/** Typed text in lower case and single-spaced, with every accent joined to its letter. */
export function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(
      /([´`^~¨])([a-z])/g,
      (_, key: string, letter: string) => letter + (DEAD_KEYS[key] ?? ''),
    )
    .normalize('NFC')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether tidy text is made of letters, with a space, hyphen or apostrophe only between two of them. */
export function isSpelt(text: string): boolean {
  return (
    text.length <= MAX_LENGTH &&
    /^[a-z]+([ '-][a-z]+)*$/.test(
      characters(text)
        .map((c) => withoutAccents(c) || c)
        .join(''),
    )
  );
}

export function isWord(text: string): boolean {
  return isSpelt(text) && text.length >= MIN_LETTERS;
}

/** A text as a secret word, in lower case, or nothing if it cannot be one. */
export function readWord(text: string): string | undefined {
  const word = tidy(text);
  return isWord(word) ? word : undefined;
}
