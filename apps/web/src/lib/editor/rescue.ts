import { exportPack } from '@worldcraft/content/packs';
import type { Pack } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { download, safeFileName } from '$lib/ui/download.ts';

/** Downloads all of a pack. Its drafts go last, as items, for the reader to judge afresh. */
export async function downloadWork({ drafts = [], ...pack }: Pack): Promise<void> {
  const whole = { ...pack, items: [...pack.items, ...drafts.map(({ item }) => item)] } as Pack;
  const { bytes, mediaType } = await exportPack(whole, 'json', app.language);
  download(safeFileName(pack.name, 'json'), bytes, mediaType);
}
