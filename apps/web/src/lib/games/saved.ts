import type { StoredGame } from '@worldcraft/core';
import type { OpenSeat } from '@worldcraft/core/online';
import type { Component } from 'svelte';
import { app } from '$lib/app.svelte.ts';

/** The player's unfinished games, the latest first, with those that were only looked at. */
export async function unfinishedGames(): Promise<StoredGame[]> {
  return (await app.attempt(() => app.arcade.gameStore.unfinished(app.player.id))) ?? [];
}

/** The latest of those that someone has moved in, which are the ones to list. */
export async function savedGames(count: number): Promise<StoredGame[]> {
  return (await app.attempt(() => app.arcade.gameStore.latestBegun(app.player.id, count))) ?? [];
}

/** The player's open seats in rooms, and what lists them. */
export interface OnlineGames {
  readonly seats: readonly OpenSeat[];
  readonly List: Component<Pick<OnlineGames, 'seats'>>;
}

/** Nothing of online play is loaded on a device where nobody has had a seat. */
export async function onlineGames(): Promise<OnlineGames | undefined> {
  const keys = await app.attempt(() => app.store.keys('seats'));
  if (!keys?.length) return undefined;
  const { List, readSeats } = await import('$lib/online/listing/index.ts');
  return { List, seats: await readSeats() };
}
