import { at } from '../../../kit/lists.ts';
import type { GuessScorer } from './guess-scorer.ts';
import type { CodeId, CodeSpace } from './space.ts';
import type { Symmetry } from './symmetry.ts';
import type { PartitionCost } from './partition-cost.ts';

export interface Candidate {
  readonly guess: CodeId;
  /** The guesses that all the codes would take, by the list's `PartitionCost`. */
  readonly cost: number;
}

/** The codes that still fit, and the symmetry that the guesses so far have left. */
export interface Position {
  readonly ids: readonly CodeId[];
  readonly symmetry: Symmetry;
}

/** The cheapest guesses in a position, of those that cost less than a limit. */
export class Shortlist {
  readonly #space: CodeSpace;
  readonly #scorer: GuessScorer;
  readonly #position: Position;
  readonly #partitionCost: PartitionCost;
  readonly #length: number;
  /** Every code takes this guess and one more, except the guess itself if it fits. */
  readonly #base: number;
  readonly #candidates: Candidate[] = [];
  #limit: number;

  constructor(
    scorer: GuessScorer,
    position: Position,
    partitionCost: PartitionCost,
    limit: number,
    length: number,
  ) {
    this.#space = scorer.space;
    this.#scorer = scorer;
    this.#position = position;
    this.#partitionCost = partitionCost;
    this.#limit = limit;
    this.#length = length;
    this.#base = 2 * position.ids.length * partitionCost.unit;
    scorer.load(position.ids);
  }

  /** Considers the guesses that may be the code. */
  addFitting(): this {
    const { ids, symmetry } = this.#position;
    const base = this.#base - this.#partitionCost.unit;
    for (const id of ids) {
      if (base >= this.#limit) break;
      if (symmetry.admits(this.#space.codeAt(id))) this.#consider(id, base);
    }
    return this;
  }

  /** Considers the guesses that cannot be the code. */
  addOthers(): this {
    const { ids, symmetry } = this.#position;
    const space = this.#space;
    const scorer = this.#scorer;
    const base = this.#base;
    let fitting = 0;
    for (const multiset of space.multisets) {
      if (base >= this.#limit) break;
      if (!symmetry.admitsColors(multiset.colors, scorer.absent)) continue;
      const least = base + this.#partitionCost.least(scorer.groups(multiset), space.size.pegs);
      const hasEquivalents = symmetry.hasEquivalents(multiset.colors);
      for (let id = multiset.start; id < multiset.end && least < this.#limit; id++) {
        while (fitting < ids.length - 1 && (ids[fitting] ?? 0) < id) fitting++;
        if (ids[fitting] === id || (hasEquivalents && !symmetry.admits(space.codeAt(id)))) continue;
        this.#consider(id, base);
      }
    }
    return this;
  }

  /** The list, cheapest first. */
  candidates(): readonly Candidate[] {
    this.#candidates.sort((a, b) => a.cost - b.cost);
    if (this.#candidates.length > this.#length) this.#candidates.length = this.#length;
    return this.#candidates;
  }

  #consider(guess: CodeId, base: number): void {
    const { steps, unit } = this.#partitionCost;
    const cost = base + this.#scorer.cost(guess, steps, this.#limit - base);
    if (cost >= this.#limit) return;
    this.#candidates.push({ guess, cost });
    // The cost of a part of two is exact, so no costlier guess can do better.
    if (cost - base <= unit) this.#limit = cost;
    if (this.#candidates.length > this.#length)
      this.#limit = Math.min(this.#limit, at(this.candidates(), -1).cost);
  }
}
