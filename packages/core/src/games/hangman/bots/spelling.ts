import { type Alphabet, type Letter, NO_LETTER } from './alphabet.ts';

/** An n-gram that has been seen in some word, as its offset in the model's array. */
export type Ngram = number;

/** Stands before a word's first letter and after its last. */
export const EDGE = NO_LETTER;
export const SYMBOLS = EDGE + 1;

const EMPTY: Ngram = 0;
const LONGEST_NGRAM = 6;

/** What is taken from each count and given to shorter n-grams. */
const DISCOUNT = 0.9;

/** Added to each total, and also given to shorter n-grams, since the word sought is a new one. */
const PRIOR_COUNT = 2;

/** The fields of an n-gram. They all share one array, as there are hundreds of thousands. */
const LAST_LETTER = 0;
const LENGTH = 1;
const COUNT = 2;
/** The n-gram without its first letter. */
const TAIL = 3;
/** The n-grams that extend one by a letter make a linked list. */
const FIRST_CHILD = 4;
const NEXT_SIBLING = 5;
const FIELDS = 6;
const INITIAL_SIZE = FIELDS * (SYMBOLS + 1);

/** N-grams this short are few, and slow to predict from, so their predictions are cached. */
const LONGEST_CACHED = 2;

/** For each symbol, its chance of coming next and the n-gram that it leads to. */
export interface Prediction {
  readonly chances: Float64Array;
  readonly ngrams: Int32Array;
}

export function blankPrediction(): Prediction {
  return { chances: new Float64Array(SYMBOLS), ngrams: new Int32Array(SYMBOLS) };
}

/** Which letter tends to follow which: a letter n-gram model, with Kneser-Ney smoothing. */
export class Spelling {
  /** Where every word begins. */
  readonly start: Ngram;
  readonly #cached = new Map<Ngram, Prediction>();
  #ngrams = new Int32Array(INITIAL_SIZE);
  #end = FIELDS;

  constructor(alphabet: Alphabet, words: readonly string[]) {
    // Every symbol is seen once, so that each has an n-gram to lead to.
    for (let letter = 0; letter < EDGE; letter++) this.#count(EMPTY, letter);
    this.start = this.#count(EMPTY, EDGE);
    for (const word of words) this.#train(word, alphabet);
  }

  /** Takes the prediction of the n-gram's tail, and corrects it by what has followed the n-gram. */
  predict(ngram: Ngram, into: Prediction): void {
    const { chances, ngrams } = into;
    const cached = this.#cached.get(ngram);
    if (cached) {
      chances.set(cached.chances);
      ngrams.set(cached.ngrams);
      return;
    }
    if (ngram === EMPTY) chances.fill(1 / SYMBOLS);
    else this.predict(this.#get(ngram, TAIL), into);

    let total = PRIOR_COUNT;
    let reserved = PRIOR_COUNT;
    for (let child = this.#get(ngram, FIRST_CHILD); child; child = this.#get(child, NEXT_SIBLING)) {
      total += this.#get(child, COUNT);
      reserved += DISCOUNT;
    }
    const share = reserved / total;
    for (let letter = 0; letter < SYMBOLS; letter++)
      chances[letter] = (chances[letter] ?? 0) * share;
    for (let child = this.#get(ngram, FIRST_CHILD); child; child = this.#get(child, NEXT_SIBLING)) {
      const letter = this.#get(child, LAST_LETTER);
      chances[letter] = (chances[letter] ?? 0) + (this.#get(child, COUNT) - DISCOUNT) / total;
      ngrams[letter] = this.#context(child);
    }
    if (this.#get(ngram, LENGTH) <= LONGEST_CACHED) {
      this.#cached.set(ngram, { chances: chances.slice(), ngrams: ngrams.slice() });
    }
  }

  #train(word: string, alphabet: Alphabet): void {
    const room = this.#end + (word.length + 1) * LONGEST_NGRAM * FIELDS;
    if (room > this.#ngrams.length) {
      const larger = new Int32Array(2 * room);
      larger.set(this.#ngrams);
      this.#ngrams = larger;
    }
    let ngram = this.start;
    for (let place = 0; place < word.length; place++) {
      ngram = this.#context(this.#count(ngram, alphabet.letterAt(word, place)));
    }
    this.#count(ngram, EDGE);
  }

  #get(ngram: Ngram, field: number): number {
    return this.#ngrams[ngram + field] ?? 0;
  }

  /** As much of an n-gram as leaves room for another letter. */
  #context(ngram: Ngram): Ngram {
    return this.#get(ngram, LENGTH) < LONGEST_NGRAM ? ngram : this.#get(ngram, TAIL);
  }

  /** Counts a letter after an n-gram. Its tail counts it too, but only the first time. */
  #count(ngram: Ngram, letter: Letter): Ngram {
    const ngrams = this.#ngrams;
    let link = ngram + FIRST_CHILD;
    let child = ngrams[link] ?? 0;
    while (child && this.#get(child, LAST_LETTER) !== letter) {
      link = child + NEXT_SIBLING;
      child = ngrams[link] ?? 0;
    }
    if (child) ngrams[link] = this.#get(child, NEXT_SIBLING);
    else child = this.#add(ngram, letter);
    // Moving it to the front keeps the common letters quick to find.
    ngrams[child + NEXT_SIBLING] = this.#get(ngram, FIRST_CHILD);
    ngrams[ngram + FIRST_CHILD] = child;
    ngrams[child + COUNT] = this.#get(child, COUNT) + 1;
    return child;
  }

  #add(ngram: Ngram, letter: Letter): Ngram {
    const added = this.#end;
    this.#end += FIELDS;
    this.#ngrams[added + LAST_LETTER] = letter;
    this.#ngrams[added + LENGTH] = this.#get(ngram, LENGTH) + 1;
    if (ngram !== EMPTY) this.#ngrams[added + TAIL] = this.#count(this.#get(ngram, TAIL), letter);
    return added;
  }
}
