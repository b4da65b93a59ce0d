import type { GameEvent, Snapshot } from '@worldcraft/core';

const RECENT = 2;

/** How much of the log to tell. What a rival online does must not push out what is being read. */
function toldUpTo({ log, phase, seat }: Snapshot): number {
  const index = log.findLastIndex((event) => event.pauses || event.seat === seat);
  const read = log[index];
  // A duel ends on the reader's own last question, whoever finishes last.
  const endsOnIt = read?.pauses && read.seat === seat && log.at(-1)?.kind !== 'resign';
  return phase === 'pause' || (phase === 'over' && endsOnIt) ? index + 1 : log.length;
}

/** The last events of a game, without those that were read at a pause which has been passed. */
export function recentEvents(snapshot: Snapshot): readonly GameEvent[] {
  const { log, phase } = snapshot;
  const end = toldUpTo(snapshot);
  const recent = log.slice(Math.max(end - RECENT, 0), end);
  const passed = phase === 'pause' || phase === 'over' ? recent.slice(0, -1) : recent;
  return recent.slice(passed.findLastIndex(({ pauses }) => pauses) + 1);
}
