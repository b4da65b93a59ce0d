import { at } from '../kit/lists.ts';
import type { GameModule } from '../kit/module.ts';
import type { Seat } from '../kit/seats.ts';
import { type GameEvent, eventOf } from '../match/event.ts';
import { Match } from '../match/match.ts';
import type { GameRecord } from '../match/record.ts';

/** One moment of a game, as one seat saw it. */
export interface Frame {
  readonly view: object;
  /** What led to it. `null` at the start. */
  readonly event: GameEvent | null;
  /** The view that the seat moved from, if this frame follows a move or a time-out of its own. */
  readonly from: object | null;
  /** Whether play paused here on the seat's own move, so that the board should dwell on it. */
  readonly paused: boolean;
  /** Whether it follows a move that was later taken back. */
  readonly undone: boolean;
}

/** Marks a seat's last standing move, and every move after it, as taken back. */
function markUndone(frames: Frame[], seat: Seat): void {
  const first = frames.findLastIndex(
    ({ event, undone }) => !undone && event?.kind === 'move' && event.seat === seat,
  );
  for (const [index, frame] of frames.entries()) {
    if (index >= first && frame.event?.kind === 'move') frames[index] = { ...frame, undone: true };
  }
}

/**
 * A game from start to end, with a frame for each thing that happened in the open. Nothing, if the
 * record does not replay.
 */
export function replayOf(module: GameModule, record: GameRecord, seat: Seat): Frame[] | undefined {
  const opened = Match.replay(module, { ...record, entries: [] });
  if (!opened.ok || record.rulesVersion > module.game.rulesVersion) return undefined;
  const match = opened.value;
  const opening = (): Frame => ({
    view: match.view(seat),
    event: null,
    from: null,
    paused: false,
    undone: false,
  });
  const frames = [opening()];
  for (const entry of record.entries) {
    const before = match.view(entry.seat);
    const setting = module.game.isSecret?.(before) === true;
    const secret = entry.kind === 'move' && setting;
    if (!match.enter(entry).ok) return undefined;
    if (secret) {
      // A word or a fleet that is set before play belongs on the opening board.
      if (frames.length === 1) frames[0] = opening();
      continue;
    }
    if (match.isDuel && entry.seat !== seat && entry.kind !== 'resign') {
      // The rival plays a duel on another board, so this one only shows how far they have got.
      frames[frames.length - 1] = { ...at(frames, -1), view: match.view(seat) };
      continue;
    }
    if (entry.kind === 'undo') markUndone(frames, entry.seat);
    const isTurn = entry.seat === seat && (entry.kind === 'move' || entry.kind === 'timeout');
    const event = eventOf(module, match.view(entry.seat), entry, setting);
    const view = match.view(seat);
    const paused = isTurn && entry.kind === 'move' && module.game.pauses?.(view) === true;
    frames.push({ view, event, from: isTurn ? before : null, paused, undone: false });
  }
  return frames;
}
