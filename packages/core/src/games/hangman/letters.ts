import type { Language, Localised } from '../../kit/messages.ts';
import { characters, withoutAccents } from '../../kit/text.ts';

export const HIDDEN = '_';
export const MIN_LETTERS = 2;
export const MAX_LENGTH = 30;

const ALPHABETS: Localised = {
  es: 'abcdefghijklmnñopqrstuvwxyz',
  en: 'abcdefghijklmnopqrstuvwxyz',
};

/** Each alphabet, its commonest letter in dictionary words first. */
export const BY_FREQUENCY: Localised = {
  es: 'aeorinctlsdumpbgfvhzjqñyxkw',
  en: 'eariotnslcudpmhgbfywkvxzjq',
};

/** What a dead key sends when the terminal does not compose it, and the mark that it stands for. */
const DEAD_KEYS: Readonly<Record<string, string>> = {
  '´': '\u0301',
  '`': '\u0300',
  '^': '\u0302',
  '~': '\u0303',
  '¨': '\u0308',
};

/** The keys of a language's keyboard: 27 in Spanish, 26 in English. */
export function alphabet(language: Language): string[] {
  return characters(ALPHABETS[language]);
}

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

/** The key that reveals a character: `o` for `ó`, and for `ñ` its own in Spanish. */
export function keyOf(character: string, language: Language): string {
  return ALPHABETS[language].includes(character) ? character : withoutAccents(character);
}

export function isSeparator(character: string): boolean {
  return character === ' ' || character === '-' || character === "'";
}

/** The keys that spell a word, without its spaces, hyphens and apostrophes. */
export function keysOf(word: string, language: Language): string[] {
  return characters(word)
    .filter((character) => !isSeparator(character))
    .map((character) => keyOf(character, language));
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

export function patternOf(word: string, tried: readonly string[], language: Language): string {
  return characters(word)
    .map((c) => (isSeparator(c) || tried.includes(keyOf(c, language)) ? c : HIDDEN))
    .join('');
}

/** A text as a secret word, in lower case, or nothing if it cannot be one. */
export function readWord(text: string): string | undefined {
  const word = tidy(text);
  return isWord(word) ? word : undefined;
}

/** A text as a pattern, with `_` for each hidden letter, or nothing if it cannot be one. */
export function readPattern(text: string): string | undefined {
  const pattern = tidy(text);
  return isWord(pattern.replaceAll(HIDDEN, 'a')) ? pattern : undefined;
}
