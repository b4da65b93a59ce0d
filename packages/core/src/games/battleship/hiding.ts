import type { Random } from '../../kit/random.ts';
import { allPlacements, pickFleet, shipCells, SHIPS } from './fleet.ts';
import { depthOf, isInCorner } from './sea.ts';
import type { Fleet, Placement } from './types.ts';

/**
 * How many times likelier a placement is than one away from the edges. A good shooter reaches the
 * corners and the edges last, and the patrol boat takes longest to find. A stronger bias would be a
 * habit that a rival could learn.
 */
const BIASES = { patrol: { corner: 12, edge: 3 }, others: { corner: 2, edge: 1 } };

function weightedCopies(placement: Placement): Placement[] {
  const { corner, edge } = placement.ship === 'patrol' ? BIASES.patrol : BIASES.others;
  const cells = shipCells(placement);
  const isAlongEdge = cells.every((cell) => depthOf(cell) === 0);
  const count = cells.some((cell) => isInCorner(cell, 1)) ? corner : isAlongEdge ? edge : 1;
  return new Array<Placement>(count).fill(placement);
}

let weightedChoices: readonly Fleet[] | undefined;

/** The master's fleet: any legal one can come up, but those that are slow to find do so more. */
export function elusiveFleet(random: Random, touching: boolean): Fleet {
  weightedChoices ??= SHIPS.map((ship) => allPlacements(ship).flatMap(weightedCopies));
  return pickFleet(random, touching, weightedChoices);
}
