import { fold, type Problem } from '@worldcraft/core';
import { onlineMessages, type Reaction, REACTIONS, type SeatOffer } from '@worldcraft/core/online';
import type { Item } from '../../dialog.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { matchItem } from '../../ui/choices.ts';
import { gameName } from '../games.ts';
import { canAsk } from '../guests.ts';
import { type LinkPage, linkLines, reachOf } from './link-page.ts';
import { reactionText } from './room-news.ts';
import type { Stay } from './stay.ts';

export const ROOM_COMMANDS = {
  react: ['react', 'reaccion', 'reaccionar'],
  mute: ['mute', 'unmute', 'silencio'],
  link: ['link', 'enlace'],
  device: ['device', 'dispositivo'],
  cancel: ['cancel', 'cancelar'],
};

type RoomCommand = keyof typeof ROOM_COMMANDS;

/** One of a room's commands, and what follows it, as in "/react 2". */
export function readRoomCommand(line: string): { name: RoomCommand; rest: string } | undefined {
  const [, typed = '', rest = ''] = /^\/\s*(\S+)\s*(.*)$/s.exec(fold(line)) ?? [];
  const names = Object.keys(ROOM_COMMANDS) as RoomCommand[];
  const name = names.find((each) => ROOM_COMMANDS[each].includes(typed));
  return name && { name, rest };
}

function reactionItems({ app }: Stay): Item<Reaction>[] {
  return REACTIONS.map((reaction) => ({
    value: reaction,
    label: reactionText(app, reaction),
    names: [reaction, onlineMessages[app.language].reactions[reaction].replace(/[¡!.]/g, '')],
  }));
}

/** Sends the reaction that was typed, or else the one that a person picks from the list. */
export async function react(stay: Stay, typed = ''): Promise<Problem | undefined> {
  const { app, room } = stay;
  let reaction: Reaction | null | undefined = matchItem(reactionItems(stay), typed)?.value;
  if (!reaction && !canAsk(app)) return { code: 'no-such-reaction', params: {} };
  reaction ??= await (
    await app.dialog()
  ).choose<Reaction | null>(() => ({
    title: roomMessages[app.language].room.react,
    items: [...reactionItems(stay), { value: null, label: app.text.menus.back, key: '0' }],
  }));
  return reaction ? stay.answerTo(room.react(reaction)) : undefined;
}

export function toggleMute(stay: Stay): void {
  const { muted, unmuted } = roomMessages[stay.app.language].room;
  stay.isMuted = !stay.isMuted;
  stay.tell({ text: stay.isMuted ? muted : unmuted, tone: 'accent' });
}

async function showPage({ app }: Stay, page: () => LinkPage & { title: string }): Promise<void> {
  const dialog = await app.dialog();
  // A full screen keeps four rows for its title and its keys.
  const height = app.display.mode === 'full' ? () => process.stdout.rows - 4 : () => undefined;
  await dialog.show(() => ({
    title: page().title,
    body: ({ width }) => linkLines(app, page(), { width, height: height() }),
  }));
}

/** The link again, with words to send it in if it is the rival's turn. */
export function showLink(stay: Stay): Promise<void> {
  const { app, room } = stay;
  return showPage(stay, () => {
    const { url, code, info, session, seat } = room.state;
    const title = info ? gameName(app, info.game) : code;
    const isDue = seat !== null && session?.snapshot.toAct.some((each) => each !== seat);
    const { send, toWatch } = roomMessages[app.language].lobby;
    const intro = isDue ? onlineMessages[app.language].reminder(title) : session ? toWatch : send;
    return { title, intro, url, code, notes: reachOf(app, url, stay.server) };
  });
}

/** Shows a link that moves this seat to the device which opens it. */
export async function offerSeat(stay: Stay): Promise<Problem | undefined> {
  const { app, room } = stay;
  const offers: SeatOffer[] = [];
  const refused = await stay.answerTo(
    room.offerSeat().then((offered) => {
      if (offered.ok) offers.push(offered.value);
      return offered.ok ? undefined : offered.problem;
    }),
  );
  const [offer] = offers;
  if (!offer) return refused ?? { code: 'disconnected', params: {} };
  if (app.display.mode === 'json') {
    app.out.json({ event: 'transfer', ...offer });
    return undefined;
  }
  await showPage(stay, () => {
    const { otherDevice, transferNote } = onlineMessages[app.language];
    const intro = roomMessages[app.language].room.onOtherDevice;
    return {
      ...offer,
      title: otherDevice,
      intro,
      notes: [transferNote, ...reachOf(app, offer.url, stay.server)],
    };
  });
  return undefined;
}
