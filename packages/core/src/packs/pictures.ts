import type { PackItems } from '../kit/content.ts';
import { isSoundPicture } from '../questions/picture.ts';
import { documentsIn } from '../storage/collections.ts';
import type { Storage } from '../storage/documents.ts';
import { type Pack, pictureIdsOf } from './pack.ts';

/** Stores those of a pack's pictures that its questions use and the store lacks. Needs the lock. */
export async function keepPictures(storage: Storage, pack: Pack): Promise<void> {
  const held = new Set(await storage.store.keys('pictures'));
  for (const id of pictureIdsOf(pack)) {
    const data = pack.pictures?.[id];
    if (data !== undefined && !held.has(id) && isSoundPicture({ id, data }))
      await documentsIn(storage, 'pictures').write({ id, data });
  }
}

/** Removes the pictures of a pack that has gone, unless another pack, a game or a quiz shows them. Needs the lock. */
export async function removeUnusedPictures(storage: Storage, gone: PackItems): Promise<void> {
  await removePicturesIfUnused(storage, pictureIdsOf(gone));
}

/** Removes those of these pictures that no pack, game or quiz shows. Needs the lock. */
export async function removePicturesIfUnused(
  storage: Storage,
  ids: readonly string[],
): Promise<void> {
  const unused = new Set(ids);
  // Only a game knows the shape of its deal, but no other text looks like a hash.
  const spare = (json: string): void => {
    for (const [id] of json.matchAll(/\b[\da-f]{32}\b/g)) unused.delete(id);
  };
  for (const collection of ['packs', 'unkept', 'decks', 'unfinished', 'finished'] as const) {
    if (unused.size === 0) return;
    for (const document of await documentsIn(storage, collection).readAll())
      spare(JSON.stringify(document));
  }
  // Quizzes are read unchecked, so that a game's page need not load their schemas.
  const { store } = storage;
  for (const key of await store.keys('quizzes'))
    spare((await store.read('quizzes', key)) ?? (await store.readSpare?.('quizzes', key)) ?? '');
  for (const id of unused) await storage.store.remove('pictures', id);
}
