import { type Clock, isoDate, localDate } from '../kit/calendar.ts';

/** Timers stand still while a device sleeps, so one long wait could end hours late. */
const LONGEST_WAIT_MS = 30_000;

/** Calls back whenever the local date changes. Returns a function that stops it. */
export function onNewDay(clock: Clock, listener: () => void): () => void {
  let date = isoDate(localDate(clock.now()));
  let cancel = wait();

  function wait(): () => void {
    const now = clock.now();
    const midnight = new Date(now).setHours(24, 0, 0, 0);
    return clock.after(Math.min(midnight - now, LONGEST_WAIT_MS), () => {
      const before = date;
      date = isoDate(localDate(clock.now()));
      cancel = wait();
      if (date !== before) listener();
    });
  }

  return () => {
    cancel();
  };
}
