import type { StoredPack } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

/** The latest first. */
export async function load(): Promise<{ kept: StoredPack[] }> {
  return { kept: (await app.attempt(() => app.arcade.packStore.all()))?.reverse() ?? [] };
}
