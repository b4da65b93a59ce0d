import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RoomStore, Write } from '../store/store.ts';

/** A commit costs much the same for one write as for many, so a busy node lets some gather. */
const GATHER_MS = 10;
const LARGEST_GROUP = 500;

interface Waiting {
  readonly write: Write;
  readonly resolve: (written: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Told how each commit went. */
export interface CommitObserver {
  committed(writes: number, seconds: number): void;
  failed(error: unknown): void;
}

/** Commits the writes of all rooms in groups, one group at a time. */
export class Committer {
  readonly #store: RoomStore;
  readonly #observer: CommitObserver;
  readonly #waiting: Waiting[] = [];
  #isRunning = false;
  #committedAt = -Infinity;
  #isUrgent = false;
  #stopGathering: (() => void) | undefined;

  constructor(store: RoomStore, observer: CommitObserver) {
    this.#store = store;
    this.#observer = observer;
  }

  /**
   * Whether the write's condition held. If this rejects, it may have been written all the same. An
   * urgent one does not wait for others to gather.
   */
  write(write: Write, isUrgent = false): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#isUrgent ||= isUrgent;
      if (!this.#isRunning) void this.#run();
      else if (isUrgent) this.#stopGathering?.();
    });
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      await this.#gather();
      this.#isUrgent = false;
      await this.#commit(this.#waiting.splice(0, LARGEST_GROUP));
      this.#committedAt = performance.now();
    }
    this.#isRunning = false;
  }

  #gather(): Promise<void> {
    const ms = Math.ceil(this.#committedAt + GATHER_MS - performance.now());
    if (ms <= 0 || this.#isUrgent || this.#waiting.length >= LARGEST_GROUP) return nextTurn();
    return new Promise((resolve) => {
      this.#stopGathering = resolve;
      setTimeout(resolve, Math.min(ms, GATHER_MS));
    });
  }

  async #commit(group: readonly Waiting[]): Promise<void> {
    const start = performance.now();
    try {
      const written = await this.#store.commit(group.map(({ write }) => write));
      this.#observer.committed(group.length, (performance.now() - start) / 1000);
      for (const [index, { resolve }] of group.entries()) resolve(written[index] === true);
    } catch (error) {
      if (group.length > 1) {
        // The fault may be one room's. A write that did get through now fails its condition.
        await Promise.all(group.map((waiting) => this.#commit([waiting])));
        return;
      }
      this.#observer.failed(error);
      group[0]?.reject(error);
    }
  }
}
