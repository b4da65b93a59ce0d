import { type Localised, localise } from '../kit/messages.ts';
import type { Seat } from '../kit/seats.ts';
import type { Match } from './match.ts';
import type { Entry } from './record.ts';
import { matchMessages } from './messages.ts';

/** An entry as anyone at the table may hear of it. */
export interface GameEvent {
  readonly kind: Entry['kind'];
  readonly seat: Seat;
  /** In notation. `null` for a secret being set, and for all but moves. */
  readonly move: string | null;
  readonly reply: string | null;
  /** What happened, in words that follow the name of whoever did it. */
  readonly text: Localised;
}

/** Tells the entry that a match has just taken. */
export function eventOf(match: Match, entry: Entry, secret: boolean): GameEvent {
  const { kind, seat } = entry;
  if (kind === 'resign' || kind === 'undo' || kind === 'hint') {
    return {
      kind,
      seat,
      move: null,
      reply: null,
      text: localise((language) => matchMessages[language][kind]),
    };
  }
  const { game, texts } = match.module;
  const view = match.view(seat);
  return {
    kind,
    seat,
    move: entry.kind === 'move' && !secret ? entry.move : null,
    reply: game.reply?.(view) ?? null,
    text: localise((language) => texts[language].narrate(view)),
  };
}
