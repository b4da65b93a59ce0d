/** Standard input has ended, or the player has said so with Ctrl-D. */
export class InputEnded extends Error {}

/** Input that has arrived and waits to be taken, in order. */
export class Inbox<T> {
  #items: T[] = [];
  #taken = 0;
  #used = false;
  #ended = false;
  #wake: (() => void) | undefined;

  get isEmpty(): boolean {
    return this.#taken === this.#items.length;
  }

  /** Whether anything has been taken yet. */
  get isUsed(): boolean {
    return this.#used;
  }

  put(item: T): void {
    if (this.isEmpty) [this.#items, this.#taken] = [[], 0];
    this.#items.push(item);
    this.#wake?.();
  }

  end(): void {
    this.#ended = true;
    this.#wake?.();
  }

  /** Drops all that has arrived, or is waiting to once `invite` has asked for more. */
  async drain(invite?: () => void): Promise<void> {
    do {
      this.#taken = this.#items.length;
      invite?.();
      // The first turn of the event loop may be past the point where it reads.
      await new Promise(setImmediate);
      await new Promise(setImmediate);
    } while (!this.isEmpty);
  }

  /** Makes a waiting `take` look again at whether it is still wanted. */
  nudge(): void {
    this.#wake?.();
  }

  /**
   * The next item, or `undefined` as soon as it is no longer wanted. One that is not accepted is left
   * for later. Throws once input has ended.
   */
  async take(
    wanted: () => boolean = () => true,
    accepts: (item: T) => boolean = () => true,
  ): Promise<T | undefined> {
    while (wanted()) {
      const item = this.#items[this.#taken];
      if (item !== undefined && accepts(item)) {
        this.#taken++;
        this.#used = true;
        return item;
      }
      if (this.isEmpty && this.#ended) throw new InputEnded();
      await this.#change();
    }
    return undefined;
  }

  /** Resolves once something is no longer wanted, whatever input comes or ends meanwhile. */
  async outwait(wanted: () => boolean): Promise<undefined> {
    while (wanted()) await this.#change();
    return undefined;
  }

  #change(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }
}

/** An answer, or `undefined` if the input ends before it is given. */
export async function unlessInputEnds<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof InputEnded) return undefined;
    throw error;
  }
}
