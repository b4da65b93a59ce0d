import { at } from '../../../kit/lists.ts';
import type { Random } from '../../../kit/random.ts';
import { rivalOf } from '../../../kit/seats.ts';
import type { RpsView, Throw } from '../types.ts';
import { payoff, WHEELS } from '../wheel.ts';

/** A match so far from a sparring partner's side, as places on the wheel. The lists grow. */
export interface Bout {
  readonly size: number;
  readonly random: Random;
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
}

/**
 * Makes what gives a place for each round of a bout. That is called once a round, so it can keep up
 * by looking at the last round alone. Places past the end of the wheel go round again.
 */
export type Tactic = (bout: Bout) => () => number;

export function wrap(place: number, size: number): number {
  return ((place % size) + size) % size;
}

/** 1 if the last round was won, -1 if it was lost, and otherwise 0. */
export function lastResult({ mine, theirs, size }: Bout): number {
  return payoff(mine.at(-1) ?? 0, theirs.at(-1) ?? 0, size);
}

export const uniform: Tactic =
  ({ random, size }) =>
  () =>
    random.below(size);

/** Follows a tactic in this share of the rounds, and throws at random in the rest. */
export function noisy(share: number, tactic: Tactic): Tactic {
  return (bout) => {
    const next = tactic(bout);
    return () => {
      const place = next();
      return bout.random.next() < share ? place : bout.random.below(bout.size);
    };
  };
}

/** Throws so many steps up the wheel from what a tactic gives. One step beats it. */
export function turned(steps: number, tactic: Tactic): Tactic {
  return (bout) => {
    const next = tactic(bout);
    return () => next() + steps;
  };
}

/** What the rival would get from a tactic in its own seat. */
export function mirrored(tactic: Tactic): Tactic {
  return (bout) => tactic({ ...bout, mine: bout.theirs, theirs: bout.mine });
}

/** Plays a tactic through one match, from either seat, catching up with any rounds it has missed. */
export function playing(tactic: Tactic, random: Random): (view: RpsView) => Throw {
  const mine: number[] = [];
  const theirs: number[] = [];
  let next: (() => number) | undefined;
  let place = 0;
  return ({ variant, rounds, seat }) => {
    const wheel = WHEELS[variant];
    if (!next) {
      next = tactic({ size: wheel.length, random, mine, theirs });
      place = next();
    }
    for (const { throws } of rounds.slice(mine.length)) {
      mine.push(wheel.indexOf(throws[seat]));
      theirs.push(wheel.indexOf(throws[rivalOf(seat)]));
      place = next();
    }
    return at(wheel, wrap(place, wheel.length));
  };
}
