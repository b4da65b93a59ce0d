import { listingOf } from '../catalogue.ts';
import type { PackItems } from '../kit/content.ts';
import type { StoredGame } from '../storage/games.ts';
import type { PackStore } from './pack-store.ts';
import { filterPack, isPlayable } from './pack.ts';

/** What a stored game's pack now holds for it, if it is still on this device. */
export async function packBehind(
  { game, pack }: StoredGame,
  packStore: PackStore,
): Promise<PackItems | undefined> {
  const kept = pack && (await packStore.find(pack.name));
  if (!pack || kept?.kind !== (pack.dictation ? 'words' : listingOf(game).takes) || !kept)
    return undefined;
  const part = filterPack(kept, pack.categories);
  return isPlayable(part, pack.dictation) ? part : undefined;
}
