import { characters, fold } from '../kit/text.ts';
import type { StoredPack } from '../packs/pack.ts';
import { alike, byId, firstFree, freeId, type Merged } from './merge.ts';

/** Leaves room for a number within the longest name. */
const LONGEST_STEM = 50;

function stemOf(name: string): string {
  return characters(name.replace(/ \(\d+\)$/, ''))
    .slice(0, LONGEST_STEM)
    .join('')
    .trimEnd();
}

function isSame(one: StoredPack, other: StoredPack): boolean {
  return alike([one.items, one.drafts ?? []], [other.items, other.drafts ?? []]);
}

/** A pack is known by its name and its items. A different one of the same name becomes "Name (2)". */
export function mergePacks(
  held: readonly StoredPack[],
  brought: readonly StoredPack[],
): Merged<StoredPack> {
  const all = byId(held);
  const names = new Set(held.map(({ name }) => fold(name)));
  const stems = held.map((pack) => ({ pack, stem: fold(stemOf(pack.name)) }));
  const changed: StoredPack[] = [];
  const counterparts = new Map<string, StoredPack>();
  for (const pack of brought) {
    const stem = stemOf(pack.name);
    const folded = fold(stem);
    const twins = stems
      .filter((each) => each.stem === folded && isSame(each.pack, pack))
      .map((each) => each.pack);
    let counterpart = twins.find(({ name }) => fold(name) === fold(pack.name)) ?? twins[0];
    if (!counterpart) {
      const name = firstFree(
        pack.name,
        (number) => `${stem} (${number})`,
        (candidate) => names.has(fold(candidate)),
      );
      counterpart = { ...pack, id: freeId(pack.id, all), name };
      all.set(counterpart.id, counterpart);
      names.add(fold(name));
      changed.push(counterpart);
    }
    counterparts.set(pack.id, counterpart);
  }
  return { changed, counterparts };
}
