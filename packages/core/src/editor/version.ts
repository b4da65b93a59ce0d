import { seededRandom } from '../kit/random.ts';
import { pictureIdsOf, type StoredPack } from '../packs/pack.ts';
import { isStoredWhole } from './journal.ts';
import { isBlank, type Row } from './rows.ts';

/** A pack as it was last read or written. */
export interface Version {
  readonly id: string;
  readonly name: string;
  readonly revision: string | null;
  /** The index of each row that it holds whole. */
  readonly places: ReadonlyMap<Row, number>;
  readonly pictureIds: readonly string[];
}

/** A version that the store does not have, or no longer has. */
export function unstored(id: string, name: string, revision: string | null = null): Version {
  return { id, name, revision, places: new Map(), pictureIds: [] };
}

/** Tells one stored text from another. `null` stands for none. */
export function revisionOf(text: string | undefined): string | null {
  return text === undefined ? null : seededRandom(text).token(16);
}

/** The version that some rows make, written as this pack and this text. */
export function versionOf(
  pack: StoredPack,
  text: string,
  rows: readonly Row[],
  earlier: Version,
): Version {
  const places = new Map<Row, number>();
  for (const [index, row] of rows.filter((each) => !isBlank(each)).entries())
    if (earlier.places.has(row) || isStoredWhole(row)) places.set(row, index);
  const { id, name } = pack;
  return { id, name, revision: revisionOf(text), places, pictureIds: pictureIdsOf(pack) };
}
