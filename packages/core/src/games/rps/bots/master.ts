import { Profiler } from '../learning/profiler.ts';
import type { RpsTypes, Variant } from '../types.ts';
import { bestReply, payoff, WHEELS, worth } from '../wheel.ts';
import type { Adviser } from './adviser.ts';
import { Ensemble } from './ensemble.ts';
import { SecondGuesser } from './second-guesser.ts';

/** The share of their records as forecasters that the mixers keep from round to round. */
const RECORD_FADE = 0.98;
/** Added to every chance, so that one surprise cannot ruin a record. */
const LEAST_CHANCE = 0.01;
/** The log of the odds that a rival is a creature of habit, before any evidence. */
const PRESUMPTION = 3;
/** The share kept of what the mixers and the ensemble would have won. */
const WINNINGS_FADE = 0.99;
/** Rounds credited to the mixers at the start, so that early bad luck does not silence them. */
const HEAD_START = 8;
/** The ensemble's lead that is put down to luck, when the rival does seem a creature of habit. */
const TAKEOVER = 8;
/** The lead asked of advice for each round that it has cost, which caps a mind reader's gain. */
const CAUTION = 0.3;

/**
 * Blends two mixers by how well each has been forecasting: the profiler, which remembers this
 * player's habits, and the second-guesser, which starts blank so that no earlier rival misleads it.
 * The ensemble takes over while it would have won more, and luck while that leader is not ahead.
 */
export class Master implements Adviser {
  readonly #profiler: Profiler;
  readonly #ensemble: Ensemble;
  readonly #guesser: SecondGuesser;
  readonly #odds: Float64Array;
  /** How much better the profiler has forecast than the second-guesser, as a log of odds. */
  #evidence = 0;
  #mixersWon = HEAD_START;
  #ensembleWon = 0;
  /** Wins less losses in the rounds that were not left to luck. */
  #balance = 0;

  constructor(variant: Variant, memory: RpsTypes['memory'] | undefined) {
    const size = WHEELS[variant].length;
    this.#profiler = new Profiler(variant, memory);
    this.#ensemble = new Ensemble(size);
    const { panel, picks } = this.#ensemble;
    const hunches = [...this.#profiler.hunches, ...panel.hunches];
    this.#guesser = new SecondGuesser(hunches, [panel.guesses, picks], size);
    this.#odds = new Float64Array(size);
    this.#blend();
  }

  rate(thrown: number): number {
    const leader = this.#leader();
    if (leader === 'mixers') return worth(thrown, this.#odds);
    return Number(leader === 'ensemble' && thrown === this.#ensemble.choice());
  }

  observe(theirs: number, mine: number): void {
    if (this.#leader() !== 'luck') this.#balance += payoff(mine, theirs, this.#odds.length);
    const winnings = (won: number, thrown: number): number =>
      won * WINNINGS_FADE + payoff(thrown, theirs, this.#odds.length);
    const chance = (odds: Float64Array): number => (odds[theirs] ?? 0) + LEAST_CHANCE;
    this.#mixersWon = winnings(this.#mixersWon, bestReply(this.#odds));
    this.#ensembleWon = winnings(this.#ensembleWon, this.#ensemble.choice());
    this.#evidence *= RECORD_FADE;
    this.#evidence += Math.log(chance(this.#profiler.odds) / chance(this.#guesser.odds));

    // The guesser learns first, while the hunches and guesses are still those that it weighed.
    this.#guesser.learn(theirs);
    this.#profiler.observe(theirs, mine);
    this.#ensemble.observe(theirs, mine);
    this.#guesser.foresee();
    this.#blend();
  }

  #leader(): 'mixers' | 'ensemble' | 'luck' {
    const needed = Math.max(0, -this.#balance * CAUTION);
    const rivalling = this.#mixersWon + TAKEOVER * this.#trust();
    if (this.#ensembleWon > Math.max(needed, rivalling)) return 'ensemble';
    return this.#mixersWon > needed ? 'mixers' : 'luck';
  }

  /** The profiler's share of the blend. */
  #trust(): number {
    return 1 / (1 + Math.exp(-PRESUMPTION - this.#evidence));
  }

  #blend(): void {
    const trust = this.#trust();
    this.#profiler.odds.forEach((chance, place) => {
      this.#odds[place] = trust * chance + (1 - trust) * (this.#guesser.odds[place] ?? 0);
    });
  }
}
