import type { StoredPack } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

/** The latest first. */
export async function load(): Promise<{ packs: StoredPack[] }> {
  return { packs: (await app.attempt(() => app.arcade.packStore.all()))?.reverse() ?? [] };
}
