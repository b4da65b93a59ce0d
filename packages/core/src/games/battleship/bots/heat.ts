import { at } from '../../../kit/lists.ts';
import { SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { BattleshipView, Ship } from '../types.ts';
import { Evidence } from './evidence.ts';
import { type IndexedPlacement, PLACEMENTS } from './placements.ts';
import { type Belief, LayoutCounter } from './layouts.ts';

/** Where a ship afloat may be lying without having been hit. */
export interface Unhit {
  readonly ship: Ship;
  /** How many such places it has left. */
  readonly places: number;
  readonly chances: Float64Array;
}

/** Chances by cell. Their sum on a cell is the chance that a ship afloat lies there. */
export interface Heat {
  /** That a ship which has been hit lies there. */
  readonly damaged: Float64Array;
  /** For each ship afloat, in the fleet's order. */
  readonly unhit: readonly Unhit[];
}

export const NO_HABIT: Belief = {
  trust: 1,
  spaced: false,
  odds: new Float64Array(PLACEMENTS.length).fill(1),
};

/** Makes blank boards. They share a buffer, since getting one takes longer than filling a board. */
function boards(count: number): (index: number) => Float64Array {
  const bytes = SEA.cells * Float64Array.BYTES_PER_ELEMENT;
  const buffer = new ArrayBuffer(count * bytes);
  return (index) => new Float64Array(buffer, index * bytes, SEA.cells);
}

function addChance(
  chances: Float64Array,
  { cell, step, end }: IndexedPlacement,
  chance: number,
): void {
  for (let part = cell; part < end; part += step) chances[part] = (chances[part] ?? 0) + chance;
}

/** Where the ships afloat are likely to be. It is 0 all over if no fleet fits the replies. */
export function heatOf(
  { shots, touching }: Pick<BattleshipView, 'shots' | 'touching'>,
  beliefs: readonly Belief[] = [NO_HABIT],
): Heat {
  const evidence = new Evidence(shots);
  const afloat = SHIPS.filter((ship) => !shots.some(({ sunk }) => sunk === ship));
  const counters = beliefs
    .map(
      ({ trust, spaced, odds }) =>
        new LayoutCounter(evidence, afloat, { trust, spaced: spaced || !touching, odds }),
    )
    .filter(({ total }) => total > 0);
  const total = counters.reduce((sum, counter) => sum + counter.total, 0);

  const board = boards(afloat.length + 1);
  const damaged = board(afloat.length);
  const unhit = afloat.map((ship, index) => {
    const chances = board(index);
    let places = 0;
    for (const { ships, odds } of counters) {
      const afloatShip = at(ships, index);
      const share = afloatShip.unhit / afloatShip.unhitOdds / total;
      for (const placement of afloatShip.unhitPlacements)
        addChance(chances, placement, share * (odds[placement.id] ?? 0));
      for (const hitPlacements of afloatShip.hitPlacements) {
        if (hitPlacements)
          for (const { placement, weight } of hitPlacements)
            addChance(damaged, placement, weight / total);
      }
      places = Math.max(places, afloatShip.unhitPlacements.length);
    }
    return { ship, places, chances };
  });
  return { damaged, unhit };
}
