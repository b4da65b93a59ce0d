import type { GameModule } from '../kit/module.ts';
import { type Localised, localise } from '../kit/messages.ts';
import type { Seat } from '../kit/seats.ts';
import { matchMessages } from './messages.ts';
import type { Entry } from './record.ts';

/** An entry as anyone may hear of it, the rival and spectators too, except in a duel. */
export interface GameEvent {
  readonly kind: Entry['kind'];
  readonly seat: Seat;
  /** In notation. `null` for a secret being set, and for all but moves. */
  readonly move: string | null;
  readonly reply: string | null;
  /** What happened, in words that follow the name of whoever did it. */
  readonly text: Localised;
  /** Whether the players should get to look at it before play goes on. */
  readonly pauses: boolean;
}

/**
 * Tells an entry from its maker's view just after it. `secret` says that the seat was setting a
 * secret.
 */
export function eventOf(
  { game, texts }: GameModule,
  view: object,
  entry: Entry,
  secret: boolean,
): GameEvent {
  const { kind, seat } = entry;
  const isPlayed = kind === 'move' || (kind === 'timeout' && !secret && game.expire !== undefined);
  if (!isPlayed) {
    const key = kind === 'resign' && game.practiceScore?.(view) ? 'stopped' : kind;
    const text = localise((language) => matchMessages[language].events[key]);
    return { kind, seat, move: null, reply: null, text, pauses: false };
  }
  return {
    kind,
    seat,
    move: entry.kind === 'move' && !secret ? entry.move : null,
    reply: game.reply?.(view) ?? null,
    text: localise((language) => texts[language].narrate(view)),
    pauses: !secret && game.pauses?.(view) === true,
  };
}

/** What the others hear of an event in a duel, where each seat's board is its own. */
export function overheard({ texts }: GameModule, view: object, event: GameEvent): GameEvent {
  if (event.kind === 'resign') return event;
  const text = localise((language) => texts[language].announce?.(view) ?? event.text[language]);
  return { ...event, text, pauses: false };
}
