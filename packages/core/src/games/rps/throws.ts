import type { Throw, Variant } from './types.ts';

export const THROWS: Readonly<Record<Variant, readonly Throw[]>> = {
  classic: ['rock', 'paper', 'scissors'],
  'lizard-spock': ['rock', 'paper', 'scissors', 'lizard', 'spock'],
};

const BEATEN: Readonly<Record<Throw, readonly Throw[]>> = {
  rock: ['scissors', 'lizard'],
  paper: ['rock', 'spock'],
  scissors: ['paper', 'lizard'],
  lizard: ['spock', 'paper'],
  spock: ['scissors', 'rock'],
};

/** Whether the first throw wins against the second. */
export function beats(winner: Throw, loser: Throw): boolean {
  return BEATEN[winner].includes(loser);
}
