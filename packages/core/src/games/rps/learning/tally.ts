import { steps } from '../wheel.ts';
import { MISSING, SIGN, type Sign, type Signs } from './signs.ts';

/** How far each place on the wheel seems above or below its fair share. All zero says nothing. */
export type Hunch = Float64Array;

/** What a throw may depend on. */
export interface Cue {
  /** The signs that make up the context. */
  readonly given: readonly Sign[];
  /** Throws are counted as steps from this sign, or else as they are. */
  readonly from?: Sign;
}

/** Imagined throws of no pattern, which keep a handful of real ones from counting as a habit. */
const DOUBT = 3;
/** A cue with more signs has thousands of contexts, so each is given room only when it comes up. */
const MOST_SIGNS_LAID_OUT = 3;

/** Writes the hunch that some counts give. They begin at `start`, and are steps from `origin`. */
export function lean(hunch: Hunch, counts: Float32Array, start = 0, origin = 0): void {
  const size = hunch.length;
  let total = 0;
  for (let step = 0; step < size; step++) total += counts[start + step] ?? 0;
  const fair = total / size;
  const scale = 1 / (total + DOUBT);
  for (let place = 0; place < size; place++) {
    hunch[place] = ((counts[start + steps(origin, place, size)] ?? 0) - fair) * scale;
  }
}

/** Counts a player's throws in each context of a cue, forgetting at several rates side by side. */
export class Tally {
  readonly cue: Cue;
  /** One for each fade, rewritten in place every round. */
  readonly hunches: readonly Hunch[];
  /** By context, then by fade, then by step. */
  counts: Float32Array;
  /** The contexts in the order that they came up, for a cue that is not laid out in full. */
  readonly #rows: Map<number, number> | undefined;
  readonly #given: readonly number[];
  readonly #from: number | undefined;
  readonly #fades: readonly number[];
  readonly #size: number;
  /** Where the counts of the context last foreseen begin, and the place that they are steps from. */
  #start = MISSING;
  #origin = 0;

  /** A fade is the share of its counts that a context keeps each time it comes up. */
  constructor(cue: Cue, fades: readonly number[], size: number) {
    const laidOut = cue.given.length <= MOST_SIGNS_LAID_OUT;
    const contexts = laidOut ? size ** cue.given.length : 1;
    this.#rows = laidOut ? undefined : new Map();
    this.cue = cue;
    this.hunches = fades.map(() => new Float64Array(size));
    this.counts = new Float32Array(contexts * fades.length * size);
    this.#given = cue.given.map((sign) => SIGN[sign]);
    this.#from = cue.from && SIGN[cue.from];
    this.#fades = fades;
    this.#size = size;
  }

  /** Turns to the context of the coming round. It stays silent while a sign is missing. */
  foresee(signs: Signs): void {
    const size = this.#size;
    const origin = this.#from === undefined ? 0 : signs.read(this.#from);
    if (origin === MISSING) return;
    let context = 0;
    for (const given of this.#given) {
      const sign = signs.read(given);
      if (sign === MISSING) return;
      context = context * size + sign;
    }
    let start = this.#locate(context);
    this.#start = start;
    this.#origin = origin;
    for (const hunch of this.hunches) {
      lean(hunch, this.counts, start, origin);
      start += size;
    }
  }

  /** Adds the counts behind the first hunch to a pool. */
  pour(pool: Float64Array, weight: number): void {
    if (this.#start === MISSING) return;
    for (let place = 0; place < pool.length; place++) {
      const count = this.counts[this.#start + steps(this.#origin, place, pool.length)] ?? 0;
      pool[place] = (pool[place] ?? 0) + weight * count;
    }
  }

  /** Counts the throw that came in the context last foreseen. */
  count(thrown: number): void {
    let start = this.#start;
    if (start === MISSING) return;
    const { counts } = this;
    const taken = steps(this.#origin, thrown, this.#size);
    for (const fade of this.#fades) {
      const end = start + this.#size;
      for (let index = start; index < end; index++) counts[index] = (counts[index] ?? 0) * fade;
      counts[start + taken] = (counts[start + taken] ?? 0) + 1;
      start = end;
    }
  }

  /** Where a context's counts begin. */
  #locate(context: number): number {
    const width = this.#fades.length * this.#size;
    if (!this.#rows) return context * width;
    let row = this.#rows.get(context);
    if (row === undefined) this.#rows.set(context, (row = this.#rows.size));
    if (row * width === this.counts.length) {
      const grown = new Float32Array(2 * this.counts.length);
      grown.set(this.counts);
      this.counts = grown;
    }
    return row * width;
  }
}
