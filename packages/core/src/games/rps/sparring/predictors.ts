// Tactics that return the throw they expect of the rival. Rotated by a step, they beat it.
import { at, best, range } from '../../../kit/lists.ts';
import { type MatchSoFar, type Tactic, wrap } from './tactic.ts';

/** Whose past throws a prediction goes by. */
export type Sides = 'theirs' | 'mine' | 'both';

function latest({ mine, theirs }: MatchSoFar, sides: Sides, depth: number): string {
  const tail = (places: readonly number[]): string =>
    depth === 0 ? '' : places.slice(-depth).join('');
  return (sides === 'mine' ? '' : tail(theirs)) + (sides === 'theirs' ? '' : tail(mine));
}

/** The throw that has most often followed the last `depth` rounds. Old counts shrink by `decay`. */
export function markov(sides: Sides, depth: number, decay = 1): Tactic {
  return (match) => {
    const places = range(match.size);
    const table = new Map<string, number[]>();
    let counts: number[] = [];
    return () => {
      const came = match.theirs.at(-1);
      counts.forEach((count, place) => (counts[place] = count * decay + Number(place === came)));
      const context = latest(match, sides, depth);
      counts = table.get(context) ?? places.map(() => 0);
      table.set(context, counts);
      return match.random.pick(best(places, (place) => at(counts, place)));
    };
  };
}

export function commonest(decay = 1): Tactic {
  return markov('theirs', 0, decay);
}

/** The rival's last throw, moved on by the step that it has taken most often. */
export const commonestStep: Tactic = ({ theirs, random, size }) => {
  const counts = range(size).fill(0);
  return () => {
    if (theirs.length < 2) return random.below(size);
    const step = wrap(at(theirs, -1) - at(theirs, -2), size);
    counts[step] = at(counts, step) + 1;
    return at(theirs, -1) + random.pick(best(range(size), (each) => at(counts, each)));
  };
};

/** How far back a history matcher remembers. */
const WINDOW = 1500;

/** What the rival threw after the longest earlier match of the latest rounds, up to `longest`. */
export function history(sides: Sides, longest: number): Tactic {
  return ({ mine, theirs, random, size }) => {
    const same = (a: number, b: number): boolean =>
      (sides === 'mine' || theirs[a] === theirs[b]) && (sides === 'theirs' || mine[a] === mine[b]);
    return () => {
      const last = theirs.length - 1;
      let found = { length: 0, place: random.below(size) };
      for (let end = last - 1; end >= Math.max(0, last - WINDOW) && found.length < longest; end--) {
        let length = 0;
        while (length < longest && length <= end && same(end - length, last - length)) length++;
        if (length > found.length) found = { length, place: at(theirs, end + 1) };
      }
      return found.place;
    };
  };
}
