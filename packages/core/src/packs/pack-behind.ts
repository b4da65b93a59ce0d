import { loadGame } from '../catalogue.ts';
import type { PackItems } from '../kit/content.ts';
import type { StoredGame } from '../storage/games.ts';
import type { PackStore } from './pack-store.ts';
import { filterPack } from './pack.ts';

/** What a stored game's pack now holds for it. If that has gone, the game's own deal stands in. */
export async function packBehind(
  { game, pack, deal }: StoredGame,
  packStore: PackStore,
): Promise<PackItems | undefined> {
  if (!pack) return undefined;
  const { listing, dealer } = await loadGame(game);
  const kept = await packStore.find(pack.name);
  const part = kept && kept.kind === listing.takes ? filterPack(kept, pack.categories) : undefined;
  return part?.items.length ? part : dealer.itemsOf?.(deal);
}
