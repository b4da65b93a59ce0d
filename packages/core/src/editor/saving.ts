import stringify from 'fast-json-stable-stringify';
import { problem } from '../kit/result.ts';
import { characters, fold } from '../kit/text.ts';
import { type Pack, pictureIdsOf, type StoredPack } from '../packs/pack.ts';
import { checkPackName, LONGEST_NAME, type PackNameProblem } from '../packs/pack-store.ts';
import { isSoundPicture } from '../questions/picture.ts';
import { documentsIn } from '../storage/collections.ts';
import type { Storage } from '../storage/documents.ts';
import type { Change } from '../storage/store.ts';

/** Whether two packs differ in no more than the order of their fields. */
export function isSamePack(one: StoredPack, other: StoredPack): boolean {
  return stringify(one) === stringify(other);
}

/** `name` if no pack has it, and else the first free one of "name (2)", "name (3)"… */
export function freeName(name: string, packs: readonly Pick<Pack, 'name'>[]): string {
  const taken = new Set(packs.map((pack) => fold(pack.name)));
  const stem = characters(name.replace(/ \(\d+\)$/, ''));
  let free = name;
  for (let number = 2; taken.has(fold(free)); number++) {
    const suffix = ` (${number})`;
    free =
      stem
        .slice(0, LONGEST_NAME - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return free;
}

/** The typed name if it can be had beside the other packs, and else a free one like `fallback`. */
export function settleName(
  typed: string,
  fallback: string,
  others: readonly Pick<Pack, 'name'>[],
): { name: string; renamed?: string; problem?: PackNameProblem } {
  const checked = checkPackName(typed);
  if (!checked.ok) return { name: freeName(fallback, others), problem: checked.problem };
  const holder = others.find(({ name }) => fold(name) === fold(checked.value));
  if (!holder) return { name: checked.value };
  const name = freeName(fallback, others);
  return typed === fallback
    ? { name, renamed: name }
    : { name, problem: problem('pack-name-taken', { name: holder.name }) };
}

/** The writes of those of a pack's pictures that the store lacks. */
export async function pictureWrites(storage: Storage, pack: Pack): Promise<Change[]> {
  const ids = pictureIdsOf(pack);
  const held = new Set(ids.length > 0 ? await storage.store.keys('pictures') : []);
  return ids
    .filter((id) => !held.has(id))
    .map((id) => ({ id, data: pack.pictures?.[id] ?? '' }))
    .filter(isSoundPicture)
    .map((picture) => documentsIn(storage, 'pictures').writing(picture));
}
