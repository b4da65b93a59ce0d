import { at } from '../../../kit/lists.ts';
import { peak } from '../learning/numbers.ts';
import { type Sign, Signs } from '../learning/signs.ts';
import { type Cue, type Hunch, Tally } from '../learning/tally.ts';
import { bestReply } from '../wheel.ts';
import { Echo } from './echo.ts';

/** Cues that go by the last round, by the last two and by the last three. */
function deepening(...rounds: readonly (readonly Sign[])[]): Cue[] {
  return rounds.map((_, depth) => ({ given: rounds.slice(0, depth + 1).flat() }));
}

const OVERALL: Cue = { given: [] };
const BY_OWN = deepening(['threw'], ['threw2'], ['threw3']);
const BY_FACED = deepening(['faced'], ['faced2'], ['faced3']);
const BY_BOTH = deepening(['threw', 'faced'], ['threw2', 'faced2'], ['threw3', 'faced3']);

/** What programs go by: up to three throws of either side or both, and steps. */
const CUES: readonly Cue[] = [
  OVERALL,
  ...BY_OWN,
  ...BY_FACED,
  ...BY_BOTH,
  { from: 'threw', given: [] },
  { from: 'faced', given: [] },
];
const FADES = [1, 0.85];

/** The cues whose counts a rival may add together before it chooses. */
const POOLS: readonly (readonly Cue[])[] = [
  CUES.filter(({ given, from }) => !from && given.length <= 1),
  [OVERALL, ...BY_OWN, ...BY_FACED],
  BY_OWN,
  BY_BOTH,
];

/** Rules of arithmetic and rhythm, worth looking for only in the rival. */
const TRICKS: readonly Cue[] = [
  { from: 'sum', given: [] },
  { from: 'faced', given: [] },
  { from: 'threw', given: ['duple'] },
  { from: 'threw', given: ['duple', 'triple'] },
];
const TRICK_FADES = [0.99, 0.93, 0.7];

/**
 * Predictors of both players. Predicting oneself shows what a rival with that predictor expects,
 * and so what it will throw.
 */
export class Panel {
  /** About the rival's next throw. */
  readonly hunches: readonly Hunch[];
  /** A place from each predictor. The rival's throw may be any fixed number of steps from it. */
  readonly guesses: number[] = [];
  readonly #size: number;
  readonly #theirs: readonly Tally[];
  readonly #mine: readonly Tally[];
  readonly #myHunches: readonly Hunch[];
  /** Tallies to add up, with a weight of -1 where it is the rarest throw that is looked for. */
  readonly #pools: readonly (readonly [tallies: readonly Tally[], weight: number])[];
  readonly #pooled: Float64Array;
  readonly #echoes: readonly [theirs: Echo, mine: Echo, both: Echo];
  readonly #theirSigns: Signs;
  readonly #mySigns: Signs;

  constructor(size: number) {
    const tallies = (cues: readonly Cue[], fades: readonly number[]): Tally[] =>
      cues.map((cue) => new Tally(cue, fades, size));
    const mine = tallies(CUES, FADES);
    this.#size = size;
    this.#theirs = [...tallies(CUES, FADES), ...tallies(TRICKS, TRICK_FADES)];
    this.#mine = mine;
    this.hunches = this.#theirs.flatMap(({ hunches }) => hunches);
    this.#myHunches = mine.flatMap(({ hunches }) => hunches);
    this.#pools = [
      ...POOLS.map((cues) => [mine.filter(({ cue }) => cues.includes(cue)), 1] as const),
      ...[this.#theirs, mine].map((side) => [[at(side, CUES.indexOf(OVERALL))], -1] as const),
    ];
    this.#echoes = [new Echo(size), new Echo(size), new Echo(size * size)];
    this.#theirSigns = new Signs(size);
    this.#mySigns = new Signs(size);
    this.#pooled = new Float64Array(size);
    this.#foresee();
  }

  observe(theirs: number, mine: number): void {
    const [theirEcho, myEcho, jointEcho] = this.#echoes;
    theirEcho.observe(theirs);
    myEcho.observe(mine);
    jointEcho.observe(theirs * this.#size + mine);
    for (const tally of this.#theirs) tally.count(theirs);
    for (const tally of this.#mine) tally.count(mine);
    this.#theirSigns.observe(theirs, mine);
    this.#mySigns.observe(mine, theirs);
    this.#foresee();
  }

  #foresee(): void {
    for (const tally of this.#theirs) tally.foresee(this.#theirSigns);
    for (const tally of this.#mine) tally.foresee(this.#mySigns);

    const { guesses } = this;
    let index = 0;
    for (const hunch of this.hunches) guesses[index++] = bestReply(hunch);
    // Some rivals answer the whole of the odds, and others just the likeliest throw.
    for (const hunch of this.#myHunches) {
      guesses[index++] = bestReply(hunch);
      guesses[index++] = peak(hunch);
    }
    for (const [tallies, weight] of this.#pools) {
      const pooled = this.#pooled.fill(0);
      for (const tally of tallies) tally.pour(pooled, weight);
      guesses[index++] = bestReply(pooled);
      guesses[index++] = peak(pooled);
    }
    const [theirEcho, myEcho] = this.#echoes;
    for (const echo of this.#echoes) {
      guesses[index++] = theirEcho.after(echo);
      guesses[index++] = myEcho.after(echo);
    }
  }
}
