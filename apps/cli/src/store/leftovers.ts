import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { erase, unlessMissing } from './disk.ts';
import { DAMAGED, COLLECTIONS, SPARE } from './layout.ts';

const DRAFT_NAME = /^[\w-]+\.json\.\d+\.tmp$/;

function filesIn(folder: string, name: RegExp): string[] {
  const entries = unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => join(folder, entry.name));
}

/** Deletes the drafts of processes that were killed while writing. Needs the lock. */
export function clearDrafts(home: string): void {
  for (const collection of COLLECTIONS) {
    for (const folder of [join(home, collection), join(home, SPARE, collection)])
      filesIn(folder, DRAFT_NAME).forEach(erase);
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
