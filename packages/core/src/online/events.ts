import type { GameEvent } from '../match/event.ts';
import type { WireEvent, WireUpdate } from './wire.ts';

/** A room has no hints and no undo, so no other kind of event can come of it. */
export function wireEventOf({ kind, seat, move, reply }: GameEvent): WireEvent {
  if (kind === 'move') return { event: kind, seat, move, reply };
  return kind === 'timeout' ? { event: kind, seat, reply } : { event: 'resign', seat };
}

export function gameEventsOf({ events, narration }: WireUpdate): GameEvent[] {
  return events.flatMap(({ event: kind, ...rest }, index) => {
    const told = narration[index];
    return told ? { kind, move: null, reply: null, ...rest, ...told } : [];
  });
}
