import { at } from '../../../kit/lists.ts';
import { Scales } from './scales.ts';
import { type Option, type Position, Shortlist } from './shortlist.ts';
import type { CodeId, Space } from './space.ts';
import { floorTariff, likelyTariff, type Tariff } from './tariffs.ts';

/** How to break each of a set of codes. */
export interface Plan {
  /** The guesses that it takes, over all of the codes. */
  readonly total: number;
  readonly guess: CodeId;
  /** By score, the plan for each part of more than two codes. */
  readonly next: readonly (readonly [number, Plan])[];
}

/** How many guesses to follow up for a set of so many codes. `Infinity` proves the plan best. */
export type Breadth = (codes: number) => number;

const NO_LIMIT = 2 ** 30 - 1;

/** Finds the plan with the fewest guesses in all, by branch and bound. */
export class Planner {
  readonly #space: Space;
  readonly #scales: Scales;
  readonly #floor: Tariff;
  readonly #likely: Tariff;
  readonly #breadth: Breadth;

  constructor(space: Space, breadth: Breadth = () => Infinity) {
    this.#space = space;
    this.#scales = new Scales(space);
    this.#floor = floorTariff(space.size, space.codes.length);
    this.#likely = likelyTariff(space.codes.length);
    this.#breadth = breadth;
  }

  /** The best plan whose total is below the limit, if there is one. */
  plan(position: Position, limit = NO_LIMIT): Plan | undefined {
    const { ids } = position;
    const least = this.#least(ids.length);
    if (least >= limit) return undefined;
    if (ids.length <= 2) return { total: least, guess: at(ids, 0), next: [] };
    const breadth = this.#breadth(ids.length);
    return breadth === Infinity
      ? this.#prove(position, limit)
      : this.#try(position, limit, breadth);
  }

  /** The guesses that look best one move ahead. */
  likeliest(position: Position, count: number): readonly Option[] {
    const list = new Shortlist(this.#scales, position, this.#likely, NO_LIMIT, count);
    return list.addFitting().addOthers().options();
  }

  /** The best plan that begins with this guess, if its total is below the limit. */
  opening(guess: CodeId, { ids, symmetry }: Position, limit = NO_LIMIT): Plan | undefined {
    const parts: [number, CodeId[]][] = [];
    let total = ids.length;
    for (const entry of this.#space.split(ids, guess)) {
      const count = entry[1].length;
      if (count === ids.length) return undefined;
      if (count > 2) parts.push(entry);
      total += this.#least(count);
    }
    if (total >= limit) return undefined;
    // Small parts are settled cheaply, and leave less slack for the dear ones.
    parts.sort((a, b) => a[1].length - b[1].length);
    const following = symmetry.following(this.#space.codeAt(guess));
    const next: [number, Plan][] = [];
    for (const [scored, part] of parts) {
      total -= this.#least(part.length);
      const plan = this.plan({ ids: part, symmetry: following }, limit - total);
      if (!plan) return undefined;
      total += plan.total;
      next.push([scored, plan]);
    }
    return { total, guess, next };
  }

  #try(position: Position, limit: number, breadth: number): Plan | undefined {
    let best: Plan | undefined;
    for (const { guess } of this.likeliest(position, breadth))
      best = this.opening(guess, position, best?.total ?? limit) ?? best;
    return best;
  }

  #prove(position: Position, limit: number): Plan | undefined {
    const hopefuls = (below: number): Shortlist =>
      new Shortlist(this.#scales, position, this.#floor, below, Infinity);
    // Codes that fit are few and mostly good, and the limit that they set spares most of the rest.
    const fitting = this.#bestOf(hopefuls(limit).addFitting(), position, limit);
    const toBeat = fitting?.total ?? limit;
    if (toBeat <= 2 * position.ids.length) return fitting;
    return this.#bestOf(hopefuls(toBeat).addOthers(), position, toBeat) ?? fitting;
  }

  #bestOf(hopefuls: Shortlist, position: Position, limit: number): Plan | undefined {
    let best: Plan | undefined;
    for (const { guess, cost } of hopefuls.options()) {
      if (cost >= (best?.total ?? limit)) break;
      best = this.opening(guess, position, best?.total ?? limit) ?? best;
    }
    return best;
  }

  #least(count: number): number {
    return count + this.#floor.price(count);
  }
}
