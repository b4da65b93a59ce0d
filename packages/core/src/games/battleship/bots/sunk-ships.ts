import { SHIPS } from '../fleet.ts';
import type { BattleshipView, Fleet, Shot } from '../types.ts';
import {
  bitboardOf,
  clash,
  type IndexedPlacement,
  placementsOver,
  liesWithin,
} from './placements.ts';

/** One way in which the sunk ships may lie, and what follows from it. */
export interface SunkHypothesis {
  /** The hits that belong to ships still afloat. */
  readonly open: ReadonlySet<number>;
  /** The cells on which no ship afloat can lie. */
  readonly barred: ReadonlySet<number>;
}

/** The cells of the hits, or of the misses. */
export function cellsOf(shots: readonly Shot[], hit: boolean): number[] {
  const cells: number[] = [];
  for (const shot of shots) if (shot.hit === hit) cells.push(shot.cell);
  return cells;
}

/** A sinking names the ship but not its cells, so among touching ships several answers may fit. */
export function possibleSunkShips(shots: readonly Shot[]): IndexedPlacement[][] {
  let sunkShips: IndexedPlacement[][] = [[]];
  // Going by ship and not by shot bounds the work, however often a rival claims the same sinking.
  for (const ship of SHIPS) {
    const turn = shots.findIndex(({ sunk }) => sunk === ship);
    const sinking = shots[turn];
    if (!sinking) continue;
    const hitCells = bitboardOf(cellsOf(shots.slice(0, turn + 1), true));
    const placements = placementsOver(ship, sinking.cell).filter((placement) =>
      liesWithin(placement, hitCells),
    );
    const extended: IndexedPlacement[][] = [];
    for (const others of sunkShips) {
      for (const placement of placements) {
        if (!others.some((other) => clash(placement, other, false)))
          extended.push([...others, placement]);
      }
    }
    sunkShips = extended;
  }
  return sunkShips;
}

/**
 * The ways in which the ships sunk so far may lie, each in the fleet's order. That is one empty
 * fleet before the first sinking, and none at all if the hits cannot account for the sinkings.
 */
export function sunkFleets(shots: readonly Shot[]): Fleet[] {
  return possibleSunkShips(shots).map((sunkShips) =>
    sunkShips.map(({ ship, cell, across }) => ({ ship, cell, across })),
  );
}

export function sunkHypotheses({ shots, touching }: BattleshipView): SunkHypothesis[] {
  const hits = cellsOf(shots, true);
  const misses = cellsOf(shots, false);
  return possibleSunkShips(shots).map((sunkShips) => {
    const sunk = sunkShips.flatMap(({ cells }) => cells);
    const taken = touching ? sunk : sunkShips.flatMap(({ surroundings }) => surroundings);
    return {
      open: new Set(hits.filter((cell) => !sunk.includes(cell))),
      barred: new Set([...misses, ...taken]),
    };
  });
}
