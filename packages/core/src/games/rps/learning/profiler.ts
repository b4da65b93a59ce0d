import { at } from '../../../kit/lists.ts';
import { situation } from '../habits.ts';
import type { Habits, Profile, RpsTypes, Variant } from '../types.ts';
import { payoff, WHEELS } from '../wheel.ts';
import { Mixer } from './mixer.ts';
import { clamp } from './numbers.ts';
import { Signs } from './signs.ts';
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
/** About how many throws a stored context holds at most. */
const KEPT_THROWS = 1000;
const WEIGHT_DECIMALS = 3;
/** How far each hunch is trusted at first, whether it rests on this match or on a lifetime. */
const MATCH_WEIGHT = 0.1;
const LIFE_WEIGHT = 0.25;
const RATE = 0.02;
/** Far beyond what play leads to. They keep the sums finite whatever a stored memory holds. */
const MOST_WEIGHT = 20;
const MOST_COUNT = 1e6;

const RESULTS = ['loss', 'tie', 'win'] as const;

const sane = (count = 0): number => clamp(count, 0, MOST_COUNT);

/** Each context's counts as small whole numbers, so that the oldest games slowly give way. */
function shrunk(counts: Float32Array, size: number): number[] {
  const kept: number[] = [];
  for (let start = 0; start < counts.length; start += size) {
    const context = counts.subarray(start, start + size);
    const total = context.reduce((sum, count) => sum + count);
    for (const count of context) kept.push(Math.round(count * Math.min(1, KEPT_THROWS / total)));
  }
  return kept;
}

/** Follows one player through a match and gives the odds of their next throw, from their habits. */
export class Profiler {
  readonly odds: Float64Array;
  /** The hunches that rest on this match alone. */
  readonly hunches: readonly Hunch[];
  readonly #variant: Variant;
  readonly #habits: Habits;
  readonly #recalled = new Map<string, Hunch>();
  readonly #habitHunch: Hunch;
  readonly #lifelong: readonly Tally[];
  readonly #tallies: readonly Tally[];
  readonly #mixer: Mixer;
  readonly #signs: Signs;

  constructor(variant: Variant, memory: RpsTypes['memory'] | undefined) {
    const size = WHEELS[variant].length;
    const current = CUES.map((cue) => new Tally(cue, MATCH_FADES, size));
    this.#variant = variant;
    this.#signs = new Signs(size);
    this.#habits = memory?.habits ?? {};
    this.#habitHunch = new Float64Array(size);
    this.#lifelong = CUES.map((cue) => new Tally(cue, [1], size));
    this.#tallies = [...current, ...this.#lifelong];
    this.hunches = current.flatMap(({ hunches }) => hunches);

    const remembered = [
      this.#recall(variant),
      this.#habitHunch,
      ...this.#lifelong.flatMap(({ hunches }) => hunches),
    ];
    const weights = [...this.hunches.map(() => MATCH_WEIGHT), ...remembered.map(() => LIFE_WEIGHT)];
    this.#mixer = new Mixer(
      [...this.hunches, ...remembered],
      Float64Array.from(weights),
      RATE,
      size,
    );
    this.odds = this.#mixer.odds;

    const profile = memory?.profiles?.[variant];
    if (profile?.weights.length === weights.length) this.#restore(profile);
    this.#foresee(situation(variant));
  }

  observe(threw: number, faced: number): void {
    this.#mixer.learn(threw);
    for (const tally of this.#tallies) tally.count(threw);
    this.#signs.observe(threw, faced);
    const wheel = WHEELS[this.#variant];
    const result = at(RESULTS, payoff(threw, faced, wheel.length) + 1);
    this.#foresee(situation(this.#variant, [at(wheel, threw), result]));
  }

  /** All that is worth keeping for the next match, rounded to keep it short. */
  profile(): Profile {
    return {
      weights: Array.from(
        this.#mixer.weights,
        (weight) => Number(weight.toFixed(WEIGHT_DECIMALS)) || 0,
      ),
      counts: this.#lifelong.map(({ counts }) => shrunk(counts, this.odds.length)),
    };
  }

  #restore({ weights, counts }: Profile): void {
    this.#mixer.weights.set(weights.map((weight) => clamp(weight, -MOST_WEIGHT, MOST_WEIGHT)));
    this.#lifelong.forEach((tally, index) => {
      const stored = counts[index];
      if (stored?.length === tally.counts.length) tally.counts.set(stored.map(sane));
    });
  }

  /** The hunch that the stored habits give about one situation. */
  #recall(key: string): Hunch {
    const wheel = WHEELS[this.#variant];
    let hunch = this.#recalled.get(key);
    if (!hunch) {
      this.#recalled.set(key, (hunch = new Float64Array(wheel.length)));
      lean(
        hunch,
        Float32Array.from(wheel, (thrown) => sane(this.#habits[key]?.[thrown])),
      );
    }
    return hunch;
  }

  #foresee(key: string): void {
    this.#habitHunch.set(this.#recall(key));
    for (const tally of this.#tallies) tally.foresee(this.#signs);
    this.#mixer.foresee();
  }
}
