import type { GameEvent, Snapshot } from '@worldcraft/core';

const RECENT = 2;

/** The last events of a game, without those that were read at a pause which has been passed. */
export function recentEvents({ log, phase }: Snapshot): readonly GameEvent[] {
  const recent = log.slice(-RECENT);
  const passed = phase === 'pause' || phase === 'over' ? recent.slice(0, -1) : recent;
  return recent.slice(passed.findLastIndex(({ pauses }) => pauses) + 1);
}
