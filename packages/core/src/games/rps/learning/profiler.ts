import { at } from '../../../kit/lists.ts';
import { situation } from '../habits.ts';
import type { Habits, Profile, RpsTypes, Variant } from '../types.ts';
import { payoff, WHEELS } from '../wheel.ts';
import { Mixer } from './mixer.ts';
import { clamp, zeros } from './numbers.ts';
import { type Signs, signsAfter } from './signs.ts';
import { type Cue, type Hunch, lean, Tally } from './tally.ts';

/**
 * What people's throws depend on: mostly whether to stay or step, given how the last rounds went.
 * Stored profiles follow this order, and one with another number of weights is set aside.
 */
const CUES: readonly Cue[] = [
  { given: [] },
  { given: ['threw'] },
  { given: ['faced'] },
  { given: ['threw', 'faced'] },
  { given: ['threw', 'threw2'] },
  { from: 'faced', given: [] },
  { from: 'faced', given: ['facedStep'] },
  { from: 'threw2', given: [] },
  { from: 'threw', given: [] },
  { from: 'threw', given: ['lead'] },
  { from: 'threw', given: ['step'] },
  { from: 'threw', given: ['step', 'rut'] },
  { from: 'threw', given: ['step', 'lead'] },
  { from: 'threw', given: ['step', 'step2'] },
  { from: 'threw', given: ['lead', 'lead2'] },
  { from: 'threw', given: ['lead', 'facedStep'] },
  { from: 'threw', given: ['step', 'lead', 'lead2'] },
  { from: 'threw', given: ['step', 'step2', 'step3'] },
];

/** Within a match: the mood of the moment, and the habit behind it. */
const MATCH_FADES = [0.8, 0.99];
/** Over a lifetime: slow enough to lose next to nothing, and yet no count can pass 1,000. */
const LIFE_FADE = 0.999;
const MATCH_WEIGHT = 0.1;
const LIFE_WEIGHT = 0.25;
const RATE = 0.03;
/** Far beyond what play leads to. They keep the sums finite whatever a stored memory holds. */
const MOST_WEIGHT = 20;
const MOST_COUNT = 1e6;

const RESULTS = ['loss', 'tie', 'win'] as const;

const sane = (count = 0): number => clamp(count, 0, MOST_COUNT);
const rounded = (values: readonly number[], scale: number): number[] =>
  values.map((value) => Math.round(value * scale) / scale || 0);

/** Follows one player through a match and gives the odds of their next throw, from their habits. */
export class Profiler {
  readonly odds: readonly number[];
  /** The hunches that rest on this match alone. */
  readonly hunches: readonly Hunch[];
  readonly #variant: Variant;
  readonly #habits: Habits;
  readonly #habitHunch: number[];
  readonly #lifelong: readonly Tally[];
  readonly #tallies: readonly Tally[];
  readonly #mixer: Mixer;
  #signs: Signs = {};

  constructor(variant: Variant, memory: RpsTypes['memory'] | undefined) {
    const size = WHEELS[variant].length;
    const current = CUES.map((cue) => new Tally(cue, MATCH_FADES, size));
    this.#variant = variant;
    this.#habits = memory?.habits ?? {};
    this.#habitHunch = zeros(size);
    this.#lifelong = CUES.map((cue) => new Tally(cue, [LIFE_FADE], size));
    this.#tallies = [...current, ...this.#lifelong];
    this.hunches = current.flatMap(({ hunches }) => hunches);

    const favourite = zeros(size);
    this.#recall(favourite, variant);
    const remembered = [favourite, this.#habitHunch, ...this.#lifelong.flatMap((t) => t.hunches)];
    const weights = [...this.hunches.map(() => MATCH_WEIGHT), ...remembered.map(() => LIFE_WEIGHT)];
    this.#mixer = new Mixer([...this.hunches, ...remembered], weights, RATE, size);
    this.odds = this.#mixer.odds;

    const profile = memory?.profiles?.[variant];
    if (profile?.weights.length === weights.length) this.#restore(profile, size);
    this.#foresee();
  }

  observe(threw: number, faced: number): void {
    this.#mixer.learn(threw);
    for (const tally of this.#tallies) tally.count(threw);
    this.#signs = signsAfter(this.#signs, threw, faced, this.odds.length);
    this.#foresee();
  }

  /** All that is worth keeping for the next match, rounded to keep it short. */
  profile(): Profile {
    return {
      weights: rounded(this.#mixer.weights, 1000),
      counts: this.#lifelong.map(({ rows }) =>
        Object.fromEntries([...rows].map(([context, row]) => [context, rounded(row, 10)])),
      ),
    };
  }

  #restore({ weights, counts }: Profile, size: number): void {
    weights.forEach((weight, index) => {
      this.#mixer.weights[index] = clamp(weight, -MOST_WEIGHT, MOST_WEIGHT);
    });
    this.#lifelong.forEach(({ rows }, index) => {
      const contexts = size ** (CUES[index]?.given.length ?? 0);
      for (let context = 0; context < contexts; context++) {
        const row = counts[index]?.[context];
        if (row?.length === size) rows.set(context, row.map(sane));
      }
    });
  }

  #recall(hunch: number[], key: string): void {
    const counts = this.#habits[key];
    lean(hunch, counts ? WHEELS[this.#variant].map((thrown) => sane(counts[thrown])) : []);
  }

  #foresee(): void {
    const wheel = WHEELS[this.#variant];
    const { threw, faced = 0 } = this.#signs;
    const last =
      threw === undefined
        ? undefined
        : ([at(wheel, threw), at(RESULTS, payoff(threw, faced, wheel.length) + 1)] as const);
    this.#recall(this.#habitHunch, situation(this.#variant, last));
    for (const tally of this.#tallies) tally.foresee(this.#signs);
    this.#mixer.foresee();
  }
}
