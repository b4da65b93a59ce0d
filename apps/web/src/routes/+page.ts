import { redirect } from '@sveltejs/kit';
import type { StoredGame } from '@worldcraft/core';
import { resolve } from '$app/paths';
import { savedGames } from '$lib/games/saved.ts';

export async function load({ url }: { url: URL }): Promise<{ saved: StoredGame[] }> {
  // Any game's page can read a deal, and passes it on to the right one.
  if (url.searchParams.has('deal')) redirect(307, resolve('/play/mastermind/') + url.search);
  return { saved: await savedGames() };
}
