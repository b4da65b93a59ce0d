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
  /** By context: the counts for each fade in turn. */
  readonly rows = new Map<number, Float32Array>();
  readonly #given: readonly number[];
  readonly #from: number | undefined;
  readonly #fades: readonly number[];
  readonly #size: number;
  #row: Float32Array | undefined;
  #origin = 0;

  /** A fade is the share of its counts that a context keeps each time it comes up. */
  constructor(cue: Cue, fades: readonly number[], size: number) {
    this.cue = cue;
    this.#given = cue.given.map((sign) => SIGN[sign]);
    this.#from = cue.from && SIGN[cue.from];
    this.#fades = fades;
    this.#size = size;
    this.hunches = fades.map(() => new Float64Array(size));
  }

  /** Turns to the context of the coming round. It stays silent while a sign is missing. */
  foresee(signs: Signs): void {
    const origin = this.#from === undefined ? 0 : signs.read(this.#from);
    if (origin === MISSING) return;
    let context = 0;
    for (const given of this.#given) {
      const sign = signs.read(given);
      if (sign === MISSING) return;
      context = context * this.#size + sign;
    }
    let row = this.rows.get(context);
    if (!row) this.rows.set(context, (row = new Float32Array(this.#fades.length * this.#size)));
    let start = 0;
    for (const hunch of this.hunches) {
      lean(hunch, row, start, origin);
      start += this.#size;
    }
    this.#row = row;
    this.#origin = origin;
  }

  /** Adds the counts behind the first hunch to a pool. */
  pour(pool: Float64Array, weight: number): void {
    for (let place = 0; place < pool.length; place++) {
      const count = this.#row?.[steps(this.#origin, place, this.#size)] ?? 0;
      pool[place] = (pool[place] ?? 0) + weight * count;
    }
  }

  /** Counts the throw that came in the context last foreseen. */
  count(thrown: number): void {
    const row = this.#row;
    if (!row) return;
    const taken = steps(this.#origin, thrown, this.#size);
    let start = 0;
    for (const fade of this.#fades) {
      const end = start + this.#size;
      for (let index = start; index < end; index++) row[index] = (row[index] ?? 0) * fade;
      row[start + taken] = (row[start + taken] ?? 0) + 1;
      start = end;
    }
  }
}
