import type { Time } from '../../src/time.ts';

/** A clock that moves only when a test moves it. */
export class ManualTime implements Time {
  #now: number;
  readonly #timers = new Set<{ at: number; wake: () => unknown }>();

  constructor(now = Date.UTC(2030, 0, 1)) {
    this.#now = now;
  }

  /** How many timers are waiting. */
  get timers(): number {
    return this.#timers.size;
  }

  now(): number {
    return this.#now;
  }

  after(ms: number, wake: () => unknown): () => void {
    const timer = { at: this.#now + ms, wake };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Lets time go by, waiting for the work of each timer that falls due. */
  async pass(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      await next.wake();
    }
    this.#now = end;
  }

  /** Moves the clock with no timer running, as when a laptop sleeps. */
  jump(ms: number): void {
    this.#now += ms;
  }
}
