import { type Alphabet, type Letter, NO_LETTER } from './alphabet.ts';

/** A run of letters that has been seen in some word. */
export type Run = number;

/** Stands before a word's first letter and after its last. */
export const EDGE = NO_LETTER;
export const SYMBOLS = EDGE + 1;

const EMPTY: Run = 0;
const LONGEST_RUN = 6;

/** What is taken from each count and left to shorter runs. */
const DISCOUNT = 0.9;

/** Added to each run's total, and left to shorter runs too: the word sought is a new one. */
const DOUBT = 2;

/** The fields of a run. All runs share one array, as there are hundreds of thousands. */
const LAST_LETTER = 0;
const LENGTH = 1;
const COUNT = 2;
/** The run without its first letter. */
const TAIL = 3;
/** The runs that add a letter to a run make a linked list. */
const FIRST_CHILD = 4;
const NEXT_SIBLING = 5;
const FIELDS = 6;
const FIRST_ROOM = FIELDS * (SYMBOLS + 1);

/** Runs this short are few, and slow to predict from, so their predictions are kept. */
const LONGEST_KEPT = 2;

/** For each symbol, its chance of coming next and the run that it leads to. */
export interface Prediction {
  readonly chances: Float64Array;
  readonly runs: Int32Array;
}

export function blankPrediction(): Prediction {
  return { chances: new Float64Array(SYMBOLS), runs: new Int32Array(SYMBOLS) };
}

/** Which letter tends to follow which: a letter n-gram model, with Kneser-Ney smoothing. */
export class Spelling {
  /** Where every word begins. */
  readonly start: Run;
  readonly #kept = new Map<Run, Prediction>();
  #runs = new Int32Array(FIRST_ROOM);
  #end = FIELDS;

  constructor(alphabet: Alphabet, words: readonly string[]) {
    // Every symbol is seen once, so that each has a run to lead to.
    for (let letter = 0; letter < EDGE; letter++) this.#count(EMPTY, letter);
    this.start = this.#count(EMPTY, EDGE);
    for (const word of words) this.#study(word, alphabet);
  }

  /** Takes what the run's tail predicts, and corrects it by what has followed the run itself. */
  predict(run: Run, into: Prediction): void {
    const { chances, runs } = into;
    const kept = this.#kept.get(run);
    if (kept) {
      chances.set(kept.chances);
      runs.set(kept.runs);
      return;
    }
    if (run === EMPTY) chances.fill(1 / SYMBOLS);
    else this.predict(this.#get(run, TAIL), into);

    let total = DOUBT;
    let reserved = DOUBT;
    for (let child = this.#get(run, FIRST_CHILD); child; child = this.#get(child, NEXT_SIBLING)) {
      total += this.#get(child, COUNT);
      reserved += DISCOUNT;
    }
    const share = reserved / total;
    for (let letter = 0; letter < SYMBOLS; letter++)
      chances[letter] = (chances[letter] ?? 0) * share;
    for (let child = this.#get(run, FIRST_CHILD); child; child = this.#get(child, NEXT_SIBLING)) {
      const letter = this.#get(child, LAST_LETTER);
      chances[letter] = (chances[letter] ?? 0) + (this.#get(child, COUNT) - DISCOUNT) / total;
      runs[letter] = this.#context(child);
    }
    if (this.#get(run, LENGTH) <= LONGEST_KEPT) {
      this.#kept.set(run, { chances: chances.slice(), runs: runs.slice() });
    }
  }

  #study(word: string, alphabet: Alphabet): void {
    const room = this.#end + (word.length + 1) * LONGEST_RUN * FIELDS;
    if (room > this.#runs.length) {
      const larger = new Int32Array(2 * room);
      larger.set(this.#runs);
      this.#runs = larger;
    }
    let run = this.start;
    for (let place = 0; place < word.length; place++) {
      run = this.#context(this.#count(run, alphabet.letterAt(word, place)));
    }
    this.#count(run, EDGE);
  }

  #get(run: Run, field: number): number {
    return this.#runs[run + field] ?? 0;
  }

  /** As much of a run as leaves room for another letter. */
  #context(run: Run): Run {
    return this.#get(run, LENGTH) < LONGEST_RUN ? run : this.#get(run, TAIL);
  }

  /** Counts a letter after a run. The run's tail counts it too, but only the first time. */
  #count(run: Run, letter: Letter): Run {
    const runs = this.#runs;
    let link = run + FIRST_CHILD;
    let child = runs[link] ?? 0;
    while (child && this.#get(child, LAST_LETTER) !== letter) {
      link = child + NEXT_SIBLING;
      child = runs[link] ?? 0;
    }
    if (child) runs[link] = this.#get(child, NEXT_SIBLING);
    else child = this.#add(run, letter);
    // Moving it to the front keeps the common letters quick to find.
    runs[child + NEXT_SIBLING] = this.#get(run, FIRST_CHILD);
    runs[run + FIRST_CHILD] = child;
    runs[child + COUNT] = this.#get(child, COUNT) + 1;
    return child;
  }

  #add(run: Run, letter: Letter): Run {
    const added = this.#end;
    this.#end += FIELDS;
    this.#runs[added + LAST_LETTER] = letter;
    this.#runs[added + LENGTH] = this.#get(run, LENGTH) + 1;
    if (run !== EMPTY) this.#runs[added + TAIL] = this.#count(this.#get(run, TAIL), letter);
    return added;
  }
}
