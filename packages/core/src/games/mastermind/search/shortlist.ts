import { at } from '../../../kit/lists.ts';
import type { Scales } from './scales.ts';
import type { CodeId, Space } from './space.ts';
import type { Symmetry } from './symmetry.ts';
import type { Tariff } from './tariffs.ts';

export interface Option {
  readonly guess: CodeId;
  /** The guesses that all the codes would take, at the list's tariff. */
  readonly cost: number;
}

/** The codes that still fit, and what the guesses that led to them have left alike. */
export interface Position {
  readonly ids: readonly CodeId[];
  readonly symmetry: Symmetry;
}

/** The cheapest guesses in a position, of those that cost less than a limit. */
export class Shortlist {
  readonly #space: Space;
  readonly #scales: Scales;
  readonly #position: Position;
  readonly #tariff: Tariff;
  readonly #length: number;
  /** Every code takes this guess and one more, except the guess itself if it fits. */
  readonly #base: number;
  readonly #options: Option[] = [];
  #limit: number;

  constructor(scales: Scales, position: Position, tariff: Tariff, limit: number, length: number) {
    this.#space = scales.space;
    this.#scales = scales;
    this.#position = position;
    this.#tariff = tariff;
    this.#limit = limit;
    this.#length = length;
    this.#base = 2 * position.ids.length * tariff.unit;
    scales.load(position.ids);
  }

  /** Considers the guesses that may be the code. */
  addFitting(): this {
    const { ids, symmetry } = this.#position;
    const base = this.#base - this.#tariff.unit;
    for (const id of ids) {
      if (base >= this.#limit) break;
      if (symmetry.admits(this.#space.codeAt(id))) this.#consider(id, base);
    }
    return this;
  }

  /** Considers the guesses that can only tell the codes apart. */
  addOthers(): this {
    const { ids, symmetry } = this.#position;
    const space = this.#space;
    const scales = this.#scales;
    const base = this.#base;
    let fitting = 0;
    for (const bag of space.bags) {
      if (base >= this.#limit) break;
      if (!symmetry.admitsColors(bag.colors, scales.absent)) continue;
      const least = base + this.#tariff.least(scales.groups(bag), space.size.pegs);
      const mayRepeat = symmetry.mayRepeat(bag.colors);
      for (let id = bag.start; id < bag.end && least < this.#limit; id++) {
        while (fitting < ids.length - 1 && (ids[fitting] ?? 0) < id) fitting++;
        if (ids[fitting] === id || (mayRepeat && !symmetry.admits(space.codeAt(id)))) continue;
        this.#consider(id, base);
      }
    }
    return this;
  }

  /** The list, cheapest first. */
  options(): readonly Option[] {
    this.#options.sort((a, b) => a.cost - b.cost);
    if (this.#options.length > this.#length) this.#options.length = this.#length;
    return this.#options;
  }

  #consider(guess: CodeId, base: number): void {
    const { steps, unit } = this.#tariff;
    const cost = base + this.#scales.cost(guess, steps, this.#limit - base);
    if (cost >= this.#limit) return;
    this.#options.push({ guess, cost });
    // A part of two costs just what the tariff says, so nothing dearer can do better.
    if (cost - base <= unit) this.#limit = cost;
    if (this.#options.length > this.#length)
      this.#limit = Math.min(this.#limit, at(this.options(), -1).cost);
  }
}
