import { at } from './lists.ts';

/** A source of random numbers, with the ways in which games use it. */
export class Random {
  /** A number from 0 up to but not including 1. */
  readonly next: () => number;

  constructor(next: () => number) {
    this.next = next;
  }

  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: ArrayLike<T>): T {
    return at(items, this.below(items.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }

  /** Lower-case letters and digits, for ids and seeds. */
  token(length: number): string {
    return Array.from({ length }, () => this.below(36).toString(36)).join('');
  }
}

const WARM_UP_ROUNDS = 12;

/**
 * The same text gives the same sequence on every platform. The generator is Doty-Humphrey's SFC32,
 * kept here because no upgrade of a dependency may change what a seed deals.
 */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0, 0, seed.length, 1];
  const next = (): number => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  };
  for (let index = 0; index < seed.length; index++) {
    a ^= Math.imul(seed.charCodeAt(index), 0x9e3779b1);
    next();
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next();
  return new Random(next);
}
