import { Mixer } from '../learning/mixer.ts';
import { zeros } from '../learning/numbers.ts';
import type { Hunch } from '../learning/tally.ts';

/** How fast the weights of hunches and of guesses move, and the share of the latter kept a round. */
export type Pace = readonly [hunchRate: number, guessRate: number, fade: number];

/** A mixer that also learns how many steps from each guess the rival's throw tends to fall. */
export class SecondGuesser {
  readonly odds: readonly number[];
  readonly #mixer: Mixer;
  readonly #pace: Pace;
  readonly #guesses: readonly (readonly number[])[];
  /** By guess, then by turn. */
  readonly #weights: Float64Array;
  /** Twice round the wheel, so that a turned guess needs no wrapping. */
  readonly #spread: Float64Array;

  constructor(
    hunches: readonly Hunch[],
    guesses: readonly (readonly number[])[],
    pace: Pace,
    size: number,
  ) {
    this.#mixer = new Mixer(hunches, zeros(hunches.length), pace[0], size);
    this.odds = this.#mixer.odds;
    this.#pace = pace;
    this.#guesses = guesses;
    this.#weights = new Float64Array(guesses.flat().length * size);
    this.#spread = new Float64Array(2 * size);
    this.foresee();
  }

  foresee(): void {
    const size = this.odds.length;
    const weights = this.#weights;
    const scores = this.#spread.fill(0);
    let index = 0;
    for (const group of this.#guesses) {
      for (const guess of group) {
        for (let place = guess; place < guess + size; place++) {
          scores[place] = (scores[place] ?? 0) + (weights[index++] ?? 0);
        }
      }
    }
    this.#mixer.foresee(
      this.odds.map((_, place) => (scores[place] ?? 0) + (scores[place + size] ?? 0)),
    );
  }

  learn(thrown: number): void {
    const size = this.odds.length;
    const weights = this.#weights;
    const changes = this.#spread;
    const [, rate, fade] = this.#pace;
    this.odds.forEach((chance, place) => {
      changes[place] = changes[place + size] = rate * (Number(place === thrown) - chance);
    });
    let index = 0;
    for (const group of this.#guesses) {
      for (const guess of group) {
        for (let place = guess; place < guess + size; place++, index++) {
          weights[index] = (weights[index] ?? 0) * fade + (changes[place] ?? 0);
        }
      }
    }
    this.#mixer.learn(thrown);
  }
}
