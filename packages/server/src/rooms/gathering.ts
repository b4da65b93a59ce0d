import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Reach } from '@worldcraft/core/rooms';

/** Too short for someone who has just answered to notice. */
const LINGER_MS = 100;
/** So many make a flush worth its cost. */
const ENOUGH = 16;

/**
 * Decides how long a room waits before it takes its next group. While a crowd is making moves that
 * concern nobody else at once, each waits a moment for others to share its flush to disk.
 */
export class Gathering {
  #isCrowded = false;
  /** Whether nobody came during the last wait. People who move one by one are not made to wait again. */
  #wasInVain = false;
  #hasLingered = false;
  #isHurried = false;
  #stopLingering: (() => void) | undefined;

  /** Takes note of a group that has been saved. */
  saved(reaches: readonly Reach[]): void {
    const isForAll = reaches.some(({ now }) => now === 'everyone');
    const moves = reaches.filter(({ now, soon }) => now.length > 0 && soon.length > 0).length;
    this.#wasInVain = !isForAll && moves < 2 && (this.#hasLingered || this.#wasInVain);
    this.#isCrowded = !isForAll && moves > 0 && !this.#wasInVain;
  }

  /** Takes note of a request, and of how many are now waiting. */
  arrived(waiting: number, isUrgent: boolean): void {
    if (!isUrgent && waiting < ENOUGH) return;
    this.#isHurried = true;
    this.#stopLingering?.();
  }

  /** It always lets in whatever else has reached this node. */
  async wait(waiting: number): Promise<void> {
    this.arrived(waiting, false);
    if (this.#isCrowded && !this.#isHurried)
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, LINGER_MS);
        this.#stopLingering = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    this.#hasLingered = this.#isCrowded && !this.#isHurried;
    await nextTurn();
    this.#isHurried = false;
  }
}
