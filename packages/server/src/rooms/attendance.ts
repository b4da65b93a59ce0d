import type { RoomStore } from '../store/store.ts';

/** Which seats of a room have a connection, to this node or to another. */
export class Attendance {
  /** Set whenever a seat comes or goes. Whoever passes that on clears it. */
  hasNews = false;
  readonly #code: string;
  readonly #store: RoomStore;
  readonly #here = new Set<number>();
  #elsewhere: ReadonlySet<number> = new Set();
  #isUnsent = false;

  constructor(code: string, store: RoomStore) {
    this.#code = code;
    this.#store = store;
  }

  readonly isPresent = (seat: number): boolean => this.#here.has(seat) || this.#elsewhere.has(seat);

  setHere(seat: number, isHere: boolean): void {
    if (this.#here.has(seat) === isHere) return;
    if (isHere) this.#here.add(seat);
    else this.#here.delete(seat);
    if (!this.#elsewhere.has(seat)) this.hasNews = true;
    if (this.#isUnsent) return;
    // A class that comes or goes together is listed once.
    this.#isUnsent = true;
    setImmediate(() => {
      this.#isUnsent = false;
      this.#store.setPresent(this.#code, [...this.#here]);
    });
  }

  /** Asks the store who is on the other nodes. */
  async refresh(): Promise<void> {
    const now = new Set(await this.#store.presentElsewhere(this.#code));
    const before = this.#elsewhere;
    this.#elsewhere = now;
    this.hasNews ||= [...before, ...now].some(
      (seat) => before.has(seat) !== now.has(seat) && !this.#here.has(seat),
    );
  }
}
