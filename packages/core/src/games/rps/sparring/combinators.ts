// Tactics that choose among other tactics, or change as the match goes on.
import { at, best, range } from '../../../kit/lists.ts';
import { payoff } from '../throw-cycle.ts';
import { type MatchSoFar, lastResult, mirrored, type Tactic, wrap } from './tactic.ts';

/** Makes a selector: of each round's offers, it picks the one whose source would have won most. */
function selector(
  { theirs, random, size }: MatchSoFar,
  decay: number,
): (offers: readonly number[]) => number {
  let offered: readonly number[] = [];
  let scores: readonly number[] = [];
  return (offers) => {
    const came = theirs.at(-1) ?? 0;
    scores = offered.map(
      (place, index) => (scores[index] ?? 0) * decay + payoff(place, came, size),
    );
    offered = offers;
    const top = Math.max(0, ...scores);
    return top > 0 ? at(offers, scores.indexOf(top)) : random.below(size);
  };
}

/**
 * In the manner of Iocaine Powder: every predictor, of either player and at every rotation, is
 * scored by a selector for each decay, and a last selector chooses among those.
 */
export function meta(predictors: readonly Tactic[], decays: readonly number[]): Tactic {
  return (match) => {
    const sources = [...predictors, ...predictors.map(mirrored)].map((tactic) => tactic(match));
    const selectors = decays.map((decay) => selector(match, decay));
    const topSelector = selector(match, 1);
    return () => {
      const offers: number[] = [];
      for (const next of sources) {
        const place = next();
        for (let rotation = 0; rotation < match.size; rotation++)
          offers.push(wrap(place + rotation, match.size));
      }
      return topSelector(selectors.map((pick) => pick(offers)));
    };
  };
}

/** Plays the throw that most of its tactics choose. */
export function vote(...tactics: readonly Tactic[]): Tactic {
  return (match) => {
    const voters = tactics.map((tactic) => tactic(match));
    return () => {
      const votes = voters.map((next) => wrap(next(), match.size));
      const backing = (place: number): number => votes.filter((each) => each === place).length;
      return match.random.pick(best(range(match.size), backing));
    };
  };
}

/** Gives each tactic `rounds` rounds in turn. The others keep observing. */
export function alternating(rounds: number, ...tactics: readonly Tactic[]): Tactic {
  return (match) => {
    const players = tactics.map((tactic) => tactic(match));
    return () => {
      const places = players.map((next) => next());
      return at(places, Math.floor(match.mine.length / rounds) % places.length);
    };
  };
}

/** Rotates its tactic by a random step whenever it has fallen `patience` rounds behind. */
export function rotatingWhenBehind(patience: number, tactic: Tactic): Tactic {
  return (match) => {
    const next = tactic(match);
    let [behind, rotation] = [0, 0];
    return () => {
      behind = Math.max(0, behind - lastResult(match));
      if (behind >= patience) [behind, rotation] = [0, match.random.below(match.size)];
      return next() + rotation;
    };
  };
}
