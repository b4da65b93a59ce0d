// Tactics that choose among other tactics, or change as the match goes on.
import { at, best, range } from '../../../kit/lists.ts';
import { payoff } from '../wheel.ts';
import { type Bout, lastResult, mirrored, type Tactic, wrap } from './tactic.ts';

/** Makes what picks, from each round's offers, the one whose source would have won most. */
function judge(
  { theirs, random, size }: Bout,
  fade: number,
): (offers: readonly number[]) => number {
  let offered: readonly number[] = [];
  let scores: readonly number[] = [];
  return (offers) => {
    const came = theirs.at(-1) ?? 0;
    scores = offered.map((place, index) => (scores[index] ?? 0) * fade + payoff(place, came, size));
    offered = offers;
    const top = Math.max(0, ...scores);
    return top > 0 ? at(offers, scores.indexOf(top)) : random.below(size);
  };
}

/**
 * In the manner of Iocaine Powder: every predictor, of either player and at every turn of the wheel,
 * is judged with each length of memory, and then the judges are judged.
 */
export function meta(predictors: readonly Tactic[], fades: readonly number[]): Tactic {
  return (bout) => {
    const sources = [...predictors, ...predictors.map(mirrored)].map((tactic) => tactic(bout));
    const judges = fades.map((fade) => judge(bout, fade));
    const chief = judge(bout, 1);
    return () => {
      const offers: number[] = [];
      for (const next of sources) {
        const place = next();
        for (let turn = 0; turn < bout.size; turn++) offers.push(wrap(place + turn, bout.size));
      }
      return chief(judges.map((pick) => pick(offers)));
    };
  };
}

/** Goes with the most of its tactics. */
export function vote(...tactics: readonly Tactic[]): Tactic {
  return (bout) => {
    const voters = tactics.map((tactic) => tactic(bout));
    return () => {
      const votes = voters.map((next) => wrap(next(), bout.size));
      const backing = (place: number): number => votes.filter((each) => each === place).length;
      return bout.random.pick(best(range(bout.size), backing));
    };
  };
}

/** Gives each tactic so many rounds in turn. Those that wait keep watching. */
export function shifts(rounds: number, ...tactics: readonly Tactic[]): Tactic {
  return (bout) => {
    const crew = tactics.map((tactic) => tactic(bout));
    return () => {
      const places = crew.map((next) => next());
      return at(places, Math.floor(bout.mine.length / rounds) % places.length);
    };
  };
}

/** Turns its tactic to a new angle whenever it has fallen so many rounds behind. */
export function restless(patience: number, tactic: Tactic): Tactic {
  return (bout) => {
    const next = tactic(bout);
    let [behind, turn] = [0, 0];
    return () => {
      behind = Math.max(0, behind - lastResult(bout));
      if (behind >= patience) [behind, turn] = [0, bout.random.below(bout.size)];
      return next() + turn;
    };
  };
}
