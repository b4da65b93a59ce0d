import { SEA } from '../sea.ts';
import type { Shot } from '../types.ts';
import { avoids, type Chart, chartOf, type Hull, liesWithin, NEAR } from './hulls.ts';
import { cellsOf, possibleWrecks } from './wrecks.ts';

/** What the replies say, worked out once for all beliefs. */
export class Evidence {
  /** The cells hit. A set of hits has a bit for each, in this order. */
  readonly hits: readonly number[];
  readonly wrecks: readonly (readonly Hull[])[];
  readonly #struck: Chart;
  readonly #water: Chart;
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

  /** Hit all over, a ship would have been reported sunk. */
  mayBeAfloat(hull: Hull): boolean {
    return avoids(hull, this.#water) && !liesWithin(hull, this.#struck);
  }

  /** Whether a hull touches no hit but its own. */
  standsApart({ cells, surroundings }: Hull): boolean {
    return this.hitsOn(surroundings) === this.hitsOn(cells);
  }
}
