import { at } from '../../../kit/lists.ts';
import { SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { BattleshipView, Ship } from '../types.ts';
import { Evidence } from './evidence.ts';
import { type Hull, HULLS } from './hulls.ts';
import { type Belief, Weighing } from './layouts.ts';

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
  readonly wounded: Float64Array;
  /** For each ship afloat, in the fleet's order. */
  readonly unhit: readonly Unhit[];
}

export const NO_HABIT: Belief = {
  trust: 1,
  spaced: false,
  odds: new Float64Array(HULLS.length).fill(1),
};

/** Makes blank boards. They share a buffer, since getting one takes longer than filling a board. */
function boards(count: number): (index: number) => Float64Array {
  const bytes = SEA.cells * Float64Array.BYTES_PER_ELEMENT;
  const buffer = new ArrayBuffer(count * bytes);
  return (index) => new Float64Array(buffer, index * bytes, SEA.cells);
}

function warm(chances: Float64Array, { cell, step, end }: Hull, chance: number): void {
  for (let part = cell; part < end; part += step) chances[part] = (chances[part] ?? 0) + chance;
}

/** Where the ships afloat are likely to be. It is 0 all over if no fleet fits the replies. */
export function heatOf(
  { shots, touching }: Pick<BattleshipView, 'shots' | 'touching'>,
  beliefs: readonly Belief[] = [NO_HABIT],
): Heat {
  const evidence = new Evidence(shots);
  const afloat = SHIPS.filter((ship) => !shots.some(({ sunk }) => sunk === ship));
  const weighings = beliefs
    .map(
      ({ trust, spaced, odds }) =>
        new Weighing(evidence, afloat, { trust, spaced: spaced || !touching, odds }),
    )
    .filter(({ total }) => total > 0);
  const total = weighings.reduce((sum, weighing) => sum + weighing.total, 0);

  const board = boards(afloat.length + 1);
  const wounded = board(afloat.length);
  const unhit = afloat.map((ship, index) => {
    const chances = board(index);
    let places = 0;
    for (const { quarries, odds } of weighings) {
      const quarry = at(quarries, index);
      const share = quarry.unhit / quarry.room / total;
      for (const hull of quarry.hideouts) warm(chances, hull, share * (odds[hull.id] ?? 0));
      for (const leads of quarry.leads) {
        if (leads) for (const { hull, weight } of leads) warm(wounded, hull, weight / total);
      }
      places = Math.max(places, quarry.hideouts.length);
    }
    return { ship, places, chances };
  });
  return { wounded, unhit };
}
