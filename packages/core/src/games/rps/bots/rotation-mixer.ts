import { Mixer } from '../learning/mixer.ts';
import type { Prediction } from '../learning/context-counter.ts';

const PREDICTION_RATE = 0.1;
const GUESS_RATE = 0.01;
/** The weights' decay a round, so that the many useless guesses add little noise. */
const GUESS_DECAY = 0.998;

/** A mixer that also learns how many steps from each guess the rival's throw tends to fall. */
export class RotationMixer {
  readonly odds: Float64Array;
  readonly #mixer: Mixer;
  readonly #guesses: readonly (readonly number[])[];
  /** By guess, then by rotation. */
  readonly #weights: Float64Array;
  /** Scratch space for two cycles, so that a rotated guess needs no modulo. */
  readonly #scratch: Float64Array;

  /** The predictions and the lists of guesses are read again each round. */
  constructor(
    predictions: readonly Prediction[],
    guesses: readonly (readonly number[])[],
    size: number,
  ) {
    this.#mixer = new Mixer(
      predictions,
      new Float64Array(predictions.length),
      PREDICTION_RATE,
      size,
    );
    this.odds = this.#mixer.odds;
    this.#guesses = guesses;
    this.#weights = new Float64Array(guesses.flat().length * size);
    this.#scratch = new Float64Array(2 * size);
    this.predict();
  }

  predict(): void {
    const size = this.odds.length;
    const weights = this.#weights;
    const scores = this.#scratch.fill(0);
    let index = 0;
    for (const list of this.#guesses) {
      for (const guess of list) {
        for (let place = guess; place < guess + size; place++) {
          scores[place] = (scores[place] ?? 0) + (weights[index++] ?? 0);
        }
      }
    }
    for (let place = 0; place < size; place++) {
      scores[place] = (scores[place] ?? 0) + (scores[place + size] ?? 0);
    }
    this.#mixer.predict(scores);
  }

  learn(thrown: number): void {
    const size = this.odds.length;
    const weights = this.#weights;
    const changes = this.#scratch;
    for (let place = 0; place < size; place++) {
      const error = Number(place === thrown) - (this.odds[place] ?? 0);
      changes[place] = changes[place + size] = GUESS_RATE * error;
    }
    let index = 0;
    for (const list of this.#guesses) {
      for (const guess of list) {
        for (let place = guess; place < guess + size; place++, index++) {
          weights[index] = (weights[index] ?? 0) * GUESS_DECAY + (changes[place] ?? 0);
        }
      }
    }
    this.#mixer.learn(thrown);
  }
}
