import type { StoredGame } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

/** Opening a game's page deals a game. Until a person has moved in it, it is not worth resuming. */
export function isBegun({ entries, players }: StoredGame): boolean {
  return entries.some(({ seat }) => players[seat]?.kind === 'person');
}

/** The player's unfinished games, the latest first. */
export async function savedGames(): Promise<StoredGame[]> {
  return (await app.attempt(() => app.arcade.gameStore.unfinished(app.player.id))) ?? [];
}
