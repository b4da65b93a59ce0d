import type { StoredPack } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { saveLeftWork, type UnsavedPack } from '$lib/editor/left-work.ts';

/** The latest first. */
export async function load(): Promise<{ kept: StoredPack[]; unsaved: UnsavedPack[] }> {
  const unsaved = await saveLeftWork();
  return { kept: (await app.attempt(() => app.arcade.packStore.all()))?.reverse() ?? [], unsaved };
}
