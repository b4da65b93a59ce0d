import { has, type Letter } from './alphabet.ts';
import { letterChances } from './chances.ts';
import { bookKey, type Clue } from './clue.ts';
import { fitsExactly, fittingWords } from './fitting.ts';
import { type Limits, Search } from './search.ts';
import type { Entry, Vocabulary } from './vocabulary.ts';

/** A few milliseconds at most. The book has the positions for which this is too little. */
const LIMITS: Limits = { width: 2, work: 10_000 };

/** The candidates: common words as they are written, or failing those, any that fit. */
function candidateWords(clue: Clue, vocabulary: Vocabulary): Entry[] {
  const common = fittingWords(clue, vocabulary, 'common');
  const exact = common.filter((entry) => fitsExactly(entry, clue));
  return exact.length > 0 ? exact : common.concat(fittingWords(clue, vocabulary, 'rare'));
}

/** The letters left that are in any of the words, or with no words, all the letters left. */
export function usefulLetters(
  words: readonly Entry[],
  { tried }: Clue,
  { alphabet }: Vocabulary,
): Letter[] {
  const inSome = words.reduce((set, { letters }) => set | letters, 0);
  const left = alphabet.without(tried);
  const useful = left.filter((letter) => has(inSome, letter));
  return useful.length > 0 ? useful : left;
}

export function likeliestFirst(
  letters: readonly Letter[],
  clue: Clue,
  vocabulary: Vocabulary,
): Letter[] {
  const chances = letterChances(clue, vocabulary);
  return letters.toSorted((a, b) => (chances[b] ?? 0) - (chances[a] ?? 0));
}

/**
 * The letter that loses the fewest of the candidate words. On a tie it is the likeliest, counting
 * rare words too.
 */
export function masterLetter(clue: Clue, vocabulary: Vocabulary): string {
  const { alphabet, book } = vocabulary;
  const words = candidateWords(clue, vocabulary);
  const useful = usefulLetters(words, clue, vocabulary);

  // A book made for other words may name a letter that is of no use.
  const booked = book[bookKey(clue, alphabet)];
  if (booked && useful.some((letter) => alphabet.keys[letter] === booked)) return booked;

  const letters = useful.length > 1 ? likeliestFirst(useful, clue, vocabulary) : useful;
  const safest = new Search(alphabet, LIMITS).safest({ ...clue, words }, letters);
  return alphabet.keys.charAt(safest ?? letters[0] ?? 0);
}
