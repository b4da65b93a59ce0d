// A pack that is played from a link or a file is stored outside the library, under a hash of what it
// holds. Its games can then go on dealing from it, and never take another pack of its name for it.
import * as v from 'valibot';
import { seededRandom } from '../kit/random.ts';
import { documentsIn } from '../storage/collections.ts';
import type { Storage } from '../storage/documents.ts';
import { inOrderOfEnding, playedBy } from '../storage/games.ts';
import type { Pack } from './pack.ts';
import { removeUnusedPictures } from './pictures.ts';
import { packItemsSchema } from './schema.ts';

/** How many stay for playing again, besides those of unfinished games. */
export const RECENT_UNKEPT = 10;

/** The id that a pack has while it is played without being kept. */
export function unkeptIdOf({ name, kind, items }: Pack): string {
  return seededRandom(JSON.stringify([name, kind, items])).token(20);
}

async function removeOldUnkept(storage: Storage, newest: string): Promise<void> {
  const ids = await storage.store.keys('unkept');
  if (ids.length <= RECENT_UNKEPT) return;
  const open = await documentsIn(storage, 'unfinished').readAll();
  const ended = inOrderOfEnding(playedBy(await documentsIn(storage, 'finished').readAll()));
  const recent = new Set([newest, ...ended.reverse().flatMap(({ pack }) => pack?.unkept ?? [])]);
  const wanted = [...[...recent].slice(0, RECENT_UNKEPT), ...open.map(({ pack }) => pack?.unkept)];
  const unkept = documentsIn(storage, 'unkept');
  for (const id of ids.filter((each) => !wanted.includes(each))) {
    const old = await unkept.read(id);
    await unkept.remove(id);
    if (old) await removeUnusedPictures(storage, old);
  }
}

/** Stores a pack under its `unkeptIdOf`, unless it is there already, and clears out old ones. */
export function storeUnkept(storage: Storage, id: string, pack: Pack): Promise<void> {
  return storage.store.exclusive(async () => {
    if ((await storage.store.keys('unkept')).includes(id)) return;
    // A program's pack has been through no reader, and must not be found damaged later.
    const items = v.safeParse(packItemsSchema, pack);
    if (!items.success) return;
    await documentsIn(storage, 'unkept').write({ id, name: pack.name, ...items.output });
    await removeOldUnkept(storage, id);
  });
}
