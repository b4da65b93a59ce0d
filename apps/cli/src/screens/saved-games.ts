import { wrap } from '@worldcraft/ascii-render';
import { canDiscard, movesIn, seatOf, type StoredGame } from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Item } from '../dialog.ts';
import { confirm } from './confirm.ts';
import { dateAndTime } from './dates.ts';
import { gameName, seatedAt } from './games.ts';
import { canAsk } from './guests.ts';
import { playSeries } from './play/series.ts';

function peopleIn(app: App, record: StoredGame): string {
  return seatedAt(app, record)
    .filter((_, seat) => record.players[seat]?.kind === 'person')
    .join(' / ');
}

/** Asks before someone else's game is opened, where there is a person to ask. */
export async function mayResume(app: App, record: StoredGame): Promise<boolean> {
  if (!canAsk(app) || seatOf(record, (await app.player()).id) !== undefined) return true;
  return confirm(app, () => ({
    title: gameName(app, record.game),
    question: app.text.resume.someoneElses(peopleIn(app, record)),
  }));
}

export function savedGameItem(app: App, record: StoredGame): Item<StoredGame> {
  const moves = movesIn(record);
  const daily = record.origin === 'daily' ? ` (${app.text.menus.daily})` : '';
  return {
    value: record,
    label: `${gameName(app, record.game)}${daily}, ${peopleIn(app, record)}`,
    detail: `${dateAndTime(record.startedAt)}, ${app.text.resume.moves(moves)}`,
    names: [record.game],
  };
}

/** Lets the player pick a game from a list that names their players, and discard their own. */
export async function chooseSavedGame(
  app: App,
  games: readonly StoredGame[],
): Promise<StoredGame | undefined> {
  const dialog = await app.dialog();
  const listed = (): Item<StoredGame>[] => games.map((record) => savedGameItem(app, record));
  const back = (): Item<null> => ({ value: null, label: app.text.menus.back, key: '0' });
  if (games.length === 0) {
    await dialog.show(() => ({
      title: app.text.menus.resume,
      body: ({ width }) => wrap(app.text.resume.none, width),
    }));
    return undefined;
  }
  const picked = await dialog.choose<StoredGame | 'discard' | null>(() => ({
    title: app.text.menus.resume,
    items: [...listed(), { value: 'discard', label: app.text.resume.discard }, back()],
  }));
  if (picked !== 'discard') return picked ?? undefined;

  const { id } = await app.player();
  const isOwn = ({ value }: Item<StoredGame>): boolean =>
    canDiscard(value) && seatOf(value, id) !== undefined;
  const unwanted = await dialog.choose<StoredGame | null>(() => ({
    title: app.text.resume.discard,
    initial: null,
    items: [...listed().filter(isOwn), back()],
  }));
  if (unwanted) await app.arcade.gameStore.discard(unwanted.id);
  // A game that was left unsaved is tried again at exit, which would bring it back.
  if (app.session?.info.id === unwanted?.id) app.session = undefined;
  return chooseSavedGame(
    app,
    games.filter((record) => record !== unwanted),
  );
}

export async function resumeFromMenu(app: App): Promise<void> {
  const record = await chooseSavedGame(
    app,
    await app.arcade.gameStore.unfinished(await app.playerFilter()),
  );
  if (record) await playSeries(app, await app.arcade.resume(record));
}
