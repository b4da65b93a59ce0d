// The master weighs each unhit ship as if it were alone. That shoots well, but on a crowded board it
// is too rough to show as a chance, and it is just there that whole fleets are few enough to count.
import {
  avoids,
  CELLS,
  bitboardOf,
  clash,
  type IndexedPlacement,
  placementsOf,
  liesWithin,
} from '../bots/placements.ts';
import { cellsOf, possibleSunkShips } from '../bots/sunk-ships.ts';
import { SHIPS } from '../fleet.ts';
import { SEA } from '../sea.ts';
import type { BattleshipView } from '../types.ts';

/** The most placements to try: few enough for a review to afford at every shot. */
const MOST_TRIES = 40_000;

const CELL_BITBOARDS = CELLS.map((cell) => bitboardOf([cell]));

export type ShotHistory = Pick<BattleshipView, 'shots' | 'touching'>;

export interface FleetCount {
  /** The fleets that would have given these replies. */
  readonly fleets: number;
  /** By cell, how many of them have a ship afloat there. */
  readonly byCell: Float64Array;
}

/** What is left to place, once the sunk ships are taken to lie in one way. */
export interface Remainder {
  /** For each ship afloat, where it may lie. */
  readonly ships: readonly (readonly IndexedPlacement[])[];
  /** The hits that they must account for. */
  readonly open: readonly number[];
}

export function remaindersOf({ shots, touching }: ShotHistory): Remainder[] {
  const hits = cellsOf(shots, true);
  const [struck, water] = [bitboardOf(hits), bitboardOf(cellsOf(shots, false))];
  const afloat = SHIPS.filter((ship) => !shots.some(({ sunk }) => sunk === ship)).map((ship) =>
    // Hit all over, it would have been reported sunk.
    placementsOf(ship).filter(
      (placement) => avoids(placement, water) && !liesWithin(placement, struck),
    ),
  );
  const clears = (placement: IndexedPlacement, sunkShips: readonly IndexedPlacement[]): boolean =>
    sunkShips.every((sunkShip) => sunkShip === placement || !clash(placement, sunkShip, !touching));
  return possibleSunkShips(shots)
    .filter((sunkShips) => sunkShips.every((sunkShip) => clears(sunkShip, sunkShips)))
    .map((sunkShips) => ({
      ships: afloat.map((placements) =>
        placements.filter((placement) => clears(placement, sunkShips)),
      ),
      open: hits.filter((cell) => !sunkShips.some(({ cells }) => cells.includes(cell))),
    }));
}

/** Counts the fleets that fit, stopping at `enough`. Nothing, if that is too much work. */
export function countFleets(view: ShotHistory, enough = Infinity): FleetCount | undefined {
  const { touching } = view;
  const byCell = new Float64Array(SEA.cells);
  let [fleets, tries] = [0, 0];
  const shouldStop = (): boolean => tries > MOST_TRIES || fleets >= enough;

  const beside = (
    placement: IndexedPlacement,
    placements: readonly IndexedPlacement[],
  ): IndexedPlacement[] => {
    tries += placements.length;
    return placements.filter((other) => !clash(placement, other, !touching));
  };

  const addToCells = ({ cells }: IndexedPlacement, count: number): void => {
    for (const cell of cells) byCell[cell] = (byCell[cell] ?? 0) + count;
  };

  /** Lays a ship over the first open hit, or with none open, the next ship: no fleet comes twice. */
  function lay(ships: readonly (readonly IndexedPlacement[])[], open: readonly number[]): void {
    const [hit] = open;
    if (hit === undefined && ships.length <= 1) {
      fleets += ships[0]?.length ?? 1;
      for (const placement of ships[0] ?? []) addToCells(placement, 1);
      return;
    }
    const target = hit === undefined ? undefined : CELL_BITBOARDS[hit];
    for (const [index, placements] of (hit === undefined ? ships.slice(0, 1) : ships).entries()) {
      const others = ships.toSpliced(index, 1);
      for (const placement of placements) {
        if (shouldStop()) return;
        tries++;
        if (target && avoids(placement, target)) continue;
        const known = fleets;
        lay(
          others.map((each) => beside(placement, each)),
          open.filter((cell) => !placement.cells.includes(cell)),
        );
        addToCells(placement, fleets - known);
      }
    }
  }

  for (const { ships, open } of remaindersOf(view)) lay(ships, open);
  return tries > MOST_TRIES ? undefined : { fleets, byCell };
}
