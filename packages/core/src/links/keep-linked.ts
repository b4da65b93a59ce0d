import type { Arcade } from '../arcade.ts';
import { mergePacks } from '../backup/merge-packs.ts';
import type { Merged } from '../backup/merge.ts';
import { BUILT_IN_PACKS, type StoredPack } from '../packs/pack.ts';

/** A pack joins the library as a backup's does, and so never replaces one of its name. */
async function merge(arcade: Arcade, pack: StoredPack): Promise<Merged<StoredPack>> {
  const reserved = Object.values(BUILT_IN_PACKS).map((name): StoredPack => ({
    id: name,
    name,
    kind: 'words',
    items: [],
  }));
  return mergePacks([...reserved, ...(await arcade.packStore.all())], [pack]);
}

/** Whether the library has a link's pack already. */
export async function isKept(arcade: Arcade, pack: StoredPack): Promise<boolean> {
  return (await merge(arcade, pack)).changed.length === 0;
}

/** Puts a link's pack in the library, as "Name (2)" if its name is taken. Gives the name that it has. */
export async function keepLinked(arcade: Arcade, pack: StoredPack): Promise<string> {
  const { changed, counterparts } = await merge(arcade, pack);
  const [newcomer] = changed;
  if (!newcomer) return (counterparts.get(pack.id) ?? pack).name;
  const added = await arcade.packStore.add(newcomer);
  if (added.ok) return added.value.name;
  // A second press, or another tab, has taken the name meanwhile.
  if (added.problem.code === 'pack-name-taken') return keepLinked(arcade, pack);
  throw new RangeError(`A pack cannot be called ${pack.name}`);
}
