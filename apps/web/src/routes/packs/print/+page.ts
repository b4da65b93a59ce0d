import type { Pack, StoredPack } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

/** The pack that the address names, with its pictures, if this device has it. */
export async function load({
  url,
}: {
  url: URL;
}): Promise<{ pack?: Pack & Pick<StoredPack, 'id'> }> {
  const id = url.searchParams.get('pack');
  const { packStore } = app.arcade;
  const pack = await app.attempt(async () => {
    const found = (await packStore.all()).find((each) => each.id === id);
    return found && { ...(await packStore.withPictures(found)), id: found.id };
  });
  return { pack };
}
