import type { Clock } from '../kit/calendar.ts';
import type { Seat } from '../kit/seats.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import type { MatchUpdate } from '../match/match-room.ts';
import { Countdown } from './countdown.ts';

type TimeUsed = NonNullable<Checkpoint['timeUsed']>;

interface SeatClock {
  readonly decision: number;
  readonly limitMs: number;
  readonly countdown: Countdown;
}

/** A clock for each seat that has a timed decision open. */
export class SeatClocks {
  readonly #clock: Clock;
  readonly #onSecond: (seat: Seat, decision: number) => void;
  readonly #clocks = new Map<Seat, SeatClock>();

  constructor(clock: Clock, onSecond: (seat: Seat, decision: number) => void) {
    this.#clock = clock;
    this.#onSecond = onSecond;
  }

  get used(): TimeUsed {
    return [...this.#clocks].map(([seat, { decision, limitMs, countdown }]) => ({
      seat,
      decision,
      ms: Math.round(limitMs - countdown.remainingMs),
    }));
  }

  remainingMs(seat: Seat): number | null {
    return this.#clocks.get(seat)?.countdown.remainingMs ?? null;
  }

  hasRunOut(seat: Seat, decision: number | null): boolean {
    return this.#clocks.get(seat)?.decision === decision && this.remainingMs(seat) === 0;
  }

  /** Sets a seat's clock for its open decision. Time that is stored as used never comes back. */
  follow(
    seat: Seat,
    { decision, timeLimit }: Pick<MatchUpdate, 'decision' | 'timeLimit'>,
    { running, stored = [] }: { running: boolean; stored?: TimeUsed },
  ): void {
    const known = this.#clocks.get(seat);
    const kept = known?.decision === decision ? known.countdown.remainingMs : Infinity;
    known?.countdown.set(0, false);
    this.#clocks.delete(seat);
    if (decision === null || timeLimit === null) return;
    const limitMs = timeLimit * 1000;
    const used = stored.find((each) => each.seat === seat && each.decision === decision)?.ms ?? 0;
    const countdown = new Countdown(this.#clock, () => {
      this.#onSecond(seat, decision);
    });
    countdown.set(Math.max(Math.min(kept, limitMs - used), 0), running);
    this.#clocks.set(seat, { decision, limitMs, countdown });
  }
}
