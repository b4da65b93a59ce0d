import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { erase, isSystemError, unlessMissing } from './disk.ts';
import { COLLECTIONS, DAMAGED, LOCK, SPARE } from './layout.ts';
import { isAbandoned, LockTimeout, withLock } from './lock.ts';

const DOCUMENT_DRAFT = /^[\w-]+\.json\.\d+\.tmp$/;
const DRAFT_SUFFIX = /\.(\d+)\.tmp$/;
/** No write takes a day, so the pid of an older draft belongs to some other process by now. */
const OLDEST_DRAFT_MS = 86_400_000;

function filesIn(folder: string, name: RegExp): string[] {
  const entries = unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries
    .filter((entry) => name.test(entry.name) && entry.isFile())
    .map((entry) => join(folder, entry.name));
}

function draftsIn(home: string): string[] {
  return COLLECTIONS.flatMap((collection) => [
    ...filesIn(join(home, collection), DOCUMENT_DRAFT),
    ...filesIn(join(home, SPARE, collection), DOCUMENT_DRAFT),
  ]);
}

function isAbandonedDraft(path: string): boolean {
  return isAbandoned(path, Number(DRAFT_SUFFIX.exec(path)?.[1]), OLDEST_DRAFT_MS);
}

/** Deletes every draft in the data folder. Needs the lock, which shows that nobody is writing. */
export function clearDrafts(home: string): void {
  draftsIn(home).forEach(erase);
}

/**
 * Deletes the drafts that killed processes left in the data folder. It writes nothing unless it
 * finds one, and leaves to a later run what it cannot delete.
 */
export async function clearAbandonedDrafts(home: string): Promise<void> {
  try {
    const abandoned = draftsIn(home).filter(isAbandonedDraft);
    if (abandoned.length === 0) return;
    // A pid says nothing about a writer on another host that shares the folder. The lock does.
    await withLock(join(home, LOCK), () => {
      abandoned.forEach(erase);
      return Promise.resolve();
    });
  } catch (error) {
    if (!isSystemError(error) && !(error instanceof LockTimeout)) throw error;
  }
}

/** Deletes the drafts of one of the user's own files that killed processes left beside it. */
export function clearDraftsOf(path: string): void {
  try {
    filesIn(dirname(path), DRAFT_SUFFIX)
      .filter((draft) => basename(draft).replace(DRAFT_SUFFIX, '') === basename(path))
      .filter(isAbandonedDraft)
      .forEach(erase);
  } catch (error) {
    // A folder may allow writing but not listing.
    if (!isSystemError(error)) throw error;
  }
}

/** Deletes the damaged files, and the spares of those, that have this id in their name or text. */
export function clearMentions(home: string, id: string): void {
  const spares = join(home, SPARE);
  const orphans = COLLECTIONS.flatMap((collection) =>
    filesIn(join(spares, collection), /\.json$/),
  ).filter((spare) => !existsSync(join(home, relative(spares, spare))));
  for (const path of [...filesIn(join(home, DAMAGED), /\.json$/), ...orphans]) {
    if (basename(path).includes(`-${id}-`) || readFileSync(path).includes(`"${id}"`)) erase(path);
  }
}
