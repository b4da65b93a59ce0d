import { at } from '../../../kit/lists.ts';
import { SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { Shot } from '../types.ts';
import {
  avoids,
  type Bitboard,
  bitboardOf,
  type IndexedPlacement,
  placementsOver,
  liesWithin,
  NEAR,
} from './placements.ts';
import { cellsOf, possibleSunkShips } from './sunk-ships.ts';

/** What the replies say, worked out once for all beliefs. */
export class Evidence {
  /** The cells hit. A set of hits has a bit for each, in this order. */
  readonly hits: readonly number[];
  readonly sunkShips: readonly (readonly IndexedPlacement[])[];
  readonly #hitCells: Bitboard;
  readonly #missedCells: Bitboard;
  readonly #reach: (number | undefined)[] = [];
  readonly #bitAt = new Array<number>(SEA.cells).fill(0);

  constructor(shots: readonly Shot[]) {
    this.hits = cellsOf(shots, true);
    this.sunkShips = possibleSunkShips(shots);
    this.#hitCells = bitboardOf(this.hits);
    this.#missedCells = bitboardOf(cellsOf(shots, false));
    this.hits.forEach((cell, index) => (this.#bitAt[cell] = 1 << index));
  }

  /** The cells on which no ship can lie unhit. */
  closed(spaced: boolean): Bitboard {
    if (!spaced) return bitboardOf(this.hits, this.#missedCells);
    return this.hits.reduce(
      (bitboard, hit) => bitboardOf(NEAR[hit] ?? [], bitboard),
      this.#missedCells,
    );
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
      for (const placement of placementsOver(ship, at(this.hits, hit)))
        if (avoids(placement, this.#missedCells)) bits |= this.hitsOn(placement.cells);
    }
    return bits;
  }

  /** Hit all over, a ship would have been reported sunk. */
  mayBeAfloat(placement: IndexedPlacement): boolean {
    return avoids(placement, this.#missedCells) && !liesWithin(placement, this.#hitCells);
  }

  /** Whether a placement touches no hit but its own. */
  standsApart({ cells, surroundings }: IndexedPlacement): boolean {
    return this.hitsOn(surroundings) === this.hitsOn(cells);
  }
}
