/** How often a node tells the store that it is working. */
export const BEAT_MS = 1000;
/** A node that has not done so for this long was not working. */
export const SILENCE_MS = 2500;
/** Added to an outage, for clients to reconnect in. */
export const GRACE_MS = 5000;

/** What a store keeps in order to add up downtime. All are in milliseconds. */
export interface Downtime {
  readonly total: number;
  /** The last beat of any node, or 0 in a new store. */
  readonly beatAt: number;
  /** Where the last outage's grace ends. Nothing before it is counted again. */
  readonly countedUntil: number;
}

/** Counts the time from `since` to `now` as an outage. */
function afterOutage(downtime: Downtime, since: number, now: number): Downtime {
  const countedUntil = now + GRACE_MS;
  const uncounted = Math.max(0, countedUntil - Math.max(since, downtime.countedUntil));
  return { ...downtime, total: downtime.total + uncounted, countedUntil };
}

/** The time since the last beat is an outage if it was interrupted, or too long. */
export function afterBeat(downtime: Downtime, now: number, interrupted: boolean): Downtime {
  const { beatAt } = downtime;
  const wasDown = beatAt > 0 && (interrupted || now - beatAt > SILENCE_MS);
  return { ...(wasDown ? afterOutage(downtime, beatAt, now) : downtime), beatAt: now };
}
