import { type GameId, gamesWith, manifestOf } from '../catalogue.ts';
import type { ArenaGame } from '../kit/manifest.ts';

/** The games that bots can play. */
export const ARENA_GAMES: readonly GameId[] = gamesWith('arena');

export async function loadArenaGame(id: GameId): Promise<ArenaGame> {
  const found = await manifestOf(id).arena?.();
  if (!found) throw new RangeError(`Bots do not play ${id}`);
  return found;
}
