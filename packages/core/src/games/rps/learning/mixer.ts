import { softmax } from './numbers.ts';
import type { Hunch } from './tally.ts';

/** Weighs hunches into the odds of each throw: a softmax, trained as it goes on its log loss. */
export class Mixer {
  readonly odds: Float64Array;
  readonly weights: Float64Array;
  readonly #hunches: readonly Hunch[];
  readonly #rate: number;

  constructor(hunches: readonly Hunch[], weights: Float64Array, rate: number, size: number) {
    this.odds = new Float64Array(size);
    this.weights = weights;
    this.#hunches = hunches;
    this.#rate = rate;
  }

  /** Reads the hunches as they now stand, on top of any scores from elsewhere. */
  foresee(scores?: Float64Array): void {
    const { odds, weights } = this;
    for (let place = 0; place < odds.length; place++) odds[place] = scores?.[place] ?? 0;
    let index = 0;
    for (const hunch of this.#hunches) {
      const weight = weights[index++] ?? 0;
      for (let place = 0; place < odds.length; place++) {
        odds[place] = (odds[place] ?? 0) + weight * (hunch[place] ?? 0);
      }
    }
    softmax(odds);
  }

  /** Gives more weight to the hunches that favoured the throw more than the odds did. */
  learn(thrown: number): void {
    const { odds, weights } = this;
    let index = 0;
    for (const hunch of this.#hunches) {
      let slope = hunch[thrown] ?? 0;
      for (let place = 0; place < odds.length; place++) {
        slope -= (odds[place] ?? 0) * (hunch[place] ?? 0);
      }
      weights[index] = (weights[index] ?? 0) + this.#rate * slope;
      index++;
    }
  }
}
