import { Mixer } from '../learning/mixer.ts';
import type { Hunch } from '../learning/tally.ts';

const HUNCH_RATE = 0.1;
const GUESS_RATE = 0.01;
/** The share of each guess's weights kept a round, so that the many idle ones add little noise. */
const GUESS_FADE = 0.998;

/** A mixer that also learns how many steps from each guess the rival's throw tends to fall. */
export class SecondGuesser {
  readonly odds: Float64Array;
  readonly #mixer: Mixer;
  readonly #guesses: readonly (readonly number[])[];
  /** By guess, then by turn. */
  readonly #weights: Float64Array;
  /** Working space that goes twice round the wheel, so that a turned guess needs no wrapping. */
  readonly #laps: Float64Array;

  /** The hunches and the lists of guesses are read afresh each round. */
  constructor(hunches: readonly Hunch[], guesses: readonly (readonly number[])[], size: number) {
    this.#mixer = new Mixer(hunches, new Float64Array(hunches.length), HUNCH_RATE, size);
    this.odds = this.#mixer.odds;
    this.#guesses = guesses;
    this.#weights = new Float64Array(guesses.flat().length * size);
    this.#laps = new Float64Array(2 * size);
    this.foresee();
  }

  foresee(): void {
    const size = this.odds.length;
    const weights = this.#weights;
    const scores = this.#laps.fill(0);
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
    this.#mixer.foresee(scores);
  }

  learn(thrown: number): void {
    const size = this.odds.length;
    const weights = this.#weights;
    const changes = this.#laps;
    for (let place = 0; place < size; place++) {
      const surprise = Number(place === thrown) - (this.odds[place] ?? 0);
      changes[place] = changes[place + size] = GUESS_RATE * surprise;
    }
    let index = 0;
    for (const list of this.#guesses) {
      for (const guess of list) {
        for (let place = guess; place < guess + size; place++, index++) {
          weights[index] = (weights[index] ?? 0) * GUESS_FADE + (changes[place] ?? 0);
        }
      }
    }
    this.#mixer.learn(thrown);
  }
}
