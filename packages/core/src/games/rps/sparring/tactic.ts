import { at } from '../../../kit/lists.ts';
import type { Random } from '../../../kit/random.ts';
import { rivalOf } from '../../../kit/seats.ts';
import type { RpsView, Throw } from '../types.ts';
import { payoff, THROW_CYCLES } from '../throw-cycle.ts';

/** A match so far from a sparring partner's side, as places in the throw cycle. The lists grow. */
export interface MatchSoFar {
  readonly size: number;
  readonly random: Random;
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
}

/**
 * Makes a function that returns each round's place. It is called once a round, so it need look only
 * at the last one. Places past the end of the cycle wrap round.
 */
export type Tactic = (match: MatchSoFar) => () => number;

export function wrap(place: number, size: number): number {
  return ((place % size) + size) % size;
}

/** 1 if the last round was won, -1 if it was lost, and otherwise 0. */
export function lastResult({ mine, theirs, size }: MatchSoFar): number {
  return payoff(mine.at(-1) ?? 0, theirs.at(-1) ?? 0, size);
}

export const uniform: Tactic =
  ({ random, size }) =>
  () =>
    random.below(size);

/** Follows a tactic in this share of the rounds, and throws at random in the rest. */
export function noisy(share: number, tactic: Tactic): Tactic {
  return (match) => {
    const next = tactic(match);
    return () => {
      const place = next();
      return match.random.next() < share ? place : match.random.below(match.size);
    };
  };
}

/** Throws some steps after what a tactic returns. One step beats it. */
export function rotated(steps: number, tactic: Tactic): Tactic {
  return (match) => {
    const next = tactic(match);
    return () => next() + steps;
  };
}

/** What the rival would get from a tactic in its own seat. */
export function mirrored(tactic: Tactic): Tactic {
  return (match) => tactic({ ...match, mine: match.theirs, theirs: match.mine });
}

/** Plays a tactic through one match, from either seat, catching up with any rounds it has missed. */
export function playerOf(tactic: Tactic, random: Random): (view: RpsView) => Throw {
  const mine: number[] = [];
  const theirs: number[] = [];
  let next: (() => number) | undefined;
  let place = 0;
  return ({ variant, rounds, seat }) => {
    const cycle = THROW_CYCLES[variant];
    if (!next) {
      next = tactic({ size: cycle.length, random, mine, theirs });
      place = next();
    }
    for (const { throws } of rounds.slice(mine.length)) {
      mine.push(cycle.indexOf(throws[seat]));
      theirs.push(cycle.indexOf(throws[rivalOf(seat)]));
      place = next();
    }
    return at(cycle, wrap(place, cycle.length));
  };
}
