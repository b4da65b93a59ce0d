import { at } from '../../../kit/lists.ts';
import { pack, type Packed, scoreOf, scoreSharing, shared } from '../score.ts';
import type { Row, Size } from '../types.ts';

/** A code's place in its `Space`. */
export type CodeId = number;

/** The codes that have the same pegs in some order. */
export interface Bag {
  readonly index: number;
  /** A bit for each colour in it. */
  readonly colors: number;
  /** Its codes, lowest first, run from `start` up to but not including `end`. */
  readonly start: CodeId;
  readonly end: CodeId;
}

function countCodes({ pegs, colors, repeats }: Size): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= repeats ? colors : colors - peg;
  return count;
}

/**
 * Every code of one size, bag by bag. All the codes of a bag share as many pegs with any given
 * code, so a search can often dismiss a whole bag without looking inside.
 */
export class Space {
  readonly size: Size;
  readonly codes: Int32Array;
  /** The index of each code's bag. */
  readonly bagOf: Uint16Array;
  readonly bags: Bag[] = [];
  readonly #sharing: (Uint8Array | undefined)[] = [];
  readonly #sifted: Int32Array;
  #filled = 0;

  constructor({ pegs, colors, repeats }: Size) {
    this.size = { pegs, colors, repeats };
    this.codes = new Int32Array(countCodes(this.size));
    this.bagOf = new Uint16Array(this.codes.length);
    this.#sifted = new Int32Array(this.codes.length);
    this.#addBags([]);
  }

  /** For each bag, the pegs that it shares with this one. */
  sharing(bag: number): Uint8Array {
    return (this.#sharing[bag] ??= this.#share(bag));
  }

  codeAt(id: CodeId): Packed {
    return this.codes[id] ?? 0;
  }

  hasFitting(rows: readonly Row[]): boolean {
    return this.#sift(rows, 1).length > 0;
  }

  /** Every code that would have earned these rows their marks. */
  fitting(rows: readonly Row[]): CodeId[] {
    return Array.from(this.#sift(rows));
  }

  /** The same with no copy, which a million codes would make dear. It lasts until the next call. */
  peekFitting(rows: readonly Row[]): Int32Array {
    return this.#sift(rows);
  }

  #sift(rows: readonly Row[], enough = Infinity): Int32Array {
    const { pegs } = this.size;
    const clues = rows.flatMap(({ guess, ...marks }) =>
      guess === null
        ? []
        : { guess: pack(guess), common: marks.blacks + marks.whites, scored: scoreOf(marks) },
    );
    const fits = (code: Packed): boolean => {
      for (const { guess, common, scored } of clues)
        if (scoreSharing(common, code, guess, pegs) !== scored) return false;
      return true;
    };
    const ids = this.#sifted;
    let count = 0;
    for (const { start, end } of this.bags) {
      const lowest = this.codeAt(start);
      if (clues.some(({ guess, common }) => shared(lowest, guess, pegs) !== common)) continue;
      for (let id = start; id < end; id++) if (fits(this.codeAt(id))) ids[count++] = id;
      if (count >= enough) break;
    }
    return ids.subarray(0, count);
  }

  /** The codes in groups by the score that they give a guess. The guess itself is in none. */
  split(ids: readonly CodeId[], guess: CodeId): Map<number, CodeId[]> {
    const sharing = this.sharing(this.bagOf[guess] ?? 0);
    const parts = new Map<number, CodeId[]>();
    for (const id of ids) {
      if (id === guess) continue;
      const common = sharing[this.bagOf[id] ?? 0] ?? 0;
      const scored = scoreSharing(common, this.codeAt(id), this.codeAt(guess), this.size.pegs);
      const part = parts.get(scored);
      if (part) part.push(id);
      else parts.set(scored, [id]);
    }
    return parts;
  }

  #share(bag: number): Uint8Array {
    const code = this.codeAt(at(this.bags, bag).start);
    const counts = new Uint8Array(this.bags.length);
    for (const { index, start } of this.bags)
      counts[index] = shared(code, this.codeAt(start), this.size.pegs);
    return counts;
  }

  /** Adds each bag whose lowest pegs are these. */
  #addBags(chosen: readonly number[]): void {
    const { pegs, colors, repeats } = this.size;
    if (chosen.length < pegs) {
      const last = chosen.at(-1);
      const lowest = last === undefined ? 0 : last + Number(!repeats);
      for (let color = lowest; color < colors; color++) this.#addBags([...chosen, color]);
      return;
    }
    const [index, start] = [this.bags.length, this.#filled];
    this.#arrange(chosen, 0, 0);
    this.bagOf.fill(index, start, this.#filled);
    const used = chosen.reduce((bits, color) => bits | (1 << color), 0);
    this.bags.push({ index, colors: used, start, end: this.#filled });
  }

  /** Adds each code that goes on from `start` with the pegs that have no bit in `placed`. */
  #arrange(pegs: readonly number[], placed: number, start: Packed): void {
    if (placed === (1 << pegs.length) - 1) this.codes[this.#filled++] = start;
    let previous = -1;
    for (let peg = 0; peg < pegs.length; peg++) {
      const color = pegs[peg] ?? 0;
      if (placed & (1 << peg) || color === previous) continue;
      previous = color;
      this.#arrange(pegs, placed | (1 << peg), (start << 4) | color);
    }
  }
}

export function nameOf({ pegs, colors, repeats }: Size): string {
  return `${pegs}x${colors}${repeats ? '' : '-no-repeats'}`;
}

let latest: Space | undefined;

/** The space of a size. Only the latest is kept, as the largest takes 10 MB. */
export function spaceOf(size: Size): Space {
  if (!latest || nameOf(latest.size) !== nameOf(size)) latest = new Space(size);
  return latest;
}
