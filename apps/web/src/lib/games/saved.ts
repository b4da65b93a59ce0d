import type { StoredGame } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

/** The player's unfinished games, the latest first, with those that were only looked at. */
export async function unfinishedGames(): Promise<StoredGame[]> {
  return (await app.attempt(() => app.arcade.gameStore.unfinished(app.player.id))) ?? [];
}

/** The latest of those that someone has moved in, which are the ones to list. */
export async function savedGames(count: number): Promise<StoredGame[]> {
  return (await app.attempt(() => app.arcade.gameStore.latestBegun(app.player.id, count))) ?? [];
}
