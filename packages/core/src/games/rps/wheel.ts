// The throws as places on a wheel, where each beats those in the half turn behind it. A habit such
// as "step up after a loss" is then the same number whichever throw it starts from.
import type { Throw, Variant } from './types.ts';

export const WHEELS: Readonly<Record<Variant, readonly Throw[]>> = {
  classic: ['rock', 'paper', 'scissors'],
  'lizard-spock': ['rock', 'spock', 'paper', 'lizard', 'scissors'],
};

/** How many steps up the wheel lead from one place to another. */
export function steps(from: number, to: number, size: number): number {
  // The sign bit stands in for a branch, which would be guessed wrongly half of the time.
  return to - from + (size & ((to - from) >> 31));
}

/** 1 for a win, -1 for a loss and 0 for a tie. */
export function payoff(thrown: number, faced: number, size: number): number {
  const lead = steps(faced, thrown, size);
  return lead === 0 ? 0 : 2 * lead < size ? 1 : -1;
}

/** What a throw wins on average against these odds of each place. */
export function worth(thrown: number, odds: Float64Array): number {
  const size = odds.length;
  let net = 0;
  for (let lead = 1; 2 * lead < size; lead++) {
    net += (odds[steps(lead, thrown, size)] ?? 0) - (odds[steps(size - lead, thrown, size)] ?? 0);
  }
  return net;
}

/** The first of the throws that are worth most against these odds. */
export function bestReply(odds: Float64Array): number {
  let reply = 0;
  let most = -Infinity;
  for (let thrown = 0; thrown < odds.length; thrown++) {
    const net = worth(thrown, odds);
    if (net > most) {
      most = net;
      reply = thrown;
    }
  }
  return reply;
}
