// Entries that are committed together share one row of the store. Its compare-and-append then holds
// for all of them or for none, and a class's answers cost one write.
import type { HostedRoom } from '@worldcraft/core/rooms';
import type { StoredEntry } from '../store/store.ts';

/** Entries of a log, with the hashes of the requests that they came of. */
export interface Row {
  readonly entries: readonly unknown[];
  readonly requests: Iterable<string>;
}

export function writeRow({ entries, requests }: Row): StoredEntry {
  return {
    entry: JSON.stringify(entries.length === 1 ? entries[0] : entries),
    request: [...requests].join(' ') || null,
  };
}

export function readRow({ entry, request }: StoredEntry): Row {
  const read: unknown = JSON.parse(entry);
  return { entries: Array.isArray(read) ? read : [read], requests: request?.split(' ') ?? [] };
}

/** The `at` of a row that is written at some time. A room expires by that of its last. */
export function keptFrom({ dueAt }: HostedRoom, at: number): number {
  return Math.max(at, dueAt ?? at);
}
