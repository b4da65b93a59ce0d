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
  #beatAt = 0;
  #interrupted = false;
  #beating: Promise<void> | undefined;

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
    return this.#beatAt - this.#downtime;
  }

  now(): Moment {
    const at = this.#time.now();
    return { at, time: this.#isStoppedAt(at) ? this.confirmedTime : at - this.#downtime };
  }

  /** Stops the clock at the last beat, until the next. */
  interrupt(): void {
    this.#interrupted = true;
  }

  /** Tells the store that this node is working, and learns the downtime. */
  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = undefined)));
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
    if (interrupted) this.#interrupted = false;
    if (this.#downtime !== before) this.onSetBack?.();
  }

  #isStoppedAt(at: number): boolean {
    return this.#interrupted || at - this.#beatAt > SILENCE_MS;
  }
}
