import { Profiler } from '../learning/profiler.ts';
import type { RpsTypes, Variant } from '../types.ts';
import { bestReply, payoff, THROW_CYCLES, expectedPayoff } from '../throw-cycle.ts';
import type { Adviser } from './adviser.ts';
import { Ensemble } from './ensemble.ts';
import { RotationMixer } from './rotation-mixer.ts';

/** The decay a round of the evidence on which mixer predicts better. */
const EVIDENCE_DECAY = 0.98;
/** Added to every probability, so that one surprise cannot outweigh all other evidence. */
const LEAST_CHANCE = 0.01;
/** The prior log odds that the profiler predicts the rival better than the rotation mixer. */
const PRIOR_LOG_ODDS = 3;
/** The decay a round of what the mixers and the ensemble would have won. */
const WINNINGS_DECAY = 0.99;
/** Rounds credited to the mixers at the start, so that early bad luck does not silence them. */
const HEAD_START = 8;
/** The lead that the ensemble needs to take over, when the profiler is fully trusted. */
const TAKEOVER_LEAD = 8;
/** The extra lead required for each net round lost, which limits how far it can be exploited. */
const LEAD_PER_LOSS = 0.3;

/**
 * Blends two mixers by how well each has been predicting: the profiler, which remembers this
 * player's habits, and the rotation mixer, which starts blank so that no earlier rival misleads it.
 * The ensemble takes over while it would have won more. If neither is ahead, the throw is random.
 */
export class Master implements Adviser {
  readonly #profiler: Profiler;
  readonly #ensemble: Ensemble;
  readonly #rotationMixer: RotationMixer;
  readonly #odds: Float64Array;
  /** How much better the profiler has predicted than the rotation mixer, as log odds. */
  #evidence = 0;
  #mixersWon = HEAD_START;
  #ensembleWon = 0;
  /** Wins less losses in the rounds that were not played at random. */
  #balance = 0;

  constructor(variant: Variant, memory: RpsTypes['memory'] | undefined) {
    const size = THROW_CYCLES[variant].length;
    this.#profiler = new Profiler(variant, memory);
    this.#ensemble = new Ensemble(size);
    const { predictors, picks } = this.#ensemble;
    const predictions = [...this.#profiler.predictions, ...predictors.predictions];
    this.#rotationMixer = new RotationMixer(predictions, [predictors.guesses, picks], size);
    this.#odds = new Float64Array(size);
    this.#blend();
  }

  rate(thrown: number): number {
    const leader = this.#leader();
    if (leader === 'mixers') return expectedPayoff(thrown, this.#odds);
    return Number(leader === 'ensemble' && thrown === this.#ensemble.choice());
  }

  observe(theirs: number, mine: number): void {
    if (this.#leader() !== 'random') this.#balance += payoff(mine, theirs, this.#odds.length);
    const winnings = (won: number, thrown: number): number =>
      won * WINNINGS_DECAY + payoff(thrown, theirs, this.#odds.length);
    const chance = (odds: Float64Array): number => (odds[theirs] ?? 0) + LEAST_CHANCE;
    this.#mixersWon = winnings(this.#mixersWon, bestReply(this.#odds));
    this.#ensembleWon = winnings(this.#ensembleWon, this.#ensemble.choice());
    this.#evidence *= EVIDENCE_DECAY;
    this.#evidence += Math.log(chance(this.#profiler.odds) / chance(this.#rotationMixer.odds));

    // The rotation mixer learns first, before the predictions and guesses that it used change.
    this.#rotationMixer.learn(theirs);
    this.#profiler.observe(theirs, mine);
    this.#ensemble.observe(theirs, mine);
    this.#rotationMixer.predict();
    this.#blend();
  }

  #leader(): 'mixers' | 'ensemble' | 'random' {
    const needed = Math.max(0, -this.#balance * LEAD_PER_LOSS);
    const toTakeOver = this.#mixersWon + TAKEOVER_LEAD * this.#trust();
    if (this.#ensembleWon > Math.max(needed, toTakeOver)) return 'ensemble';
    return this.#mixersWon > needed ? 'mixers' : 'random';
  }

  /** The profiler's share of the blend. */
  #trust(): number {
    return 1 / (1 + Math.exp(-PRIOR_LOG_ODDS - this.#evidence));
  }

  #blend(): void {
    const trust = this.#trust();
    this.#profiler.odds.forEach((chance, place) => {
      this.#odds[place] = trust * chance + (1 - trust) * (this.#rotationMixer.odds[place] ?? 0);
    });
  }
}
