// The throws as places in a cycle, where each beats the half of the others just before it. A habit
// such as "step up after a loss" is then the same number whichever throw it starts from.
import type { Throw, Variant } from './types.ts';

export const THROW_CYCLES: Readonly<Record<Variant, readonly Throw[]>> = {
  classic: ['rock', 'paper', 'scissors'],
  'lizard-spock': ['rock', 'spock', 'paper', 'lizard', 'scissors'],
};

/** How many steps forward lead from one place to another. */
export function steps(from: number, to: number, size: number): number {
  // The sign bit replaces a branch, which would be mispredicted half of the time.
  return to - from + (size & ((to - from) >> 31));
}

/** 1 for a win, -1 for a loss and 0 for a tie. */
export function payoff(thrown: number, faced: number, size: number): number {
  const lead = steps(faced, thrown, size);
  return lead === 0 ? 0 : 2 * lead < size ? 1 : -1;
}

/** A throw's expected payoff against these probabilities of each place. */
export function expectedPayoff(thrown: number, odds: Float64Array): number {
  const size = odds.length;
  let net = 0;
  for (let lead = 1; 2 * lead < size; lead++) {
    net += (odds[steps(lead, thrown, size)] ?? 0) - (odds[steps(size - lead, thrown, size)] ?? 0);
  }
  return net;
}

/** The first of the throws with the highest expected payoff. */
export function bestReply(odds: Float64Array): number {
  let reply = 0;
  let most = -Infinity;
  for (let thrown = 0; thrown < odds.length; thrown++) {
    const net = expectedPayoff(thrown, odds);
    if (net > most) {
      most = net;
      reply = thrown;
    }
  }
  return reply;
}
