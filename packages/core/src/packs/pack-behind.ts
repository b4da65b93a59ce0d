import { loadGame } from '../catalogue.ts';
import type { PackItems } from '../kit/content.ts';
import type { StoredGame } from '../storage/games.ts';
import type { Library } from './library.ts';
import { narrowed } from './pack.ts';

/** What a stored game's pack now holds for it. If that has gone, the game's own deal stands in. */
export async function packBehind(
  { game, pack, deal }: StoredGame,
  library: Library,
): Promise<PackItems | undefined> {
  if (!pack) return undefined;
  const { listing, dealer } = await loadGame(game);
  const kept = await library.find(pack.name);
  const part = kept && kept.kind === listing.takes ? narrowed(kept, pack.categories) : undefined;
  return part?.items.length ? part : dealer.itemsOf?.(deal);
}
