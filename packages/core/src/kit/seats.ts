import type { Random } from './random.ts';

/** Seat 0 is "me", or online whoever invited. The computer, when it plays, sits in seat 1. */
export type Seat = 0 | 1;

/** How a game ended for one seat. */
export type SeatResult = 'win' | 'loss' | 'draw';

/** A result for each seat of the game. */
export type Outcome = readonly SeatResult[];

/** Both seats, lowest first. */
export const SEATS: readonly Seat[] = [0, 1];
export const DRAW: Outcome = ['draw', 'draw'];

/** The other seat. */
export function rivalOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Two values by seat, with that of one seat first. */
export function ownFirst<T>(values: readonly T[], seat: Seat = 0): readonly T[] {
  return seat === 0 ? values : values.toReversed();
}

export function wonBy(seat: Seat): Outcome {
  return seat === 0 ? ['win', 'loss'] : ['loss', 'win'];
}

export type First = 'me' | 'rival' | 'random';

export function drawFirst(first: First, random: Random): Seat {
  if (first === 'random') return random.pick(SEATS);
  return first === 'me' ? 0 : 1;
}

/** Who starts the next game, given who started this one. */
export function alternate(started: Seat): First {
  return started === 0 ? 'rival' : 'me';
}
