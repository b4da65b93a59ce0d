import type { Size } from '../types.ts';

/** A price for each size of part: the guesses that its codes need in all, beyond one each. */
export class Tariff {
  /** What a whole guess counts for. */
  readonly unit: number;
  /** What the nth code of a part adds, at index n - 1. No step is smaller than the one before. */
  readonly steps: Int32Array;
  readonly #prices: Int32Array;

  constructor(largest: number, unit: number, step: (nth: number) => number) {
    this.unit = unit;
    this.steps = new Int32Array(largest + 1);
    this.#prices = new Int32Array(largest + 2);
    for (let size = 0; size <= largest; size++) {
      this.steps[size] = Math.round(unit * step(size + 1));
      this.#prices[size + 1] = this.price(size) + (this.steps[size] ?? 0);
    }
  }

  price(size: number): number {
    return this.#prices[size] ?? 0;
  }

  /** The least that any guess of a bag can cost: that of each of its groups split evenly. */
  least(groups: Int32Array, pegs: number): number {
    let cost = 0;
    for (let common = 0; common <= pegs; common++) {
      const count = groups[common] ?? 0;
      // With every peg shared, all but one in place cannot be.
      const parts = Math.min(common + 1, pegs);
      if (count <= parts) continue;
      const size = (count / parts) | 0;
      cost += parts * this.price(size) + (count - size * parts) * (this.steps[size] ?? 0);
    }
    return cost;
  }
}

/** What no strategy can beat: each guess finds one code and fills every reply with the rest. */
export function floorTariff({ pegs }: Size, largest: number): Tariff {
  const replies = (pegs * (pegs + 3)) / 2 - 1;
  let [depth, room] = [0, 1];
  return new Tariff(largest, 1, (nth) => {
    if (nth > room) room += replies ** ++depth;
    return depth;
  });
}

/** The guesses that so many codes tend to need in all: a curve set by eye to good trees' totals. */
export function likelyTotal(codes: number): number {
  return codes === 0 ? 0 : 2 * codes - 1 + 0.43 * codes * Math.log(Math.max(1, (codes + 10) / 12));
}

/** What parts tend to need under good play. */
export function likelyTariff(largest: number): Tariff {
  const price = (size: number): number => likelyTotal(size) - size;
  return new Tariff(largest, 64, (nth) => price(nth) - price(nth - 1));
}
