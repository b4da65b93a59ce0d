import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { erase, unlessMissing } from './disk.ts';
import { DAMAGED, SHELVES, SPARE } from './layout.ts';

const DRAFT_NAME = /^[\w-]+\.json\.\d+\.tmp$/;

function filesIn(folder: string, name: RegExp): string[] {
  const entries = unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => join(folder, entry.name));
}

/** Deletes the drafts of processes that were killed while writing. Needs the lock. */
export function clearDrafts(home: string): void {
  for (const shelf of SHELVES) {
    for (const folder of [join(home, shelf), join(home, SPARE, shelf)])
      filesIn(folder, DRAFT_NAME).forEach(erase);
  }
}

/** Deletes the damaged files, and the spares of those, that have this id in their name or text. */
export function clearMentions(home: string, id: string): void {
  const spares = join(home, SPARE);
  const orphans = SHELVES.flatMap((shelf) => filesIn(join(spares, shelf), /\.json$/)).filter(
    (spare) => !existsSync(join(home, relative(spares, spare))),
  );
  for (const path of [...filesIn(join(home, DAMAGED), /\.json$/), ...orphans]) {
    if (basename(path).includes(`-${id}-`) || readFileSync(path).includes(`"${id}"`)) erase(path);
  }
}
