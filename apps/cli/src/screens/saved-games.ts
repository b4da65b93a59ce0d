import { wrap } from '@worldcraft/ascii-render';
import { canDiscard, movesIn, type StoredGame } from '@worldcraft/core';
import type { App } from '../app.ts';
import type { Item } from '../dialog.ts';
import { dateAndTime } from './dates.ts';
import { gameName, seatedAt } from './games.ts';
import { sit } from './play/series.ts';

export function savedGameItem(app: App, record: StoredGame): Item<StoredGame> {
  const moves = movesIn(record);
  const people = seatedAt(app, record).filter((_, seat) => record.players[seat]?.kind === 'person');
  const daily = record.origin === 'daily' ? ` (${app.text.menus.daily})` : '';
  return {
    value: record,
    label: `${gameName(app, record.game)}${daily}, ${people.join(' / ')}`,
    detail: `${dateAndTime(record.startedAt)}, ${app.text.resume.moves(moves)}`,
    names: [record.game],
  };
}

/** Lets the player pick a game from a list, and weed the list. */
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

  const unwanted = await dialog.choose<StoredGame | null>(() => ({
    title: app.text.resume.discard,
    initial: null,
    items: [...listed().filter(({ value }) => canDiscard(value)), back()],
  }));
  if (unwanted) await app.arcade.gameStore.discard(unwanted.id);
  // A game that was left unsaved is tried again at exit, which would bring it back.
  if (app.session?.record.id === unwanted?.id) app.session = undefined;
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
  if (record) await sit(app, await app.arcade.resume(record));
}
