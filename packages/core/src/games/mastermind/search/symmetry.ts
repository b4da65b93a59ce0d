import { at, range } from '../../../kit/lists.ts';
import type { Packed } from '../score.ts';
import type { Size } from '../types.ts';

/** A way to move holes and swap played colours that leaves every guess so far as it is. */
interface Relabelling {
  /** For each hole, from the first, how far to shift a code to get the peg that moves there. */
  readonly shifts: readonly number[];
  /** What each played colour becomes. */
  readonly colors: readonly (number | undefined)[];
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** The relabelling with this guess's colours added, if it can leave this guess as it is too. */
function keeping({ shifts, colors }: Relabelling, guess: Packed): Relabelling | undefined {
  const extended = [...colors];
  for (const [hole, shift] of shifts.entries()) {
    const from = (guess >> shift) & 15;
    const to = (guess >> (4 * (shifts.length - 1 - hole))) & 15;
    if (extended[from] === undefined && !extended.includes(to)) extended[from] = to;
    if (extended[from] !== to) return undefined;
  }
  return { shifts, colors: extended };
}

/** Whether the colours used are the lowest of a set of interchangeable ones. */
function usesLowest(used: number, alike: number): boolean {
  const unused = alike & ~used;
  return unused === 0 || (used & alike) < (unused & -unused);
}

/**
 * The symmetries that the guesses so far have left. Of each set of equivalent guesses it rejects
 * most, but never the lowest.
 */
export class Symmetry {
  readonly #size: Size;
  /** A bit for each colour that no guess has held. */
  readonly #unplayed: number;
  readonly #relabellings: readonly Relabelling[];
  readonly #renamed = new Int8Array(16);

  private constructor(size: Size, unplayed: number, relabellings: readonly Relabelling[]) {
    this.#size = size;
    this.#unplayed = unplayed;
    this.#relabellings = relabellings;
  }

  static after(size: Size, guesses: readonly Packed[]): Symmetry {
    const orders = permutations(range(size.pegs).map((hole) => 4 * (size.pegs - 1 - hole)));
    const relabellings = orders.map((shifts) => ({ shifts, colors: [] }));
    const whole = new Symmetry(size, (1 << size.colors) - 1, relabellings);
    return guesses.reduce((symmetry, guess) => symmetry.following(guess), whole);
  }

  following(guess: Packed): Symmetry {
    let unplayed = this.#unplayed;
    for (const shift of at(this.#relabellings, 0).shifts)
      unplayed &= ~(1 << ((guess >> shift) & 15));
    if (unplayed === this.#unplayed && this.#relabellings.length === 1) return this;
    const kept = this.#relabellings.flatMap((each) => keeping(each, guess) ?? []);
    return new Symmetry(this.#size, unplayed, kept);
  }

  /** Whether guesses of these colours are worth a look. `absent` ones are in no code that fits. */
  admitsColors(used: number, absent: number): boolean {
    if (!usesLowest(used, this.#unplayed)) return false;
    // Where colours may repeat, one absent colour does for all of them.
    if (this.#size.repeats) return (used & absent & (absent - 1)) === 0;
    return usesLowest(used, absent);
  }

  /** Whether `admits` can reject any guess of these colours. */
  hasEquivalents(used: number): boolean {
    const fresh = used & this.#unplayed;
    return this.#relabellings.length > 1 || (fresh & (fresh - 1)) !== 0;
  }

  admits(guess: Packed): boolean {
    for (const each of this.#relabellings) if (this.#lowers(each, guess)) return false;
    return true;
  }

  /** Whether the guess comes out lower, with the unplayed colours named in order of appearance. */
  #lowers({ shifts, colors }: Relabelling, guess: Packed): boolean {
    let unnamed = this.#unplayed;
    let named = 0;
    let hole = 4 * shifts.length;
    for (const shift of shifts) {
      const from = (guess >> shift) & 15;
      if (this.#unplayed & ~named & (1 << from)) {
        named |= 1 << from;
        this.#renamed[from] = 31 - Math.clz32(unnamed & -unnamed);
        unnamed &= unnamed - 1;
      }
      const to = (named & (1 << from) ? this.#renamed[from] : colors[from]) ?? 0;
      hole -= 4;
      const own = (guess >> hole) & 15;
      if (to !== own) return to < own;
    }
    return false;
  }
}
