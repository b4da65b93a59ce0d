import { Narrator } from '@worldcraft/core';
import {
  describeLink,
  describeRematch,
  onlineMessages,
  REACTION_EMOJI,
  type Reaction,
  type RoomState,
} from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import { roomMessages } from '../../messages/online-messages.ts';

/** By seat. Two who gave the same name are told apart, as on the board. */
export function namesIn({ language }: App, { session, info }: RoomState): readonly string[] {
  return session ? new Narrator(session, language).names : (info?.names ?? []);
}

export function reactionText({ language, display }: App, reaction: Reaction): string {
  const words = onlineMessages[language].reactions[reaction];
  return display.unicode ? `${words} ${REACTION_EMOJI[reaction]}` : words;
}

/** Whether each of the others is connected, while this device is and so can know. */
export function presenceIn(app: App, state: RoomState): string[] {
  const { present, absent } = onlineMessages[app.language];
  if (state.link !== 'connected') return [];
  return namesIn(app, state).flatMap((name, seat) =>
    seat === state.seat ? [] : (state.present[seat] ? present : absent)(name),
  );
}

/** What has become of the connection between two states. */
export function linkNews(
  { language }: App,
  before: RoomState,
  state: RoomState,
): string | undefined {
  if (state.closed) return undefined;
  if (state.link === 'connected')
    return before.link === 'lost' ? roomMessages[language].room.back : undefined;
  const news = describeLink(state, language);
  return news === describeLink(before, language) ? undefined : news;
}

/** What the others have done between two states, besides moves and reactions. */
export function peopleNews(app: App, before: RoomState, state: RoomState): string[] {
  if (!state.session || state.session !== before.session) return [];
  // Whoever is as they were before a loss of the connection is no news.
  const known = presenceIn(app, { ...before, link: 'connected' });
  const moved = presenceIn(app, state).filter((each) => !known.includes(each));
  const { note } = describeRematch(state, app.language);
  const isOffered = note !== undefined && note !== describeRematch(before, app.language).note;
  return [...moved.map((each) => `${each}.`), ...(isOffered ? [note] : [])];
}
