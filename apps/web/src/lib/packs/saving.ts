import type { ExportedPack, ExportFormat } from '@worldcraft/content/packs';
import type { Pack } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { download, safeFileName } from '$lib/ui/download.ts';
import { runAlone } from './file-worker.ts';

/** A downloaded file's warnings, or `undefined` if it could not be made. */
export type Saved = ExportedPack['warnings'] | undefined;

function offer(file: ExportedPack | undefined, name: string, format: ExportFormat): Saved {
  if (file) download(safeFileName(name, format), file.bytes, file.mediaType);
  return file?.warnings;
}

export async function savePack(pack: Pack, format: ExportFormat): Promise<Saved> {
  const whole =
    format === 'json' ? await app.attempt(() => app.arcade.packStore.withPictures(pack)) : pack;
  const file =
    whole && (await runAlone((worker) => worker.exportPack(whole, format, app.language)));
  return offer(file, pack.name, format);
}

export async function saveTemplate(
  kind: Pack['kind'],
  format: ExportFormat,
  name: string,
): Promise<Saved> {
  const file = await runAlone((worker) => worker.packTemplate(kind, format, app.language));
  return offer(file, name, format);
}
