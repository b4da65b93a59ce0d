/** A day on the player's own calendar. Months count from 1. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

/** The local day at an instant, given in milliseconds since 1970. */
export function localDate(instant: number): CalendarDate {
  const date = new Date(instant);
  return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
}

/** "2026-03-30". */
export function isoDate({ year, month, day }: CalendarDate): string {
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

/** The time and timers, passed in so that a test can run them by hand. See `clockOf`. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back once, later. Returns a function that cancels the call. */
  after(milliseconds: number, callback: () => void): () => void;
}

interface Timers<Handle> {
  setTimeout(callback: () => void, milliseconds: number): Handle;
  clearTimeout(handle: Handle): void;
}

/** The real time, with a platform's timers: `clockOf(globalThis)`. */
export function clockOf<Handle>(timers: Timers<Handle>): Clock {
  return {
    now: () => Date.now(),
    after(milliseconds, callback) {
      const handle = timers.setTimeout(callback, milliseconds);
      return () => {
        timers.clearTimeout(handle);
      };
    },
  };
}

const DAY_MS = 86_400_000;

/** The days from 1970 to a date such as "2026-03-30". No time zone or clock change enters into it. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00Z`) / DAY_MS;
}
