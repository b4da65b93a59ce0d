import type { Language, Localised } from '../../kit/messages.ts';
import { characters, withoutAccents } from '../../kit/text.ts';
import { isWord, tidy } from '../../kit/word.ts';

export const HIDDEN = '_';

const ALPHABETS: Localised = {
  es: 'abcdefghijklmnñopqrstuvwxyz',
  en: 'abcdefghijklmnopqrstuvwxyz',
};

/** Each alphabet, its commonest letter in dictionary words first. */
export const BY_FREQUENCY: Localised = {
  es: 'aeorinctlsdumpbgfvhzjqñyxkw',
  en: 'eariotnslcudpmhgbfywkvxzjq',
};

/** The keys of a language's keyboard: 27 in Spanish, 26 in English. */
export function alphabet(language: Language): string[] {
  return characters(ALPHABETS[language]);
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

export function patternOf(word: string, tried: readonly string[], language: Language): string {
  return characters(word)
    .map((c) => (isSeparator(c) || tried.includes(keyOf(c, language)) ? c : HIDDEN))
    .join('');
}

/** A text as a pattern, with `_` for each hidden letter, or nothing if it cannot be one. */
export function readPattern(text: string): string | undefined {
  const pattern = tidy(text);
  return isWord(pattern.replaceAll(HIDDEN, 'a')) ? pattern : undefined;
}
