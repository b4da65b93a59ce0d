// Web Storage is written at once, so it keeps a key press that the page does not outlive. It also
// has room of its own when the database is full.
import { type Journal, readJournal } from '@worldcraft/core/editor';
import {
  readItem,
  readItems,
  removeItem,
  type StorageArea,
  writeItem,
} from '$lib/storage/web-storage.ts';

const PREFIX = 'worldcraft.editor.';

/** The first outlives the tab. */
const AREAS = ['local', 'session'] as const;

/** A journal where it was found. */
export interface FoundJournal {
  readonly key: string;
  readonly journal: Journal;
  /** Whether its writer has left it alone since. */
  isCurrent(): boolean;
}

export function removeJournal(key: string, except?: StorageArea): void {
  for (const area of AREAS) if (area !== except) removeItem(area, PREFIX + key);
}

/**
 * Says whether any area took it whole. Failing that, it goes without its pictures.
 * Once the work is saved, only this tab has a use for its journal.
 */
export function writeJournal(key: string, journal: Journal): boolean {
  const areas = journal.isSaved ? AREAS.slice(1) : AREAS;
  for (const pictures of [journal.pictures, {}]) {
    const text = JSON.stringify({ ...journal, pictures });
    const taker = areas.find((area) => writeItem(area, PREFIX + key, text));
    if (taker) {
      removeJournal(key, taker);
      return pictures === journal.pictures;
    }
  }
  // An older journal of unsaved work is better than none.
  if (journal.isSaved) removeJournal(key);
  return false;
}

/** The latest first. */
export function findJournals(): FoundJournal[] {
  const entries = AREAS.flatMap((area) =>
    readItems(area)
      .filter(([name]) => name.startsWith(PREFIX))
      .map(([name, text]) => ({ area, name, text })),
  );
  return entries
    .flatMap(({ area, name, text }) => {
      const journal = readJournal(text);
      const isCurrent = (): boolean => readItem(area, name) === text;
      return journal ? { key: name.slice(PREFIX.length), journal, isCurrent } : [];
    })
    .sort((a, b) => b.journal.time - a.journal.time);
}
