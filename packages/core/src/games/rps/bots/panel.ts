import { peak } from '../learning/numbers.ts';
import { type Sign, type Signs, signsAfter } from '../learning/signs.ts';
import { type Cue, type Hunch, Tally } from '../learning/tally.ts';
import { bestReply } from '../wheel.ts';
import { Echo } from './echoes.ts';

const THREW: readonly Sign[] = ['threw', 'threw2', 'threw3'];
const FACED: readonly Sign[] = ['faced', 'faced2', 'faced3'];

/** What programs go by: up to three throws of either side or both, and steps. */
const CUES: readonly Cue[] = [
  { given: [] },
  ...[1, 2, 3].flatMap((depth) => {
    const [threw, faced] = [THREW.slice(0, depth), FACED.slice(0, depth)];
    return [{ given: threw }, { given: faced }, { given: [...threw, ...faced] }];
  }),
  { from: 'threw', given: [] },
  { from: 'faced', given: [] },
];
const FADES = [1, 0.85];

/** Rules of arithmetic and rhythm, worth looking for only in the rival. */
const TRICKS: readonly Cue[] = [
  { from: 'sum', given: [] },
  { from: 'faced', given: [] },
  { from: 'threw', given: ['duple'] },
  { from: 'threw', given: ['duple', 'triple'] },
];
const TRICK_FADES = [0.99, 0.9, 0.7];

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
  readonly #ownHunches: readonly Hunch[];
  readonly #echoes = [new Echo(), new Echo(), new Echo()] as const;
  #theirSigns: Signs = {};
  #mySigns: Signs = {};

  constructor(size: number) {
    const tallies = (cues: readonly Cue[], fades: readonly number[]): Tally[] =>
      cues.map((cue) => new Tally(cue, fades, size));
    this.#size = size;
    this.#theirs = [...tallies(CUES, FADES), ...tallies(TRICKS, TRICK_FADES)];
    this.#mine = tallies(CUES, FADES);
    this.hunches = this.#theirs.flatMap(({ hunches }) => hunches);
    this.#ownHunches = this.#mine.flatMap(({ hunches }) => hunches);
    this.#foresee();
  }

  observe(theirs: number, mine: number): void {
    const [theirEcho, myEcho, jointEcho] = this.#echoes;
    theirEcho.observe(theirs);
    myEcho.observe(mine);
    jointEcho.observe(theirs * this.#size + mine);
    for (const tally of this.#theirs) tally.count(theirs);
    for (const tally of this.#mine) tally.count(mine);
    this.#theirSigns = signsAfter(this.#theirSigns, theirs, mine, this.#size);
    this.#mySigns = signsAfter(this.#mySigns, mine, theirs, this.#size);
    this.#foresee();
  }

  #foresee(): void {
    for (const tally of this.#theirs) tally.foresee(this.#theirSigns);
    for (const tally of this.#mine) tally.foresee(this.#mySigns);
    const { guesses } = this;
    const [theirEcho, myEcho] = this.#echoes;
    let index = 0;
    for (const hunch of this.hunches) guesses[index++] = bestReply(hunch);
    // Some rivals answer the whole of the odds, and others just the likeliest throw.
    for (const hunch of this.#ownHunches) {
      guesses[index++] = bestReply(hunch);
      guesses[index++] = peak(hunch);
    }
    for (const echo of this.#echoes) {
      guesses[index++] = theirEcho.after(echo);
      guesses[index++] = myEcho.after(echo);
    }
  }
}
