import { type GameRecord, ownSeat, seatOf } from '../match/record.ts';
import { commit } from './commit.ts';
import { removeUnusedDecks } from './decks.ts';
import type { Storage } from './documents.ts';
import { playerIds, without } from './games.ts';
import { moduleOf } from './module-of.ts';
import { type CommonCollection, DEVICE, documentsIn } from './collections.ts';
import { quizSeatsIn } from './quiz-seat.ts';
import { seatsIn } from './seat.ts';
import type { Change } from './store.ts';

/** Reads a document before removing it, so that one from a newer release is refused. */
export async function removing(
  storage: Storage,
  collection: CommonCollection,
  id: string,
): Promise<Change> {
  const documents = documentsIn(storage, collection);
  await documents.read(id);
  return documents.removing(id);
}

interface GameRemoval {
  readonly changes: readonly Change[];
  /** Copies of games played online, which go only once a rival's copy no longer has the name. */
  readonly afterwards: readonly Change[];
}

/** Two players of one device who met online have a copy each, in which the other is a stranger. */
function areTwins(record: GameRecord, other: GameRecord): boolean {
  return (
    record.origin === 'online' && record.seed === other.seed && ownSeat(record) !== ownSeat(other)
  );
}

function withoutStranger(record: GameRecord): GameRecord {
  const players = record.players.map((player) =>
    player.kind === 'person' && player.id === null ? { ...player, name: null } : player,
  );
  return { ...record, players };
}

async function removingGames(storage: Storage, playerId: string): Promise<GameRemoval> {
  const [reviews, games, afterwards]: [Change[], Change[], Change[]] = [[], [], []];
  const isOwn = (record: GameRecord): boolean => seatOf(record, playerId) !== undefined;
  for (const collection of ['unfinished', 'finished'] as const) {
    const records = documentsIn(storage, collection);
    const all = await records.readAll();
    const othersOnline = all.filter((record) => record.origin === 'online' && !isOwn(record));
    for (const record of all.filter(isOwn)) {
      if (!(await moduleOf(record))) throw records.newer(record.id);
      const rest = without(record, playerId);
      const twins = othersOnline.filter((other) => areTwins(record, other));
      games.push(...twins.map((twin) => records.writing(withoutStranger(twin))));
      if (playerIds(rest).length > 0) {
        games.push(records.writing(rest));
        continue;
      }
      reviews.push(await removing(storage, 'reviews', record.id));
      (twins.length > 0 ? afterwards : games).push(records.removing(record.id));
    }
  }
  return { changes: [...reviews, ...games], afterwards };
}

async function removingSeats(storage: Storage, playerId: string): Promise<Change[]> {
  const changes: Change[] = [];
  for (const seats of [seatsIn(storage), quizSeatsIn(storage)])
    for (const { id, player } of await seats.readAll())
      if (player === playerId) changes.push(seats.removing(id));
  return changes;
}

/** Deletes all that is kept of a player. A game shared with another stays, unnamed. Needs the lock. */
export async function removePlayer(storage: Storage, id: string): Promise<void> {
  const settings = documentsIn(storage, 'settings');
  const device = await settings.read(DEVICE);
  const games = await removingGames(storage, id);
  const changes = [
    // First, as a game that is open in another window joins the history only while its seat is stored.
    ...(await removingSeats(storage, id)),
    await removing(storage, 'summaries', id),
    ...games.changes,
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
  await commit(storage.store, games.afterwards);
  await removeUnusedDecks(storage);
  await storage.store.purge?.(id);
  // The player goes last, so that a removal that is cut off can be asked for again.
  await documentsIn(storage, 'players').remove(id);
}
