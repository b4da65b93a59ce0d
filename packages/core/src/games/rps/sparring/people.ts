// The habits that studies find in people, each in its pure form. Real ones are far noisier.
import { at, best, range } from '../../../kit/lists.ts';
import { type MatchSoFar, lastResult, type Tactic } from './tactic.ts';

/** A habit that goes by the last round, and opens with rock as people tend to. */
function reacting(habit: (mine: number, theirs: number, match: MatchSoFar) => number): Tactic {
  return (match) => () =>
    match.mine.length === 0 ? 0 : habit(at(match.mine, -1), at(match.theirs, -1), match);
}

/** Takes a fixed step in the throw cycle after each result. */
export function stepping(afterWin: number, afterTie: number, afterLoss: number): Tactic {
  return reacting(
    (mine, _, match) => mine + at([afterLoss, afterTie, afterWin], lastResult(match) + 1),
  );
}

export const copying = reacting((_, theirs) => theirs);

export const neverTwice = reacting(
  (mine, _, { random, size }) => mine + 1 + random.below(size - 1),
);

export const winStayLoseShift = reacting((mine, _, match) =>
  lastResult(match) > 0 ? mine : mine + 1 + match.random.below(match.size - 1),
);

/** The throw that it has gone longest without, as if that one were due. */
export const overdue: Tactic = ({ mine, random, size }) => {
  const seen = range(size).fill(0);
  return () => {
    if (mine.length > 0) seen[at(mine, -1)] = mine.length;
    return random.pick(best(range(size), (place) => -at(seen, place)));
  };
};

/** Keeps to one of its habits, and in this share of the rounds drifts to another. */
export function drifting(drift: number, ...habits: readonly Tactic[]): Tactic {
  return (match) => {
    const players = habits.map((habit) => habit(match));
    let current = match.random.below(players.length);
    return () => {
      if (match.random.next() < drift) current = match.random.below(players.length);
      return at(
        players.map((next) => next()),
        current,
      );
    };
  };
}
