import { at } from '../../../kit/lists.ts';
import { SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { Shot } from '../types.ts';
import { avoids, type Chart, chartOf, type Hull, hullsOver, liesWithin, NEAR } from './hulls.ts';
import { cellsOf, possibleWrecks } from './wrecks.ts';

/** What the replies say, worked out once for all beliefs. */
export class Evidence {
  /** The cells hit. A set of hits has a bit for each, in this order. */
  readonly hits: readonly number[];
  readonly wrecks: readonly (readonly Hull[])[];
  readonly #struck: Chart;
  readonly #water: Chart;
  readonly #reach: (number | undefined)[] = [];
  readonly #bitAt = new Array<number>(SEA.cells).fill(0);

  constructor(shots: readonly Shot[]) {
    this.hits = cellsOf(shots, true);
    this.wrecks = possibleWrecks(shots);
    this.#struck = chartOf(this.hits);
    this.#water = chartOf(cellsOf(shots, false));
    this.hits.forEach((cell, index) => (this.#bitAt[cell] = 1 << index));
  }

  /** The cells on which no ship can lie unhit. */
  closed(spaced: boolean): Chart {
    if (!spaced) return chartOf(this.hits, this.#water);
    return this.hits.reduce((chart, hit) => chartOf(NEAR[hit] ?? [], chart), this.#water);
  }

  hitsOn(cells: readonly number[]): number {
    let bits = 0;
    for (const cell of cells) bits |= this.#bitAt[cell] ?? 0;
    return bits;
  }

  /** How many ships it takes, at the least, to account for some hits. */
  shipsNeeded(open: number): number {
    let ships = 0;
    for (let left = open; left !== 0; ships++) {
      const hit = 31 - Math.clz32(left);
      left &= ~(this.#reach[hit] ??= this.#reachOf(hit));
    }
    return ships;
  }

  /** The hits that could be on one ship with this one. */
  #reachOf(hit: number): number {
    let bits = 1 << hit;
    for (const ship of SHIPS) {
      for (const hull of hullsOver(ship, at(this.hits, hit)))
        if (avoids(hull, this.#water)) bits |= this.hitsOn(hull.cells);
    }
    return bits;
  }

  /** Hit all over, a ship would have been reported sunk. */
  mayBeAfloat(hull: Hull): boolean {
    return avoids(hull, this.#water) && !liesWithin(hull, this.#struck);
  }

  /** Whether a hull touches no hit but its own. */
  standsApart({ cells, surroundings }: Hull): boolean {
    return this.hitsOn(surroundings) === this.hitsOn(cells);
  }
}
