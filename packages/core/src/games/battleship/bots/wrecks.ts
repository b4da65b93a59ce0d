import { SHIPS } from '../fleet.ts';
import type { BattleshipView, Fleet, Shot } from '../types.ts';
import { chartOf, clash, type Hull, hullsOver, liesWithin } from './hulls.ts';

/** One way in which the sunk ships may lie, and what follows from it. */
export interface Reading {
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
export function possibleWrecks(shots: readonly Shot[]): Hull[][] {
  let wrecks: Hull[][] = [[]];
  // Going by ship and not by shot bounds the work, however often a rival claims the same sinking.
  for (const ship of SHIPS) {
    const turn = shots.findIndex(({ sunk }) => sunk === ship);
    const sinking = shots[turn];
    if (!sinking) continue;
    const struck = chartOf(cellsOf(shots.slice(0, turn + 1), true));
    const hulls = hullsOver(ship, sinking.cell).filter((hull) => liesWithin(hull, struck));
    const extended: Hull[][] = [];
    for (const others of wrecks) {
      for (const hull of hulls) {
        if (!others.some((other) => clash(hull, other, false))) extended.push([...others, hull]);
      }
    }
    wrecks = extended;
  }
  return wrecks;
}

/**
 * The ways in which the ships sunk so far may lie, each in the fleet's order. That is one empty
 * fleet before the first sinking, and none at all if the hits cannot account for the sinkings.
 */
export function sunkFleets(shots: readonly Shot[]): Fleet[] {
  return possibleWrecks(shots).map((wrecks) =>
    wrecks.map(({ ship, cell, across }) => ({ ship, cell, across })),
  );
}

export function readings({ shots, touching }: BattleshipView): Reading[] {
  const hits = cellsOf(shots, true);
  const misses = cellsOf(shots, false);
  return possibleWrecks(shots).map((wrecks) => {
    const sunk = wrecks.flatMap(({ cells }) => cells);
    const taken = touching ? sunk : wrecks.flatMap(({ surroundings }) => surroundings);
    return {
      open: new Set(hits.filter((cell) => !sunk.includes(cell))),
      barred: new Set([...misses, ...taken]),
    };
  });
}
