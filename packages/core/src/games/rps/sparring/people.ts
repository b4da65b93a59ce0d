// The habits that studies find in people, each in its pure form. Real ones are far noisier.
import { at, best, range } from '../../../kit/lists.ts';
import { type Bout, lastResult, type Tactic } from './tactic.ts';

/** A habit that goes by the last round, and opens with rock as people tend to. */
function reacting(habit: (mine: number, theirs: number, bout: Bout) => number): Tactic {
  return (bout) => () =>
    bout.mine.length === 0 ? 0 : habit(at(bout.mine, -1), at(bout.theirs, -1), bout);
}

/** Takes a fixed step round the wheel after each result. */
export function stepping(afterWin: number, afterTie: number, afterLoss: number): Tactic {
  return reacting(
    (mine, _, bout) => mine + at([afterLoss, afterTie, afterWin], lastResult(bout) + 1),
  );
}

export const copying = reacting((_, theirs) => theirs);

export const neverTwice = reacting(
  (mine, _, { random, size }) => mine + 1 + random.below(size - 1),
);

export const winStayLoseShift = reacting((mine, _, bout) =>
  lastResult(bout) > 0 ? mine : mine + 1 + bout.random.below(bout.size - 1),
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
export function moody(drift: number, ...habits: readonly Tactic[]): Tactic {
  return (bout) => {
    const moods = habits.map((habit) => habit(bout));
    let mood = bout.random.below(moods.length);
    return () => {
      if (bout.random.next() < drift) mood = bout.random.below(moods.length);
      return at(
        moods.map((next) => next()),
        mood,
      );
    };
  };
}
