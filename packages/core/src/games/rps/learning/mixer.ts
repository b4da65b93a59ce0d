import { softmax } from './numbers.ts';
import type { Prediction } from './context-counter.ts';

/** Mixes predictions into each throw's probability: a softmax, trained online on its log loss. */
export class Mixer {
  readonly odds: Float64Array;
  readonly weights: Float64Array;
  readonly #predictions: readonly Prediction[];
  readonly #rate: number;

  constructor(
    predictions: readonly Prediction[],
    weights: Float64Array,
    rate: number,
    size: number,
  ) {
    this.odds = new Float64Array(size);
    this.weights = weights;
    this.#predictions = predictions;
    this.#rate = rate;
  }

  /** Mixes the current predictions, adding any scores given. */
  predict(scores?: Float64Array): void {
    const { odds, weights } = this;
    for (let place = 0; place < odds.length; place++) odds[place] = scores?.[place] ?? 0;
    let index = 0;
    for (const prediction of this.#predictions) {
      const weight = weights[index++] ?? 0;
      for (let place = 0; place < odds.length; place++) {
        odds[place] = (odds[place] ?? 0) + weight * (prediction[place] ?? 0);
      }
    }
    softmax(odds);
  }

  /** One gradient step: predictions that favoured the throw more than the mix did gain weight. */
  learn(thrown: number): void {
    const { odds, weights } = this;
    let index = 0;
    for (const prediction of this.#predictions) {
      let gradient = prediction[thrown] ?? 0;
      for (let place = 0; place < odds.length; place++) {
        gradient -= (odds[place] ?? 0) * (prediction[place] ?? 0);
      }
      weights[index] = (weights[index] ?? 0) + this.#rate * gradient;
      index++;
    }
  }
}
