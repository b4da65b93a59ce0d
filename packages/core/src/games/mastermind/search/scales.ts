import { SCORES, scoreSharing } from '../score.ts';
import type { Bag, CodeId, Space } from './space.ts';

/** The counts start afresh before they can outgrow a small integer. */
const HIGHEST_MARK = 2 ** 29;

/** Weighs guesses against one set of codes at a time. This is where every search spends its time. */
export class Scales {
  /** A bit for each colour that none of the codes has. */
  absent = 0;

  readonly space: Space;
  readonly #pegs: number;
  readonly #codes: Int32Array;
  readonly #bagOf: Uint16Array;
  #count = 0;
  /** The bags that the codes come from, and how many from each. */
  readonly #bags: Uint16Array;
  readonly #fromBag: Int32Array;
  #bagCount = 0;
  readonly #groups = new Int32Array(8);
  /** Each part's size above `#mark`. Raising the mark empties them all, far sooner than a fill. */
  readonly #parts = new Int32Array(SCORES);
  #mark = 0;
  /** All zeros, but for a one at the size that a part may not reach. */
  readonly #tripwire: Int32Array;

  constructor(space: Space) {
    this.space = space;
    this.#pegs = space.size.pegs;
    this.#tripwire = new Int32Array(space.codes.length);
    this.#codes = new Int32Array(space.codes.length);
    this.#bagOf = new Uint16Array(space.codes.length);
    this.#bags = new Uint16Array(space.bags.length);
    this.#fromBag = new Int32Array(space.bags.length);
  }

  /** Takes the codes to weigh against, in the order of their ids. */
  load(ids: readonly CodeId[]): void {
    const { codes, bagOf, bags, size } = this.space;
    let [count, bagCount, present, previous] = [0, 0, 0, -1];
    for (const id of ids) {
      const bag = bagOf[id] ?? 0;
      this.#codes[count] = codes[id] ?? 0;
      this.#bagOf[count++] = bag;
      if (bag !== previous) {
        previous = bag;
        present |= bags[bag]?.colors ?? 0;
        this.#bags[bagCount] = bag;
        this.#fromBag[bagCount++] = 0;
      }
      this.#fromBag[bagCount - 1] = (this.#fromBag[bagCount - 1] ?? 0) + 1;
    }
    this.#count = count;
    this.#bagCount = bagCount;
    this.absent = ((1 << size.colors) - 1) & ~present;
  }

  /**
   * How many of the codes share 0, 1, 2... pegs with a bag. Its guesses can split the group that
   * shares n pegs only by their blacks, so into n + 1 parts at most. Valid until the next call.
   */
  groups({ index }: Bag): Int32Array {
    const sharing = this.space.sharing(index);
    const [groups, bags, fromBag] = [this.#groups, this.#bags, this.#fromBag];
    for (let common = 0; common <= this.#pegs; common++) groups[common] = 0;
    for (let each = 0; each < this.#bagCount; each++) {
      const common = sharing[bags[each] ?? 0] ?? 0;
      groups[common] = (groups[common] ?? 0) + (fromBag[each] ?? 0);
    }

    return groups;
  }

  /**
   * What a guess's parts cost, when the nth code to join a part adds `steps[n - 1]`. It gives up,
   * with the cost so far, as soon as that reaches the limit.
   */
  cost(guess: CodeId, steps: Int32Array, limit: number): number {
    const space = this.space;
    const sharing = space.sharing(space.bagOf[guess] ?? 0);
    const packed = space.codeAt(guess);
    const codes = this.#codes;
    const bagOf = this.#bagOf;
    const parts = this.#parts;
    const pegs = this.#pegs;
    const count = this.#count;
    const mark = this.#nextMark();
    let cost = 0;
    for (let index = 0; index < count && cost < limit; index++) {
      const scored = scoreSharing(sharing[bagOf[index] ?? 0] ?? 0, codes[index] ?? 0, packed, pegs);
      const above = (parts[scored] ?? 0) - mark;
      const size = above & ~(above >> 31);
      parts[scored] = mark + size + 1;
      cost += steps[size] ?? 0;
    }

    return cost;
  }

  /** The size of a guess's largest part. It gives up as soon as that reaches the limit. */
  worst(guess: CodeId, limit: number): number {
    this.#tripwire[limit - 1] = 1;
    const tripped = this.cost(guess, this.#tripwire, 1);
    this.#tripwire[limit - 1] = 0;
    return tripped ? limit : Math.max(...this.#parts) - (this.#mark - this.#count);
  }

  #nextMark(): number {
    if (this.#mark > HIGHEST_MARK) {
      this.#parts.fill(0);
      this.#mark = 0;
    }
    const mark = this.#mark;
    this.#mark += this.#count;
    return mark;
  }
}
