// A layout is one way of accounting for all the hits: the wrecks, and the ships afloat that have
// been hit. Layouts are enumerated exactly. A ship not yet hit counts for the room that the shots
// leave it, as if it were alone there: counting whole fleets is far slower, and shoots no better.
import { at } from '../../../kit/lists.ts';
import { FLEET, SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { Ship, Shot } from '../types.ts';
import {
  avoids,
  type Chart,
  chartOf,
  clash,
  type Hull,
  hullsOf,
  hullsOver,
  liesWithin,
  NEAR,
} from './hulls.ts';
import { cellsOf, possibleWrecks } from './wrecks.ts';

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

/** Numbers the hits, and tells which of them lie on some cells, a bit each. */
function hitFinder(hits: readonly number[]): (cells: readonly number[]) => number {
  const bitAt = new Array<number>(SEA.cells).fill(0);
  hits.forEach((cell, index) => (bitAt[cell] = 1 << index));
  return (cells) => {
    let bits = 0;
    for (const cell of cells) bits |= bitAt[cell] ?? 0;
    return bits;
  };
}

/** Weighs every layout. The total is how well the belief explains the replies. */
export function weighLayouts(
  shots: readonly Shot[],
  afloat: readonly Ship[],
  { trust, spaced, odds }: Belief,
): { total: number; quarries: readonly Readonly<Quarry>[]; odds: Float64Array } {
  const hits = cellsOf(shots, true);
  const misses = cellsOf(shots, false);
  if (hits.length > MOST_HITS) return { total: 0, quarries: [], odds };
  const struck = chartOf(hits);
  const water = chartOf(misses);
  const closed = chartOf(misses.concat(...(spaced ? hits.map((hit) => NEAR[hit] ?? []) : [hits])));
  const quarries = afloat.map((ship) => quarryOf(ship, closed, odds));
  const credits = spaced ? CREDITS.spaced : CREDITS.touching;
  const laid: Hull[] = [];
  let tries = 0;

  const hitsOn = hitFinder(hits);
  const keepsApart = (hull: Hull): boolean =>
    !spaced || hitsOn(hull.surroundings) === hitsOn(hull.cells);

  function leadsOver(hit: number, { ship, leads }: Quarry): Lead[] {
    return (leads[hit] ??= hullsOver(ship, at(hits, hit))
      // Hit all over, it would have been reported sunk.
      .filter((hull) => avoids(hull, water) && !liesWithin(hull, struck) && keepsApart(hull))
      .map((hull) => ({ hull, covers: hitsOn(hull.cells), weight: 0 })));
  }

  function fits(hull: Hull): boolean {
    for (const other of laid) if (clash(hull, other, spaced)) return false;
    return true;
  }

  function complete(weight: number): number {
    for (const { placed, room } of quarries) if (!placed) weight *= room;
    for (const quarry of quarries) if (!quarry.placed) quarry.unhit += weight;
    return weight;
  }

  /** Lays a ship over the last hit left open, so that no layout comes up twice. */
  function extend(weight: number, open: number): number {
    if (open === 0) return complete(weight);
    const hit = 31 - Math.clz32(open);
    const credit = credits[afloat.length - laid.length - 1] ?? 0;
    let total = 0;
    for (const quarry of quarries) {
      if (quarry.placed) continue;
      quarry.placed = true;
      for (const lead of leadsOver(hit, quarry)) {
        const { hull, covers } = lead;
        if (++tries > MOST_TRIES || covers & ~open || !fits(hull)) continue;
        laid.push(hull);
        const share = extend(weight * credit * (odds[hull.id] ?? 0), open ^ covers);
        laid.pop();
        lead.weight += share;
        total += share;
      }
      quarry.placed = false;
    }
    return total;
  }

  let total = 0;
  for (const wrecks of possibleWrecks(shots)) {
    if (!wrecks.every(keepsApart)) continue;
    let weight = trust;
    let open = (1 << hits.length) - 1;
    for (const [index, { id, cells }] of wrecks.entries()) {
      weight *= at(credits, SHIPS.length - index - 1) * (odds[id] ?? 0);
      open ^= hitsOn(cells);
    }
    total += extend(weight, open);
  }
  return { total, quarries, odds };
}
