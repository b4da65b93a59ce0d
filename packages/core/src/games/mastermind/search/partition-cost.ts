import type { Size } from '../types.ts';

/** A cost for each size of part: the guesses that its codes need in all, beyond one each. */
export class PartitionCost {
  /** The cost of one guess. Costs are scaled by it to keep them integers. */
  readonly unit: number;
  /** What the nth code of a part adds, at index n - 1. No step is smaller than the one before. */
  readonly steps: Int32Array;
  readonly #costs: Int32Array;

  constructor(largest: number, unit: number, step: (nth: number) => number) {
    this.unit = unit;
    this.steps = new Int32Array(largest + 1);
    this.#costs = new Int32Array(largest + 2);
    for (let size = 0; size <= largest; size++) {
      this.steps[size] = Math.round(unit * step(size + 1));
      this.#costs[size + 1] = this.costOf(size) + (this.steps[size] ?? 0);
    }
  }

  costOf(size: number): number {
    return this.#costs[size] ?? 0;
  }

  /** A lower bound for any guess of a multiset: the cost if each of its groups split evenly. */
  least(groups: Int32Array, pegs: number): number {
    let cost = 0;
    for (let common = 0; common <= pegs; common++) {
      const count = groups[common] ?? 0;
      // With every peg shared, exactly one cannot be out of place.
      const parts = Math.min(common + 1, pegs);
      if (count <= parts) continue;
      const size = (count / parts) | 0;
      cost += parts * this.costOf(size) + (count - size * parts) * (this.steps[size] ?? 0);
    }
    return cost;
  }
}

/** A lower bound: each guess finds one code, and spreads the rest over every possible reply. */
export function lowerBoundCost({ pegs }: Size, largest: number): PartitionCost {
  const replies = (pegs * (pegs + 3)) / 2 - 1;
  let [depth, room] = [0, 1];
  return new PartitionCost(largest, 1, (nth) => {
    if (nth > room) room += replies ** ++depth;
    return depth;
  });
}

/** An estimate of the guesses that this many codes need in all, fitted roughly to good trees. */
export function estimatedTotal(codes: number): number {
  return codes === 0 ? 0 : 2 * codes - 1 + 0.43 * codes * Math.log(Math.max(1, (codes + 10) / 12));
}

/** An estimate of what parts need under good play. */
export function estimatedCost(largest: number): PartitionCost {
  const costOf = (size: number): number => estimatedTotal(size) - size;
  return new PartitionCost(largest, 64, (nth) => costOf(nth) - costOf(nth - 1));
}
