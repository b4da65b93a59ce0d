import type { GameRecord } from '../match/record.ts';
import type { ArcadeParts } from '../play/arcade-parts.ts';
import { documentsIn } from '../storage/collections.ts';
import type { StoredPack } from './pack.ts';

/** The whole pack that a game was dealt from, kept or not, if it is still on this device. */
export async function packBehind(
  { storage, packStore }: ArcadeParts,
  { pack }: Pick<GameRecord, 'pack'>,
): Promise<StoredPack | undefined> {
  if (!pack) return undefined;
  return pack.unkept === undefined
    ? packStore.find(pack.name)
    : documentsIn(storage, 'unkept').read(pack.unkept);
}
