import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from '../limits.ts';
import type { Time } from '../time.ts';

/** Nobody is put in a line that is longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** Allows so much a second, and a burst at once. It is synchronous, as every move passes it. */
export class TokenBucket {
  readonly #perMs: number;
  readonly #burst: number;
  #tokens: number;
  #filledAt = 0;

  constructor(perSecond: number, burst: number) {
    this.#perMs = perSecond / 1000;
    this.#burst = this.#tokens = burst;
  }

  take(tokens: number, now: number): boolean {
    if (now > this.#filledAt)
      this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#filledAt) * this.#perMs);
    this.#filledAt = now;
    if (this.#tokens < tokens) return false;
    this.#tokens -= tokens;
    return true;
  }
}

/** What one address may do: open rooms, and get codes wrong. */
export class AddressLimits {
  readonly #limits: Limits;
  readonly #time: Time;
  readonly #rooms: RateLimiterMemory;
  readonly #wrongCodes: RateLimiterMemory;
  /** When the last in each address's line will be served. */
  readonly #lines = new Map<string, number>();
  readonly #waiting = new Set<(isServed: boolean) => void>();
  #isStopped = false;

  constructor(limits: Limits, time: Time) {
    this.#limits = limits;
    this.#time = time;
    this.#rooms = new RateLimiterMemory({ points: limits.roomsPerMinute, duration: 60 });
    this.#wrongCodes = new RateLimiterMemory({ points: limits.wrongCodesPerMinute, duration: 60 });
  }

  async mayCreate(address: string): Promise<boolean> {
    const { consumedPoints } = await this.#rooms.penalty(address);
    return consumedPoints <= this.#limits.roomsPerMinute;
  }

  /**
   * Call it before saying whether a code was right. Past the limit, right and wrong wait alike, so
   * that the wait gives nothing away. It is false if the line is too long to join.
   */
  async mayAnswer(address: string, isWrong: boolean): Promise<boolean> {
    const count = await (isWrong
      ? this.#wrongCodes.penalty(address)
      : this.#wrongCodes.get(address));
    const earlier = (count?.consumedPoints ?? 0) - Number(isWrong);
    return earlier < this.#limits.wrongCodesPerMinute || this.#waitInLine(address);
  }

  /** Takes back a code that was counted as wrong before it could be checked. */
  async forgive(address: string): Promise<void> {
    await this.#wrongCodes.reward(address);
  }

  /** Turns away all who are waiting. */
  stop(): void {
    this.#isStopped = true;
    for (const release of this.#waiting) release(false);
  }

  #waitInLine(address: string): Promise<boolean> | false {
    const now = this.#time.now();
    const last = Math.max(now, this.#lines.get(address) ?? now);
    if (this.#isStopped || last - now >= LONGEST_WAIT_MS) return false;
    const turn = last + 1000 / this.#limits.waitingJoinsPerSecond;
    this.#lines.set(address, turn);
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      this.#time.after(turn - now, () => {
        this.#waiting.delete(resolve);
        if (this.#lines.get(address) === turn) this.#lines.delete(address);
        resolve(true);
      });
    });
  }
}
