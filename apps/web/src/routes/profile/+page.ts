import type { StoredGame } from '@worldcraft/core';
import { type Progress, progressOf } from '@worldcraft/core/progress';
import { app } from '$lib/app.svelte.ts';
import { savedGames } from '$lib/games/saved.ts';
import { checkRoster } from '$lib/players/known.ts';

interface Profile {
  /** Missing if the store cannot be read. */
  readonly progress: Progress | undefined;
  readonly saved: readonly StoredGame[];
  /** The latest first. Thousands take seconds to read, so the page does not wait for them. */
  readonly history: Promise<readonly StoredGame[]>;
}

export async function load(): Promise<Profile> {
  await checkRoster();
  await app.takeStock();
  const { gameStore } = app.arcade;
  const { id } = app.player;
  return {
    saved: await savedGames(),
    progress: await app.attempt(() => progressOf(app.arcade, app.player)),
    history: app.attempt(() => gameStore.history(id)).then((games) => games?.reverse() ?? []),
  };
}
