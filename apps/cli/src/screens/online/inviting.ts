import { wrap } from '@worldcraft/ascii-render';
import type { GameId, Invitation } from '@worldcraft/core';
import { onlineMessages } from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import type { Listening } from '../../hosting/ensure-server.ts';
import { noteOwnRoom, ownServer } from '../../hosting/own-rooms.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { gameName } from '../games.ts';
import { canAsk } from '../guests.ts';
import { askKey, askServer, fromMenu, showBusy } from './asking.ts';
import { type Entered, namedServer, onlineFor, type Place, unlessRefused } from './client.ts';
import { playRoom } from './play-room.ts';

interface Terms extends Invitation {
  readonly game: GameId;
  readonly key?: string;
}

export async function openRoom(app: App, place: Place, terms: Terms): Promise<Entered> {
  const { game, clock, key, name, options } = terms;
  const isNamed = typeof place === 'string';
  const { language } = app;
  await showBusy(
    app,
    isNamed ? onlineMessages[language].connecting : roomMessages[language].entering.starting,
  );
  const server = isNamed ? undefined : await ownServer(app, place);
  const { id: playerId } = await app.player();
  const created = await onlineFor(app).create(
    { server: server?.url ?? (place as string), game, clock, key },
    { playerId, name, language, options },
  );
  const needsKey = !created.ok && created.problem.code === 'bad-key' && key === undefined;
  const typed = needsKey && canAsk(app) && (await askKey(app, () => gameName(app, game)));
  if (typed) return openRoom(app, place, { ...terms, key: typed });
  const room = unlessRefused(app, created);
  if (!isNamed) noteOwnRoom(app, room.state.code, place);
  return { room, server };
}

async function askPlace(app: App, game: GameId): Promise<Place | undefined> {
  const dialog = await app.dialog();
  const chosen = await dialog.choose<Listening | 'elsewhere' | null>(() => {
    const text = roomMessages[app.language].entering;
    return {
      title: text.where,
      body: ({ width }) => wrap(text.whereIntro, Math.min(width, 60)),
      items: [
        { value: { lan: false }, label: text.onComputer },
        { value: { lan: true }, label: text.onNetwork },
        { value: 'elsewhere', label: text.elsewhere },
        { value: null, label: app.text.menus.back, key: '0' },
      ],
    };
  });
  return chosen === 'elsewhere' ? askServer(app, () => gameName(app, game)) : (chosen ?? undefined);
}

export function inviteFromMenu(app: App, game: GameId, invitation: Invitation): Promise<void> {
  return fromMenu(
    app,
    () => gameName(app, game),
    async () => {
      const place = namedServer(app) ?? (await askPlace(app, game));
      if (place) await playRoom(app, await openRoom(app, place, { ...invitation, game }));
    },
  );
}
