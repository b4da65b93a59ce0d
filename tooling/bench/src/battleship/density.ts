// The baseline: a shooter that counts each ship's placements, and learns nothing.
import type { Bot, Random } from '@worldcraft/core';
import type { BattleshipTypes, BattleshipView } from '@worldcraft/core/games/battleship';
import {
  CELLS,
  PLACEMENTS,
} from '../../../../packages/core/dist/games/battleship/bots/placements.js';
import { sunkHypotheses } from '../../../../packages/core/dist/games/battleship/bots/sunk-ships.js';
import { best } from '../../../../packages/core/dist/kit/lists.js';

/** How much more a placement counts for each open hit that it would explain. */
const HIT_WEIGHT = 100;

/** For each cell, the weight of all the ways in which a ship afloat could lie over it. */
function density(view: BattleshipView): Float64Array {
  const weights = new Float64Array(CELLS.length);
  const sunk = view.shots.flatMap((shot) => shot.sunk ?? []);
  const afloat = PLACEMENTS.filter(({ ship }) => !sunk.includes(ship));
  for (const { open, barred } of sunkHypotheses(view)) {
    const isBarred = CELLS.map((cell) => barred.has(cell));
    const hitsOn = (cells: readonly number[]): number =>
      open.size === 0 ? 0 : cells.filter((cell) => open.has(cell)).length;

    for (const { cells, surroundings } of afloat) {
      if (cells.some((cell) => isBarred[cell])) continue;
      const hits = hitsOn(cells);
      if (!view.touching && hitsOn(surroundings) > hits) continue;
      const weight = HIT_WEIGHT ** hits;
      for (const cell of cells) weights[cell] = (weights[cell] ?? 0) + weight;
    }
  }
  return weights;
}

export function densityShooter(random: Random): Bot<BattleshipTypes> {
  return {
    move(view) {
      const weights = density(view);
      for (const { cell } of view.shots) weights[cell] = -1;
      const cell = random.pick(best(CELLS, (each) => weights[each] ?? 0));
      return Promise.resolve({ kind: 'shot', cell });
    },
  };
}
