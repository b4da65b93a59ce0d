// Rivals with a habit: each gives the fleet that it hides in a game, counted from 0.
import { type Random, seededRandom } from '@worldcraft/core';
import { type Placement, shipCells } from '@worldcraft/core/games/battleship';
import {
  allPlacements,
  pickFleet,
  randomFleet,
  SHIPS,
} from '../../../../packages/core/dist/games/battleship/fleet.js';
import { depthOf } from '../../../../packages/core/dist/games/battleship/sea.js';

export type Fleet = readonly Placement[];
export type Rival = (random: Random, seed: string, game: number) => Fleet | Promise<Fleet>;

function keepingTo(allows: (placement: Placement) => boolean): Rival {
  const choices = SHIPS.map((ship) => allPlacements(ship).filter(allows));
  return (random) => pickFleet(random, true, choices);
}

const isOnRim = (cell: number): boolean => depthOf(cell) === 0;

export const uniform =
  (touching: boolean): Rival =>
  (random) =>
    randomFleet(random, touching);
export const alongRim = keepingTo((placement) => shipCells(placement).every(isOnRim));
export const touchingRim = keepingTo((placement) => shipCells(placement).some(isOnRim));
export const offRim = keepingTo((placement) => !shipCells(placement).some(isOnRim));
export const allAcross = keepingTo(({ across }) => across);
export const sameFleet: Rival = (_, seed) => randomFleet(seededRandom(seed), true);

export function changing(first: Rival, games: number, then: Rival): Rival {
  return (random, seed, game) => (game < games ? first : then)(random, seed, game);
}
