import type { NamedPlayer } from '@worldcraft/core/players';
import { app } from '$lib/app.svelte.ts';

/** The players on this device. If another tab has removed this tab's, the guest takes over. */
export async function checkRoster(): Promise<readonly NamedPlayer[]> {
  await app.readRoster();
  return app.players;
}
