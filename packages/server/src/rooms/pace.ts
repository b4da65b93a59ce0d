import { setTimeout as sleep } from 'node:timers/promises';

const WORK_MS = 4;
const REST_MS = 1;

/** Breaks up one room's long work, so that the other rooms play meanwhile. */
export class Pace {
  #restAt = performance.now() + WORK_MS;

  get isTired(): boolean {
    return performance.now() >= this.#restAt;
  }

  async rest(): Promise<void> {
    await sleep(REST_MS);
    this.#restAt = performance.now() + WORK_MS;
  }
}
