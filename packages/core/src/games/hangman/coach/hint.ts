import type { CellRatings, MoveHint } from '../../../kit/coach.ts';
import type { Content } from '../../../kit/content.ts';
import { percent, rounded, same } from '../../../kit/figures.ts';
import { localise } from '../../../kit/messages.ts';
import { characters } from '../../../kit/text.ts';
import { letterChances, weightByLetter, weightOf } from '../bots/chances.ts';
import { clueOf } from '../bots/clue.ts';
import { fittingWords } from '../bots/fitting.ts';
import { masterLetter } from '../bots/master.ts';
import { type Entry, type Vocabulary, vocabularyOf } from '../bots/vocabulary.ts';
import { isSeparator, keysOf } from '../letters.ts';
import type { HangmanView } from '../types.ts';
import { texts } from './messages.ts';

const NAMED = 3;
const EXAMPLES = 3;

export type Guessing = Pick<HangmanView, 'language' | 'pattern' | 'guesses' | 'lives'>;

export interface Prospect {
  /** Each letter not yet tried with its chance of being in the word, the likeliest first. */
  readonly letters: ReadonlyMap<string, number>;
  /** The master's letter, which also looks to the guesses that will follow. */
  readonly pick: string;
}

export function spellingOf(word: string, { language }: Guessing): string {
  return keysOf(word, language).join('');
}

function entriesThatFit(view: Guessing, vocabulary: Vocabulary): Entry[] {
  const clue = clueOf(view, vocabulary.alphabet);
  const entries = fittingWords(clue, vocabulary, 'common').concat(
    fittingWords(clue, vocabulary, 'rare'),
  );
  const refused = view.guesses
    .filter(({ text, right }) => !right && text.length > 1)
    .map(({ text }) => spellingOf(text, view));
  return refused.length === 0
    ? entries
    : entries.filter(({ word }) => !refused.includes(spellingOf(word, view)));
}

/** The known words that fit. Most come from dictionaries, so they may be counted but never shown. */
export async function wordsThatFit(view: Guessing, content: Content): Promise<string[]> {
  return entriesThatFit(view, await vocabularyOf(content, view.language)).map(({ word }) => word);
}

/** A few of these words that are also the arcade's own, which are the only ones fit to show. */
export async function examplesOf(
  words: readonly string[],
  { language }: Guessing,
  content: Content,
): Promise<string[]> {
  const own = new Set((await content.words(language, [])).map(({ word }) => word.toLowerCase()));
  return words.filter((word) => own.has(word)).slice(0, EXAMPLES);
}

export async function prospectOf(view: Guessing, content: Content): Promise<Prospect> {
  const vocabulary = await vocabularyOf(content, view.language);
  const { alphabet } = vocabulary;
  const clue = clueOf(view, alphabet);
  // The master's own chances keep words that were refused, and take even a known phrase word by word.
  const entries = entriesThatFit(view, vocabulary);
  const total = weightOf(entries);
  const chances =
    total > 0
      ? weightByLetter(entries).map((weight) => weight / total)
      : letterChances(clue, vocabulary);
  const letters = alphabet
    .without(clue.tried)
    .map((letter) => [alphabet.keys.charAt(letter), chances[letter] ?? 0] as const);
  const ranked = new Map(letters.sort((a, b) => b[1] - a[1]));
  const [pick, [likeliest = '']] = [masterLetter(clue, vocabulary), ranked.keys()];
  return { letters: ranked, pick: ranked.get(pick) ? pick : likeliest };
}

export function shadesOf({ letters }: Prospect): CellRatings {
  const top = Math.max(...letters.values());
  return Object.fromEntries(
    [...letters]
      .filter(([, chance]) => chance > 0)
      .map(([letter, chance]) => [letter, { heat: chance / top, label: same(percent(chance)) }]),
  );
}

/** It gives no examples, as one of them would often be the word itself. */
export async function hint(view: Guessing, content: Content): Promise<MoveHint> {
  const prospect = await prospectOf(view, content);
  const { letters, pick: best } = prospect;
  const remaining = (await wordsThatFit(view, content)).length;
  const isPhrase = characters(view.pattern).some(isSeparator);
  const named = [...letters]
    .slice(0, NAMED)
    .filter(([, chance]) => chance > 0)
    .map(([letter, chance]) => `${letter.toUpperCase()} ${percent(chance)}`);
  return {
    suggestion: best,
    text: localise((language) => [
      isPhrase && remaining === 0 ? texts[language].phrase : texts[language].fit(remaining),
      texts[language].likeliest(named),
    ]),
    ratings: shadesOf(prospect),
    facts: {
      remaining,
      best,
      chances: Object.fromEntries([...letters].map(([key, chance]) => [key, rounded(chance)])),
    },
  };
}
