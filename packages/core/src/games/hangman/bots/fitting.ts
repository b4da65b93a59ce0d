import { at } from '../../../kit/lists.ts';
import { HIDDEN } from '../letters.ts';
import { type Alphabet, has, NO_LETTER } from './alphabet.ts';
import type { Clue } from './clue.ts';
import type { Entry, Tier, Vocabulary } from './vocabulary.ts';

function fits(word: string, { pattern, tried }: Clue, alphabet: Alphabet): boolean {
  for (let place = 0; place < word.length; place++) {
    const shown = pattern[place];
    const letter = alphabet.letterAt(word, place);
    const agrees =
      shown === HIDDEN
        ? letter !== NO_LETTER && !has(tried, letter)
        : shown === word[place] || shown === alphabet.keys[letter];
    if (!agrees) return false;
  }
  return true;
}

/** The words of a tier that still fit a clue, even if the setter left their accents out. */
export function fittingWords(clue: Clue, vocabulary: Vocabulary, tier: Tier): Entry[] {
  const { alphabet } = vocabulary;
  const { pattern, tried } = clue;
  const shown = alphabet.lettersOf(pattern);
  const fitting: Entry[] = [];
  const { entries, letters } = vocabulary.collection(tier, pattern.length);
  for (let index = 0; index < letters.length; index++) {
    if (((letters[index] ?? 0) & tried) !== shown) continue;
    const entry = at(entries, index);
    if (fits(entry.word, clue, alphabet)) fitting.push(entry);
  }
  return fitting;
}

/** Whether a word that fits does so with its accents as they are. */
export function fitsExactly({ word }: Entry, { pattern }: Clue): boolean {
  for (let place = 0; place < word.length; place++) {
    if (pattern[place] !== HIDDEN && pattern[place] !== word[place]) return false;
  }
  return true;
}
