import { peak } from '../learning/numbers.ts';
import { payoff } from '../wheel.ts';
import type { Adviser } from './adviser.ts';
import { Panel } from './panel.ts';

/** The share of its scores that each selector keeps: memories from five rounds to a long match. */
const SELECTOR_FADES = [0.8, 0.95, 0.99, 0.9995];
/** The same, for the scores of the selectors themselves. */
const STANDING_FADE = 0.995;

/**
 * Scores every guess of a panel, turned by every number of steps, as if it had been played. Each
 * selector picks its best, and the best selector is followed if it is ahead.
 */
export class Ensemble implements Adviser {
  readonly panel: Panel;
  /** The throw of each selector. */
  readonly picks = SELECTOR_FADES.map(() => 0);
  readonly #size: number;
  readonly #standings = new Float64Array(SELECTOR_FADES.length);
  /** By selector, then by guess and turn. */
  readonly #scores: readonly Float64Array[];
  /** What each guess at each turn won in the last round. */
  readonly #payoffs: Float64Array;
  /** What each place won, twice round the wheel so that a turned guess needs no wrapping. */
  readonly #results: Float64Array;

  constructor(size: number) {
    this.panel = new Panel(size);
    this.#size = size;
    this.#payoffs = new Float64Array(this.panel.guesses.length * size);
    this.#results = new Float64Array(2 * size);
    this.#scores = SELECTOR_FADES.map(() => this.#payoffs.slice());
  }

  /** The throw of the best selector. */
  choice(): number {
    return this.picks[peak(this.#standings)] ?? 0;
  }

  rate(thrown: number): number {
    return Number(thrown === this.choice() && Math.max(...this.#standings) > 0);
  }

  observe(theirs: number, mine: number): void {
    const size = this.#size;
    const { guesses } = this.panel;
    const results = this.#results;
    for (let place = 0; place < size; place++) {
      results[place] = results[place + size] = payoff(place, theirs, size);
    }
    let index = 0;
    for (const guess of guesses) {
      for (let turn = 0; turn < size; turn++) this.#payoffs[index++] = results[guess + turn] ?? 0;
    }
    this.panel.observe(theirs, mine);
    this.#scores.forEach((scores, selector) => {
      const result = results[this.picks[selector] ?? 0] ?? 0;
      this.#standings[selector] = (this.#standings[selector] ?? 0) * STANDING_FADE + result;
      const leader = rescore(scores, SELECTOR_FADES[selector] ?? 0, this.#payoffs);
      this.picks[selector] = ((guesses[Math.floor(leader / size)] ?? 0) + leader) % size;
    });
  }
}

/** Fades the scores and adds a round's payoffs. Gives the index of the leader. */
function rescore(scores: Float64Array, fade: number, payoffs: Float64Array): number {
  let leader = 0;
  let top = -Infinity;
  for (let index = 0; index < scores.length; index++) {
    const score = (scores[index] ?? 0) * fade + (payoffs[index] ?? 0);
    scores[index] = score;
    if (score > top) {
      top = score;
      leader = index;
    }
  }
  return leader;
}
