import type { Moment } from '@worldcraft/core/rooms';
import { SILENCE_MS } from '../store/downtime.ts';
import type { RoomStore } from '../store/store.ts';
import type { Time } from '../time.ts';

/** The clock that moves are timed by: the wall's, less the time in which none could be made. */
export class GameClock {
  /** Called when an outage has been added, and so every deadline is further off. */
  onSetBack: (() => void) | undefined;
  readonly #store: RoomStore;
  readonly #time: Time;
  #downtime = 0;
  #skew = 0;
  /** By this node's own clock. */
  #beatAt = 0;
  #confirmedAt = 0;
  #interrupted = false;
  #beating: Promise<void> | undefined;
  #confirming: Promise<void> | undefined;

  constructor(store: RoomStore, time: Time) {
    this.#store = store;
    this.#time = time;
  }

  /** Whether there is an outage that the store has yet to count. */
  get isStopped(): boolean {
    return this.#isStoppedAt(this.#time.now());
  }

  /** Up to this `Moment.time`, the store has counted every outage. */
  get confirmedTime(): number {
    return this.#confirmedAt - this.#downtime;
  }

  now(): Moment {
    const here = this.#time.now();
    const ranUntil = this.#isStoppedAt(here) ? this.#beatAt : here;
    return { at: here - this.#skew, time: ranUntil - this.#skew - this.#downtime };
  }

  /** An earlier moment, if no outage has come since to put it out of step. Otherwise now. */
  recall(then: Moment): Moment {
    const now = this.now();
    return now.at - now.time === then.at - then.time && then.at <= now.at ? then : now;
  }

  /** Stops the clock at the last beat, until the next. */
  interrupt(): void {
    this.#interrupted = true;
  }

  /** Tells the store that this node is working, and learns the downtime. */
  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = undefined)));
  }

  /** Brings `confirmedTime` up to now. Another node may have just died, with players on it. */
  confirm(): Promise<void> {
    return (this.#confirming ??= this.#confirm().finally(() => (this.#confirming = undefined)));
  }

  async #confirm(): Promise<void> {
    const at = this.#time.now();
    await this.#store.rollCall?.();
    // One that began earlier would not count the dead.
    await this.#beating;
    await this.beat();
    this.#confirmedAt = at - this.#skew;
  }

  async #beat(): Promise<void> {
    const at = this.#time.now();
    const [interrupted, before] = [this.#interrupted, this.#downtime];
    try {
      this.#downtime = await this.#store.beat(at, interrupted);
    } catch (error) {
      this.interrupt();
      throw error;
    }
    this.#beatAt = at;
    this.#skew = this.#store.skew ?? 0;
    if (interrupted) this.#interrupted = false;
    if (this.#downtime !== before) this.onSetBack?.();
  }

  #isStoppedAt(at: number): boolean {
    return this.#interrupted || at < this.#beatAt || at - this.#beatAt > SILENCE_MS;
  }
}
