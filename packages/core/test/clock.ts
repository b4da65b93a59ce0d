import type { Clock } from '../src/kit/calendar.ts';

/** A clock that moves only when told to. */
export class FakeClock implements Clock {
  time = new Date(2022, 11, 31, 12).getTime();
  readonly timers = new Set<{ due: number; callback: () => void }>();

  now() {
    return this.time;
  }

  after(milliseconds: number, callback: () => void) {
    const timer = { due: this.time + milliseconds, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  advance(milliseconds: number) {
    this.time += milliseconds;
    for (const timer of [...this.timers]) {
      if (timer.due <= this.time && this.timers.delete(timer)) timer.callback();
    }
  }
}
