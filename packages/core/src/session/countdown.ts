import type { Clock } from '../kit/calendar.ts';
import type { TimeLeft } from './snapshot.ts';

const SECOND_MS = 1000;
const URGENT_SECONDS = 5;

/** Time that runs down, and can be stopped and started. */
export class Countdown {
  readonly #clock: Clock;
  readonly #onSecond: () => void;
  #left = 0;
  /** When `#left` was true, while it runs. */
  #since: number | undefined;
  #cancel: (() => void) | undefined;

  /** `onSecond` is called whenever the whole seconds left go down, the last time at none. */
  constructor(clock: Clock, onSecond: () => void) {
    this.#clock = clock;
    this.#onSecond = onSecond;
  }

  get remainingMs(): number {
    // A device's clock can be set back.
    const passed = this.#since === undefined ? 0 : Math.max(this.#clock.now() - this.#since, 0);
    return Math.max(this.#left - passed, 0);
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set(remainingMs: number, running: boolean): void {
    this.#cancel?.();
    this.#left = remainingMs;
    this.#since = running ? this.#clock.now() : undefined;
    if (running) this.#waitForSecond();
  }

  #waitForSecond(): void {
    const left = this.remainingMs;
    this.#cancel = this.#clock.after(left % SECOND_MS || Math.min(left, SECOND_MS), () => {
      if (this.remainingMs > 0) this.#waitForSecond();
      this.#onSecond();
    });
  }
}

export function timeLeftOf({ remainingMs: ms, running }: Countdown, limit: number): TimeLeft {
  const seconds = Math.ceil(ms / SECOND_MS);
  return { ms, seconds, running, urgent: seconds <= URGENT_SECONDS && limit > URGENT_SECONDS };
}
