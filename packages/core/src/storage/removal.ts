import { seatOf } from '../match/record.ts';
import { commit } from './commit.ts';
import { removeUnusedDecks } from './decks.ts';
import type { Storage } from './documents.ts';
import { moduleOf, playerIds, without } from './games.ts';
import { DEVICE, documentsIn } from './collections.ts';
import type { Change, Collection } from './store.ts';

/** Reads a document before removing it, so that one from a newer release is refused. */
export async function removing(
  storage: Storage,
  collection: Collection,
  id: string,
): Promise<Change> {
  const documents = documentsIn(storage, collection);
  await documents.read(id);
  return documents.removing(id);
}

async function removingGames(storage: Storage, playerId: string): Promise<Change[]> {
  const [reviews, games]: [Change[], Change[]] = [[], []];
  for (const collection of ['unfinished', 'finished'] as const) {
    const records = documentsIn(storage, collection);
    for (const record of await records.readAll()) {
      if (seatOf(record, playerId) === undefined) continue;
      if (!(await moduleOf(record))) throw records.newer(record.id);
      const rest = without(record, playerId);
      const shared = playerIds(rest).length > 0;
      if (!shared) reviews.push(await removing(storage, 'reviews', record.id));
      games.push(shared ? records.writing(rest) : records.removing(record.id));
    }
  }
  return [...reviews, ...games];
}

/** Deletes all that is kept of a player. A game shared with another stays, unnamed. Needs the lock. */
export async function removePlayer(storage: Storage, id: string): Promise<void> {
  const settings = documentsIn(storage, 'settings');
  const device = await settings.read(DEVICE);
  const changes = [
    await removing(storage, 'summaries', id),
    ...(await removingGames(storage, id)),
    await removing(storage, 'preferences', id),
    ...(device?.player === id ? [settings.writing({ ...device, player: null })] : []),
  ];
  // Deleting comes first, as it makes room on a full disk for what has to be rewritten.
  for (const deleting of [true, false]) {
    await commit(
      storage.store,
      changes.filter(({ text }) => (text === null) === deleting),
    );
  }
  await removeUnusedDecks(storage);
  await storage.store.purge?.(id);
  // The player goes last, so that a removal that is cut off can be asked for again.
  await documentsIn(storage, 'players').remove(id);
}
