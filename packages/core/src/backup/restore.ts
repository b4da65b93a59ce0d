import type { Arcade } from '../arcade.ts';
import { commit } from '../storage/commit.ts';
import type { Storage } from '../storage/documents.ts';
import { inOrderOfEnding, playedBy, playerIds, type StoredGame } from '../storage/games.ts';
import { type DocumentOf, documentsIn } from '../storage/collections.ts';
import type { Change, Collection } from '../storage/store.ts';
import { blankSummary, type Summary } from '../storage/summary.ts';
import { adding } from '../storage/update-summary.ts';
import { type Backup, type Contents, type Counts, countsOf, SECTIONS } from './format.ts';
import { heldIn } from './held.ts';
import { merge } from './merge-all.ts';
import { byId } from './merge.ts';

/** What a restore brings to a device. */
export interface Restoration {
  /** What was new here, or had gone further in the backup. */
  readonly added: Counts;
  /** Whether anything at all is different, be it only a setting or an accuracy. */
  readonly changed: boolean;
}

function restorationOf(news: Contents): Restoration {
  return { added: countsOf(news), changed: SECTIONS.some((section) => news[section].length > 0) };
}

/** The summaries of all whose history changes, and of new players, who would else each search it. */
async function summariesAfter(held: Contents, news: Contents): Promise<Summary[]> {
  const changed = byId(news.finished);
  const games = [...held.finished.filter(({ id }) => changed.has(id)), ...news.finished];
  const ids = [...news.players.map(({ id }) => id), ...games.flatMap(playerIds)];
  const histories = new Map(ids.map((id): [string, StoredGame[]] => [id, []]));
  // In the order of a collection first, so that games that ended together fall as they would if read.
  const finished = [...byId([...held.finished, ...news.finished]).values()].sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );
  for (const record of inOrderOfEnding(playedBy(finished)))
    for (const id of playerIds(record)) histories.get(id)?.push(record);
  const summaries: Summary[] = [];
  for (const [id, history] of histories) summaries.push(await adding(blankSummary(id), history));
  return summaries;
}

/** In an order that leaves the store sound wherever it is cut off, with the rest for another try. */
async function changesFor(storage: Storage, held: Contents, news: Contents): Promise<Change[]> {
  const writing = <S extends Collection>(
    collection: S,
    documents: readonly DocumentOf[S][],
  ): Change[] => documents.map((document) => documentsIn(storage, collection).writing(document));
  const removing = (collection: Collection, documents: readonly { id: string }[]): Change[] =>
    documents.map(({ id }) => documentsIn(storage, collection).removing(id));

  const summaries = await summariesAfter(held, news);
  // One from a newer release is refused here, before it could be written over.
  for (const { id } of summaries) await documentsIn(storage, 'summaries').read(id);
  const open = byId(held.unfinished);
  return [
    ...removing('summaries', summaries),
    ...writing('settings', news.settings),
    ...writing('players', news.players),
    ...writing('preferences', news.preferences),
    ...writing('packs', news.packs),
    ...writing('finished', news.finished),
    ...removing(
      'unfinished',
      news.finished.filter(({ id }) => open.has(id)),
    ),
    ...writing('unfinished', news.unfinished),
    ...writing('reviews', news.reviews),
    ...writing('summaries', summaries),
  ];
}

/** What `restoreBackup` would bring, without storing it. */
export async function previewRestore(arcade: Arcade, backup: Backup): Promise<Restoration> {
  return restorationOf(merge(await heldIn(arcade.storage), backup.contents));
}

/**
 * Merges a backup into an arcade. Nothing that the arcade holds is lost, and restoring the same
 * backup again changes nothing.
 *
 * @throws StorageError if there is no room, or the store holds data from a newer release.
 */
export function restoreBackup(arcade: Arcade, backup: Backup): Promise<Restoration> {
  const { storage } = arcade;
  return storage.store.exclusive(async () => {
    const held = await heldIn(storage);
    const news = merge(held, backup.contents);
    await commit(storage.store, await changesFor(storage, held, news));
    return restorationOf(news);
  });
}
