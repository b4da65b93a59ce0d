import { at, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { palette } from '../pegs.ts';
import { unpack } from '../score.ts';
import { searchedGuess } from '../search/live.ts';
import type { Row, Size } from '../types.ts';
import { storedGuess } from './tree.ts';

/**
 * A seeded permutation of the colours and the holes, so that no code is always the master's worst.
 */
class Permutation {
  readonly #palette: readonly string[];
  readonly #colors: readonly string[];
  readonly #holes: readonly number[];

  constructor({ pegs, colors }: Size, seed: string) {
    const random = seededRandom(`${seed}/disguise`);
    this.#palette = palette(colors);
    this.#colors = random.shuffle(this.#palette);
    this.#holes = random.shuffle(range(pegs));
  }

  apply(code: string): string {
    return this.#holes
      .map((hole) => at(this.#colors, this.#palette.indexOf(at(code, hole))))
      .join('');
  }

  invert(code: string): string {
    return range(code.length)
      .map((hole) => at(this.#palette, this.#colors.indexOf(at(code, this.#holes.indexOf(hole)))))
      .join('');
  }
}

/** The master's guess: one fixed strategy for each seed. */
export async function masterGuess(size: Size, rows: readonly Row[], seed: string): Promise<string> {
  const permutation = new Permutation(size, seed);
  const own = rows.flatMap((row) =>
    row.guess === null ? [] : { ...row, guess: permutation.invert(row.guess) },
  );
  const guess = (await storedGuess(size, own)) ?? unpack(searchedGuess(size, own), size.pegs);
  return permutation.apply(guess);
}
