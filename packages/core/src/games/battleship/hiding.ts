import type { Random } from '../../kit/random.ts';
import { berths, drawFleet, shipCells, SHIPS } from './fleet.ts';
import { depthOf, isInCorner } from './sea.ts';
import type { Fleet, Placement } from './types.ts';

/**
 * How many times likelier a place is than one in open water. A good shooter comes to the corners
 * and the rim last, and the patrol boat is what it takes longest to find. A stronger leaning would
 * be a habit that a rival could learn.
 */
const LEANINGS = { patrol: { corner: 12, rim: 3 }, others: { corner: 2, rim: 1 } };

function tickets(placement: Placement): Placement[] {
  const { corner, rim } = placement.ship === 'patrol' ? LEANINGS.patrol : LEANINGS.others;
  const cells = shipCells(placement);
  const isAlongRim = cells.every((cell) => depthOf(cell) === 0);
  const count = cells.some((cell) => isInCorner(cell, 1)) ? corner : isAlongRim ? rim : 1;
  return new Array<Placement>(count).fill(placement);
}

let lottery: readonly Fleet[] | undefined;

/** The master's fleet: any legal one can come up, but those that are slow to find do so more. */
export function elusiveFleet(random: Random, touching: boolean): Fleet {
  lottery ??= SHIPS.map((ship) => berths(ship).flatMap(tickets));
  return drawFleet(random, touching, lottery);
}
