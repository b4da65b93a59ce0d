import { argmax } from '../learning/numbers.ts';
import { payoff } from '../throw-cycle.ts';
import type { Adviser } from './adviser.ts';
import { PredictorSet } from './predictor-set.ts';

/** Each selector's decay a round, for memories from five rounds to a long match. */
const SELECTOR_DECAYS = [0.8, 0.95, 0.99, 0.9995];
/** The same, for the scores of the selectors themselves. */
const SELECTOR_SCORE_DECAY = 0.995;

/**
 * Scores every predictor's guess, at every rotation, as if it had been played. Each selector picks
 * its best, and the best selector is followed if it is ahead.
 */
export class Ensemble implements Adviser {
  readonly predictors: PredictorSet;
  /** The throw of each selector. */
  readonly picks = SELECTOR_DECAYS.map(() => 0);
  readonly #size: number;
  readonly #selectorScores = new Float64Array(SELECTOR_DECAYS.length);
  /** By selector, then by guess and rotation. */
  readonly #scores: readonly Float64Array[];
  /** The last round's payoff for each guess at each rotation. */
  readonly #payoffs: Float64Array;
  /** The payoff of each place, listed twice so that a rotated guess needs no modulo. */
  readonly #results: Float64Array;

  constructor(size: number) {
    this.predictors = new PredictorSet(size);
    this.#size = size;
    this.#payoffs = new Float64Array(this.predictors.guesses.length * size);
    this.#results = new Float64Array(2 * size);
    this.#scores = SELECTOR_DECAYS.map(() => this.#payoffs.slice());
  }

  /** The throw of the best selector. */
  choice(): number {
    return this.picks[argmax(this.#selectorScores)] ?? 0;
  }

  rate(thrown: number): number {
    return Number(thrown === this.choice() && Math.max(...this.#selectorScores) > 0);
  }

  observe(theirs: number, mine: number): void {
    const size = this.#size;
    const { guesses } = this.predictors;
    const results = this.#results;
    for (let place = 0; place < size; place++) {
      results[place] = results[place + size] = payoff(place, theirs, size);
    }
    let index = 0;
    for (const guess of guesses) {
      for (let rotation = 0; rotation < size; rotation++)
        this.#payoffs[index++] = results[guess + rotation] ?? 0;
    }
    this.predictors.observe(theirs, mine);
    this.#scores.forEach((scores, selector) => {
      const result = results[this.picks[selector] ?? 0] ?? 0;
      this.#selectorScores[selector] =
        (this.#selectorScores[selector] ?? 0) * SELECTOR_SCORE_DECAY + result;
      const leader = rescore(scores, SELECTOR_DECAYS[selector] ?? 0, this.#payoffs);
      this.picks[selector] = ((guesses[Math.floor(leader / size)] ?? 0) + leader) % size;
    });
  }
}

/** Decays the scores and adds a round's payoffs. Returns the index of the highest. */
function rescore(scores: Float64Array, decay: number, payoffs: Float64Array): number {
  let leader = 0;
  let top = -Infinity;
  for (let index = 0; index < scores.length; index++) {
    const score = (scores[index] ?? 0) * decay + (payoffs[index] ?? 0);
    scores[index] = score;
    if (score > top) {
      top = score;
      leader = index;
    }
  }
  return leader;
}
