// Writes the hangman master's books: its letter wherever a wide search does better than the one it
// can afford in a game, and wherever there are too many words for it to search quickly.
// Run it again when the word lists or the master change. It takes some minutes for each language,
// and does those that are named, or both.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { content } from '@worldcraft/content';
import { type Language, LANGUAGES } from '@worldcraft/core';
import { bookKey, type Clue } from '../../../packages/core/dist/games/hangman/bots/clue.js';
import {
  likeliestFirst,
  masterLetter,
  usefulLetters,
} from '../../../packages/core/dist/games/hangman/bots/master.js';
import {
  outcomes,
  type Position,
  Search,
} from '../../../packages/core/dist/games/hangman/bots/search.js';
import { Vocabulary } from '../../../packages/core/dist/games/hangman/bots/vocabulary.js';
import { MAX_LENGTH, MIN_LETTERS } from '../../../packages/core/dist/kit/word.js';
import { patternOf } from '../../../packages/core/dist/games/hangman/letters.js';
import { LIVES } from '../../../packages/core/dist/games/hangman/round.js';

const FOLDER = join(import.meta.dirname, '../../../packages/content/data/books');

/** Trying every letter takes twice as long or more, and gives the same Spanish book. */
const WIDTH = 10;

/** A position with this many words is booked to save time, whatever the master would find. */
const MANY_WORDS = 150;

async function withoutBook(language: Language): Promise<Vocabulary> {
  const own = (await content.words(language, [])).map(({ word }) => word);
  const dictionary = await content.dictionary(language);
  return new Vocabulary(language, own, { ...dictionary, book: {} });
}

function clueAt(
  { words, tried, lives }: Position,
  vocabulary: Vocabulary,
  language: Language,
): Clue {
  const { alphabet } = vocabulary;
  const keys = alphabet.without(~tried).map((letter) => alphabet.keys.charAt(letter));
  return { pattern: patternOf(words[0]?.word ?? '', keys, language), tried, lives };
}

/** The entries for the words of one length, found by following the master through all of them. */
function* chapter(
  length: number,
  vocabulary: Vocabulary,
  language: Language,
): Generator<[string, string]> {
  const { alphabet } = vocabulary;
  const search = new Search(alphabet, { width: WIDTH, work: Infinity });
  const words = vocabulary
    .collection('common', length)
    .entries.filter(({ word }) => !/[ -]/.test(word));
  const waiting: Position[] = words.length > 0 ? [{ words, tried: 0, lives: LIVES }] : [];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const clue = clueAt(position, vocabulary, language);
    // Booking every first move spares a new process the unpacking of the rare words.
    const isFirst = position.tried === 0;
    const isSettled = position.lives === 0 || position.words.length <= position.lives;
    if (!isFirst && isSettled) continue;

    const played = alphabet.letterAt(masterLetter(clue, vocabulary), 0);
    const isSafest = search.lossAfter(position, played) <= search.loss(position);
    const useful = usefulLetters(position.words, clue, vocabulary);
    const letter = isSafest
      ? played
      : (search.safest(position, likeliestFirst(useful, clue, vocabulary)) ?? played);
    if (letter !== played || isFirst || position.words.length >= MANY_WORDS) {
      yield [bookKey(clue, alphabet), alphabet.keys.charAt(letter)];
    }
    waiting.push(...outcomes(position, letter, alphabet));
  }
}

const named = process.argv.slice(2);
for (const language of LANGUAGES.filter((each) => named.length === 0 || named.includes(each))) {
  const vocabulary = await withoutBook(language);
  const entries: [string, string][] = [];
  for (let length = MIN_LETTERS; length <= MAX_LENGTH; length++) {
    entries.push(...chapter(length, vocabulary, language));
  }
  const book = JSON.stringify(Object.fromEntries(entries), null, 2);
  writeFileSync(join(FOLDER, `${language}.json`), `${book}\n`);
  process.stdout.write(`${language}: ${entries.length} positions\n`);
}
