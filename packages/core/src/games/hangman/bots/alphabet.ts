import type { Language } from '../../../kit/messages.ts';
import { range } from '../../../kit/lists.ts';
import { BY_FREQUENCY, keyOf } from '../letters.ts';

/** A key's place in its alphabet, the commonest first. */
export type Letter = number;

/** One bit for each letter. */
export type LetterSet = number;

/** The size of the larger alphabet. */
export const LETTERS = 27;

/**
 * What a space, a hyphen or any other character that no key reveals counts as.
 * @alias
 */
export const NO_LETTER = LETTERS;

/** Latin-1 has every character of the dictionaries. */
const TABLE_SIZE = 256;

export function has(set: LetterSet, letter: Letter): boolean {
  return (set & (1 << letter)) !== 0;
}

/** The commonest letter of a set that is not empty. */
export function firstOf(set: LetterSet): Letter {
  return 31 - Math.clz32(set & -set);
}

/** A language's keys as numbers, for speed. */
export class Alphabet {
  readonly keys: string;
  readonly #language: Language;
  readonly #table: Uint8Array;

  constructor(language: Language) {
    this.#language = language;
    this.keys = BY_FREQUENCY[language];
    this.#table = Uint8Array.from(range(TABLE_SIZE), (code) => this.#lookUp(code));
  }

  /** The letter that reveals a character of a text. */
  letterAt(text: string, place: number): Letter {
    const code = text.charCodeAt(place);
    return this.#table[code] ?? this.#lookUp(code);
  }

  lettersOf(text: string): LetterSet {
    let set = 0;
    for (let place = 0; place < text.length; place++) set |= 1 << this.letterAt(text, place);
    return set & ~(1 << NO_LETTER);
  }

  /** The letters outside a set, the commonest first. */
  without(set: LetterSet): Letter[] {
    return range(this.keys.length).filter((letter) => !has(set, letter));
  }

  #lookUp(code: number): Letter {
    const key = keyOf(String.fromCharCode(code), this.#language);
    return key.length === 1 && this.keys.includes(key) ? this.keys.indexOf(key) : NO_LETTER;
  }
}
