// The master weighs each unhit ship as if it were alone. That shoots well, but on a crowded board it
// is too rough to show as a chance, and it is just there that whole fleets are few enough to count.
import { avoids, CELLS, chartOf, clash, type Hull, hullsOf, liesWithin } from '../bots/hulls.ts';
import { cellsOf, possibleWrecks } from '../bots/wrecks.ts';
import { SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { BattleshipView } from '../types.ts';

/** The most hulls to try: few enough for a review to afford at every shot. */
const MOST_TRIES = 40_000;

const CHARTS = CELLS.map((cell) => chartOf([cell]));

export type Shooting = Pick<BattleshipView, 'shots' | 'touching'>;

export interface Census {
  /** The fleets that would have given these replies. */
  readonly fleets: number;
  /** By cell, how many of them have a ship afloat there. */
  readonly over: Float64Array;
}

/** What is left to place, once the wrecks are taken to lie in one way. */
export interface Scene {
  /** For each ship afloat, where it may lie. */
  readonly ships: readonly (readonly Hull[])[];
  /** The hits that they must account for. */
  readonly open: readonly number[];
}

export function scenesOf({ shots, touching }: Shooting): Scene[] {
  const hits = cellsOf(shots, true);
  const [struck, water] = [chartOf(hits), chartOf(cellsOf(shots, false))];
  const afloat = SHIPS.filter((ship) => !shots.some(({ sunk }) => sunk === ship)).map((ship) =>
    // Hit all over, it would have been reported sunk.
    hullsOf(ship).filter((hull) => avoids(hull, water) && !liesWithin(hull, struck)),
  );
  const clears = (hull: Hull, wrecks: readonly Hull[]): boolean =>
    wrecks.every((wreck) => wreck === hull || !clash(hull, wreck, !touching));
  return possibleWrecks(shots)
    .filter((wrecks) => wrecks.every((wreck) => clears(wreck, wrecks)))
    .map((wrecks) => ({
      ships: afloat.map((hulls) => hulls.filter((hull) => clears(hull, wrecks))),
      open: hits.filter((cell) => !wrecks.some(({ cells }) => cells.includes(cell))),
    }));
}

/** Counts the fleets that fit, stopping at `enough`. Nothing, if that is too much work. */
export function censusOf(view: Shooting, enough = Infinity): Census | undefined {
  const { touching } = view;
  const over = new Float64Array(SEA.cells);
  let [fleets, tries] = [0, 0];
  const isSpent = (): boolean => tries > MOST_TRIES || fleets >= enough;

  const beside = (hull: Hull, hulls: readonly Hull[]): Hull[] => {
    tries += hulls.length;
    return hulls.filter((other) => !clash(hull, other, !touching));
  };

  const credit = ({ cells }: Hull, count: number): void => {
    for (const cell of cells) over[cell] = (over[cell] ?? 0) + count;
  };

  /** Lays a ship over the first open hit, or with none open, the next ship: no fleet comes twice. */
  function lay(ships: readonly (readonly Hull[])[], open: readonly number[]): void {
    const [hit] = open;
    if (hit === undefined && ships.length <= 1) {
      fleets += ships[0]?.length ?? 1;
      for (const hull of ships[0] ?? []) credit(hull, 1);
      return;
    }
    const target = hit === undefined ? undefined : CHARTS[hit];
    for (const [index, hulls] of (hit === undefined ? ships.slice(0, 1) : ships).entries()) {
      const others = ships.toSpliced(index, 1);
      for (const hull of hulls) {
        if (isSpent()) return;
        tries++;
        if (target && avoids(hull, target)) continue;
        const known = fleets;
        lay(
          others.map((each) => beside(hull, each)),
          open.filter((cell) => !hull.cells.includes(cell)),
        );
        credit(hull, fleets - known);
      }
    }
  }

  for (const { ships, open } of scenesOf(view)) lay(ships, open);
  return tries > MOST_TRIES ? undefined : { fleets, over };
}
