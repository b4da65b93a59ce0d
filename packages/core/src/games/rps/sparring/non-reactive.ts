// Tactics that take no notice of the rival.
import { at, best, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import type { Tactic } from './tactic.ts';

export function cycle(...places: readonly number[]): Tactic {
  return ({ mine }) =>
    () =>
      at(places, mine.length % places.length);
}

export const rotation: Tactic =
  ({ mine }) =>
  () =>
    mine.length;

/** A favourite throw that changes every so many rounds. */
export function favourite(rounds: number): Tactic {
  return ({ mine, random, size }) => {
    let place = 0;
    return () => {
      if (mine.length % rounds === 0) place = random.below(size);
      return place;
    };
  };
}

/** The same random-looking throws in every match, starting again after `period` of them. */
export function script(period: number): Tactic {
  return ({ mine, size }) => {
    let source = seededRandom('script');
    return () => {
      if (mine.length % period === 0) source = seededRandom('script');
      return source.below(size);
    };
  };
}

/** The letters of a text, over and over. */
export function spelling(text: string): Tactic {
  return cycle(...range(text.length).map((index) => text.charCodeAt(index)));
}

/** The digits of 1, 2, 3 and so on, in base 3 or 5. */
export const counting: Tactic = ({ size }) => {
  let count = 0;
  let digits: number[] = [];
  return () => {
    if (digits.length === 0) digits = Array.from((++count).toString(size), Number);
    return digits.shift() ?? 0;
  };
};

/** One of the throws that it has made least. */
export const evenHanded: Tactic = ({ mine, random, size }) => {
  const counts = range(size).fill(0);
  return () => {
    const last = mine.at(-1);
    if (last !== undefined) counts[last] = at(counts, last) + 1;
    return random.pick(best(range(size), (place) => -at(counts, place)));
  };
};
