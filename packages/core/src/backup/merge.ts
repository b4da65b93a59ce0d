import type { Identified } from '../storage/documents.ts';

/** What a backup's documents of one kind come to, beside those that are held here. */
export interface Merged<T> {
  /** The documents to store: new ones, and those held here that have gained something. */
  readonly changed: readonly T[];
  /** What each document of the backup is here, by the id that it has in the backup. */
  readonly counterparts: ReadonlyMap<string, T>;
}

export function byId<T extends Identified>(documents: readonly T[]): Map<string, T> {
  return new Map(documents.map((document) => [document.id, document]));
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function alike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `first` if it is free, and else the first free one of its numbered variants, from 2. */
export function firstFree(
  first: string,
  numbered: (number: number) => string,
  isTaken: (candidate: string) => boolean,
): string {
  let candidate = first;
  for (let number = 2; isTaken(candidate); number++) candidate = numbered(number);
  return candidate;
}

/** What an id has in common with those that `freeId` makes of it. */
export function stemOfId(id: string): string {
  return id.slice(0, 26);
}

/** An id for a newcomer: its own, unless that belongs to something else here. */
export function freeId(id: string, taken: { has(id: string): boolean }): string {
  return firstFree(
    id,
    (number) => `${stemOfId(id)}-${number}`,
    (candidate) => taken.has(candidate),
  );
}
