import type { Arcade } from '../arcade.ts';
import type { DocumentOf } from '../storage/collections.ts';
import { commit } from '../storage/commit.ts';
import type { Identified, Storage } from '../storage/documents.ts';
import { playedBy, playerIds, type StoredGame } from '../storage/games.ts';
import type { Change, Collection } from '../storage/store.ts';
import type { Summary } from '../storage/summary.ts';
import { buildSummary } from '../storage/update-summary.ts';
import { type Backup, collectionIn, type Contents, type Counts, countsOf } from './format.ts';
import { heldIn } from './held.ts';
import type { PlayerMatch } from './match-players.ts';
import { type Merge, merge } from './merge-all.ts';
import type { GuestRenaming } from './merge-players.ts';
import { byId } from './merge.ts';

/** What a restore brings to a device. */
export interface Restoration {
  /** What was new here, or had gone further in the backup. */
  readonly added: Counts;
  /** Whether anything at all is different, be it only a setting or an accuracy. */
  readonly changed: boolean;
  /** The players who join one here, or might have. Absent if there are none, or nothing changes. */
  readonly matches?: readonly PlayerMatch[];
  /** Absent if no guest is renamed. */
  readonly renamed?: readonly GuestRenaming[];
}

/** The choices for `restoreBackup` and `previewRestore`. */
export interface RestoreOptions {
  /**
   * The `inBackup.id` of each doubtful match that is one person. The others are kept apart, as a
   * join cannot be undone.
   */
  readonly join?: readonly string[];
  /** Told how much has been stored, from 0 to 1, where the store can tell. */
  readonly onProgress?: (done: number) => void;
}

function restorationOf(
  held: Contents,
  { written, removed, broughtIds, matches, renamed }: Merge,
): Restoration {
  const changed = [...Object.values(written), ...Object.values(removed)].some(
    (documents) => documents.length > 0,
  );
  const before = byId(held.players);
  const players = written.players.filter(({ id, kind }) => before.get(id)?.kind !== kind);
  const finished = written.finished.filter(({ id }) => broughtIds.has(id));
  const unfinished = written.unfinished.filter(({ id }) => broughtIds.has(id));
  const seats = written.seats.filter(({ id }) => broughtIds.has(id));
  const quizSeats = written['quiz-seats'].filter(({ id }) => broughtIds.has(id));
  return {
    added: countsOf({ ...written, players, finished, unfinished, seats, 'quiz-seats': quizSeats }),
    changed,
    ...(changed && matches.length > 0 && { matches }),
    ...(renamed.length > 0 && { renamed }),
  };
}

/** The summaries of all whose history changes, and of new players, who would else each search it. */
async function summariesAfter(
  held: Contents,
  { written, removed }: Merge,
  { replays }: Backup,
): Promise<Summary[]> {
  const replaced = byId([...written.finished, ...removed.finished]);
  const changed = [...held.finished.filter(({ id }) => replaced.has(id)), ...written.finished];
  const ids = [...written.players.map(({ id }) => id), ...changed.flatMap(playerIds)];
  const histories = new Map([...new Set(ids)].map((id): [string, StoredGame[]] => [id, []]));
  for (const { id } of removed.players) histories.delete(id);
  const finished = [...held.finished.filter(({ id }) => !replaced.has(id)), ...written.finished];
  for (const record of playedBy(finished))
    for (const id of playerIds(record)) histories.get(id)?.push(record);
  const summaries: Summary[] = [];
  for (const [id, history] of histories) summaries.push(await buildSummary(id, history, replays));
  return summaries;
}

/** In an order that leaves the store sound wherever it is cut off, with the rest for another try. */
async function changesFor(
  storage: Storage,
  { written, removed }: Merge,
  summaries: readonly Summary[],
): Promise<Change[]> {
  const writing = <S extends Collection>(
    collection: S,
    documents: readonly DocumentOf[S][],
  ): Change[] => documents.map((document) => collectionIn(storage, collection).writing(document));
  const removing = (collection: Collection, documents: readonly Identified[]): Change[] =>
    documents.map(({ id }) => collectionIn(storage, collection).removing(id));

  // One from a newer release is refused here, before it could be written over.
  for (const { id } of summaries) await collectionIn(storage, 'summaries').read(id);
  return [
    ...removing('summaries', [...summaries, ...removed.players]),
    ...writing('settings', written.settings),
    ...writing('players', written.players),
    ...writing('preferences', written.preferences),
    ...writing('pictures', written.pictures),
    ...writing('packs', written.packs),
    ...writing('unkept', written.unkept),
    ...writing('quizzes', written.quizzes),
    ...removing('reviews', removed.reviews),
    ...writing('finished', written.finished),
    ...writing('decks', written.decks),
    ...writing('unfinished', written.unfinished),
    ...writing('seats', written.seats),
    ...writing('quiz-seats', written['quiz-seats']),
    ...removing('unfinished', removed.unfinished),
    ...removing('decks', removed.decks),
    ...removing('finished', removed.finished),
    ...writing('reviews', written.reviews),
    ...removing('preferences', removed.preferences),
    ...removing('players', removed.players),
    ...writing('summaries', summaries),
  ];
}

/** What `restoreBackup` would bring, without storing it. */
export async function previewRestore(
  arcade: Arcade,
  backup: Backup,
  { join = [] }: RestoreOptions = {},
): Promise<Restoration> {
  const held = await heldIn(arcade.storage);
  return restorationOf(held, merge(held, backup.contents, join));
}

/**
 * Merges a backup into an arcade. No result that the arcade holds is lost, and restoring the same
 * backup again changes nothing.
 *
 * @throws StorageError if there is no room, or the store holds data from a newer release.
 */
export function restoreBackup(
  arcade: Arcade,
  backup: Backup,
  { join = [], onProgress }: RestoreOptions = {},
): Promise<Restoration> {
  const { storage } = arcade;
  return storage.store.exclusive(async () => {
    const held = await heldIn(storage);
    const merged = merge(held, backup.contents, join);
    const summaries = await summariesAfter(held, merged, backup);
    await commit(storage.store, await changesFor(storage, merged, summaries), onProgress);
    return restorationOf(held, merged);
  });
}
