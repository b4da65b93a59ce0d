import type { Pack } from '@worldcraft/core';
import type { ReadPack } from './types.ts';

/** What was read, as a pack to keep. Its skipped rows go with it as drafts, for someone to mend. */
export function packToKeep(read: ReadPack, name: string): Pack {
  const drafts = read.skipped.map(({ draft: item, ...where }) => ({ ...where, item }));
  const rest = { name, drafts, ...(read.pictures && { pictures: read.pictures }) };
  return read.kind === 'words'
    ? { kind: read.kind, items: read.items, ...rest }
    : { kind: read.kind, items: read.items, ...rest };
}
