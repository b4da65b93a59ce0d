import { type Line, span, wrap } from '@worldcraft/ascii-render';
import { rivalOf } from '@worldcraft/core';
import { roomMessages } from '../../messages/online-messages.ts';
import { complaintOf } from './client.ts';
import { namesIn } from './room-news.ts';
import type { Stay } from './stay.ts';

/** Longer than a client waits between two tries to connect. */
const RETURN_MS = 4000;
/** Time enough for a last update to arrive, by polling too. */
const DELIVERY_MS = 1500;

interface Departure {
  /** Whether the seat is stored. */
  readonly isSaved: boolean;
  /** Whether the program ends, and not only the stay. */
  readonly isExit: boolean;
}

/** Keeps a server that is about to stop up, until the rival has been sent the end of the game. */
export async function seeRivalOff(stay: Stay): Promise<void> {
  const { seat, session } = stay.room.state;
  if (!stay.server?.isOwn || seat === null || !session?.snapshot.outcome) return;
  await stay.until(() => stay.hasRivalSeenEnd, RETURN_MS);
  await stay.until(({ present }) => !present[rivalOf(seat)], DELIVERY_MS);
}

/** What someone who has left a room should know: how to come back, and what happens meanwhile. */
export function farewell(stay: Stay, { isSaved, isExit }: Departure, width: number): Line[] {
  const { app, room, server } = stay;
  const { code, seat, info, session, closed } = room.state;
  const text = roomMessages[app.language].leaving;
  const say = (...sentences: (string | false | undefined)[]): Line[] =>
    wrap(sentences.filter(Boolean).join(' '), width);
  if (closed?.code === 'seat-moved')
    return say(complaintOf(app, closed).message, server?.isOwn && text.keepOpen);
  if (closed || seat === null) return [];

  const player = app.playerName === undefined ? '' : ` --player ${JSON.stringify(app.playerName)}`;
  const command = [span(`worldcraft join ${code}${player}`, { tone: 'accent', bold: true })];
  if (session?.snapshot.outcome) {
    const rival = namesIn(app, room.state)[rivalOf(seat)] ?? '';
    return server?.isOwn && !stay.hasRivalSeenEnd ? [...say(text.unseen(rival)), command] : [];
  }
  if (!isSaved) return say(text.unsaved);
  // A clock stops with its server.
  const isTimed = Boolean(info?.clock ?? info?.options.seconds) && !(isExit && server?.isOwn);
  const state = info?.round === 0 ? text.invited : isTimed ? text.timed : text.playing;
  const unsent = stay.hasUnsentMove && complaintOf(app, { code: 'unsent', params: {} }).message;
  return [...say(state, unsent, server?.isOwn && text.ownServer, text.comeBack), command];
}
