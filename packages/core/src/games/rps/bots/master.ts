import { softmax, zeros } from '../learning/numbers.ts';
import { Profiler } from '../learning/profiler.ts';
import type { RpsTypes, Variant } from '../types.ts';
import { bestReply, payoff, WHEELS, worth } from '../wheel.ts';
import type { Adviser } from './adviser.ts';
import { Ensemble } from './ensemble.ts';
import { type Pace, SecondGuesser } from './second-guesser.ts';

/** One for rivals that keep to a plan, and one for those that keep changing it. */
const PACES: readonly Pace[] = [
  [0.03, 0.005, 0.999],
  [0.1, 0.03, 0.99],
];
/** The share of its record as a forecaster that each mixer keeps from round to round. */
const CREDIT_FADE = 0.98;
/** Added to every chance, so that one surprise cannot ruin a record. */
const LEAST_CHANCE = 0.01;
/** How much better the other mixers must forecast to count as much as the profiler, in nats. */
const PROFILER_START = 2;
/** The share kept of what the mixers and the ensemble would have won. */
const WINNINGS_FADE = 0.99;
/** How many more rounds the ensemble must have won to take over, since a small lead is luck. */
const TAKEOVER = 6;
/** How far behind the better of the two may fall before throwing at random is safer. */
const PATIENCE = 4;

/**
 * Blends mixers by how well each has been forecasting: one that knows this player's habits, and two
 * that start blank and listen to the ensemble. The ensemble itself takes over while it wins clearly
 * more, and luck does while both are losing.
 */
export class Master implements Adviser {
  readonly #profiler: Profiler;
  readonly #ensemble: Ensemble;
  readonly #guessers: readonly SecondGuesser[];
  readonly #forecasts: readonly (readonly number[])[];
  /** By forecast: the log of the chance that it gave to the throws that came. */
  #credits: number[];
  #odds: readonly number[];
  #mixersWon = 0;
  #ensembleWon = 0;

  constructor(variant: Variant, memory: RpsTypes['memory'] | undefined) {
    const size = WHEELS[variant].length;
    this.#profiler = new Profiler(variant, memory);
    this.#ensemble = new Ensemble(size);
    const { panel, picks } = this.#ensemble;
    const hunches = [...this.#profiler.hunches, ...panel.hunches];
    this.#guessers = PACES.map(
      (pace) => new SecondGuesser(hunches, [panel.guesses, picks], pace, size),
    );
    this.#forecasts = [this.#profiler, ...this.#guessers].map(({ odds }) => odds);
    this.#credits = zeros(this.#forecasts.length);
    this.#odds = this.#blend();
  }

  rate(thrown: number): number {
    if (Math.max(this.#mixersWon, this.#ensembleWon) < -PATIENCE) return 0;
    return this.#ensembleWon > this.#mixersWon + TAKEOVER
      ? this.#ensemble.rate(thrown)
      : worth(thrown, this.#odds);
  }

  observe(theirs: number, mine: number): void {
    const winnings = (won: number, thrown: number): number =>
      won * WINNINGS_FADE + payoff(thrown, theirs, this.#odds.length);
    this.#mixersWon = winnings(this.#mixersWon, bestReply(this.#odds));
    this.#ensembleWon = winnings(this.#ensembleWon, this.#ensemble.choice);
    this.#credits = this.#forecasts.map(
      (odds, index) =>
        (this.#credits[index] ?? 0) * CREDIT_FADE + Math.log((odds[theirs] ?? 0) + LEAST_CHANCE),
    );

    // The guessers learn first, while the hunches and guesses are still those that they weighed.
    for (const guesser of this.#guessers) guesser.learn(theirs);
    this.#profiler.observe(theirs, mine);
    this.#ensemble.observe(theirs, mine);
    for (const guesser of this.#guessers) guesser.foresee();
    this.#odds = this.#blend();
  }

  #blend(): number[] {
    const shares = this.#credits.map(
      (credit, index) => credit + (index === 0 ? PROFILER_START : 0),
    );
    softmax(shares);
    return this.#profiler.odds.map((_, place) =>
      this.#forecasts.reduce(
        (sum, odds, index) => sum + (shares[index] ?? 0) * (odds[place] ?? 0),
        0,
      ),
    );
  }
}
