// A layout is one way of accounting for all the hits: the wrecks, and the ships afloat that have
// been hit. Layouts are enumerated exactly. A ship not yet hit counts for the room that the shots
// leave it, as if it were alone there: counting whole fleets is far slower, and shoots no better.
import { at } from '../../../kit/lists.ts';
import { FLEET, SHIPS } from '../fleet.ts';
import type { Ship } from '../types.ts';
import type { Evidence } from './evidence.ts';
import { avoids, type Chart, clash, type Hull, hullsOf, hullsOver } from './hulls.ts';

/** One opinion on how the rival places ships. */
export interface Belief {
  /** Its weight before any shot. */
  readonly trust: number;
  /** Whether the ships are kept from touching. */
  readonly spaced: boolean;
  /** By hull id: how many times likelier it is than by chance. */
  readonly odds: Float64Array;
}

/** A place for a ship afloat that has been hit, and the weight of the layouts that use it. */
interface Lead {
  readonly hull: Hull;
  /** The hits that it accounts for, a bit each. */
  readonly covers: number;
  weight: number;
}

/** What the layouts say of one ship afloat. */
interface Quarry {
  readonly ship: Ship;
  /** Where it may lie without having been hit. */
  readonly hideouts: readonly Hull[];
  /** The odds of all its hideouts together. */
  readonly room: number;
  /** For each hit that the search came to, where it may lie over that hit. */
  readonly leads: (Lead[] | undefined)[];
  /** The weight of the layouts that leave it unhit. */
  unhit: number;
  placed: boolean;
}

/** The chance that two ships dropped at random do not clash, if they may touch and if not. */
const CLEARANCE = { touching: 0.91, spaced: 0.74 };
/**
 * Ships left unplaced are counted as if they could never clash, which flatters a layout. To make up
 * for it each ship placed earns a credit, by how many others are still unplaced.
 */
const CREDITS = {
  touching: SHIPS.map((_, others) => CLEARANCE.touching ** -others),
  spaced: SHIPS.map((_, others) => CLEARANCE.spaced ** -others),
};
const MOST_HITS = SHIPS.reduce((sum, ship) => sum + FLEET[ship], 0);
/** The most hulls tried for one belief. It is there for replies made up to prolong the search. */
const MOST_TRIES = 300_000;

function quarryOf(ship: Ship, closed: Chart, odds: Float64Array): Quarry {
  const hideouts: Hull[] = [];
  let room = 0;
  for (const hull of hullsOf(ship)) {
    if (!avoids(hull, closed)) continue;
    hideouts.push(hull);
    room += odds[hull.id] ?? 0;
  }
  return { ship, hideouts, room, leads: [], unhit: 0, placed: false };
}

/** Every layout, weighed under one belief. */
export class Weighing {
  /** How well the belief explains the replies. */
  readonly total: number = 0;
  readonly quarries: readonly Quarry[];
  readonly odds: Float64Array;
  readonly #evidence: Evidence;
  readonly #spaced: boolean;
  readonly #credits: readonly number[];
  readonly #laid: Hull[] = [];
  #tries = 0;

  constructor(evidence: Evidence, afloat: readonly Ship[], { trust, spaced, odds }: Belief) {
    const closed = evidence.closed(spaced);
    this.quarries = afloat.map((ship) => quarryOf(ship, closed, odds));
    this.odds = odds;
    this.#evidence = evidence;
    this.#spaced = spaced;
    this.#credits = spaced ? CREDITS.spaced : CREDITS.touching;
    if (evidence.hits.length > MOST_HITS) return;
    for (const wrecks of evidence.wrecks) this.total += this.#startFrom(wrecks, trust);
  }

  #startFrom(wrecks: readonly Hull[], weight: number): number {
    let open = (1 << this.#evidence.hits.length) - 1;
    let unplaced = SHIPS.length;
    for (const wreck of wrecks) {
      if (!this.#keepsApart(wreck)) return 0;
      weight *= at(this.#credits, --unplaced) * (this.odds[wreck.id] ?? 0);
      open ^= this.#evidence.hitsOn(wreck.cells);
    }
    return open === 0 ? this.#complete(weight) : this.#extend(weight, open);
  }

  /** Lays a ship over the last hit left open, so that no layout comes up twice. */
  #extend(weight: number, open: number): number {
    const hit = 31 - Math.clz32(open);
    const laid = this.#laid;
    const unplaced = this.quarries.length - laid.length;
    // Scattered hits make many dead ends, and this sees most of them coming.
    if (laid.length > 0 && this.#evidence.shipsNeeded(open) > unplaced) return 0;
    const credited = weight * (this.#credits[unplaced - 1] ?? 0);
    let total = 0;
    for (const quarry of this.quarries) {
      if (quarry.placed) continue;
      quarry.placed = true;
      for (const lead of (quarry.leads[hit] ??= this.#leadsOver(hit, quarry.ship))) {
        const { hull, covers } = lead;
        if (++this.#tries > MOST_TRIES || covers & ~open || !this.#fits(hull)) continue;
        const next = credited * (this.odds[hull.id] ?? 0);
        laid.push(hull);
        const share = covers === open ? this.#complete(next) : this.#extend(next, open ^ covers);
        laid.pop();
        lead.weight += share;
        total += share;
      }
      quarry.placed = false;
    }
    return total;
  }

  #complete(weight: number): number {
    for (const { placed, room } of this.quarries) if (!placed) weight *= room;
    for (const quarry of this.quarries) if (!quarry.placed) quarry.unhit += weight;
    return weight;
  }

  #leadsOver(hit: number, ship: Ship): Lead[] {
    const evidence = this.#evidence;
    const leads: Lead[] = [];
    for (const hull of hullsOver(ship, at(evidence.hits, hit))) {
      if (!evidence.mayBeAfloat(hull) || !this.#keepsApart(hull)) continue;
      leads.push({ hull, covers: evidence.hitsOn(hull.cells), weight: 0 });
    }
    return leads;
  }

  #keepsApart(hull: Hull): boolean {
    return !this.#spaced || this.#evidence.standsApart(hull);
  }

  #fits(hull: Hull): boolean {
    for (const other of this.#laid) if (clash(hull, other, this.#spaced)) return false;
    return true;
  }
}
