// `npm run version-packages`: turns the changesets into versions and changelogs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, pnpm, ROOT } from './workspace.js';

/**
 * @param {string} folder
 * @returns {{ version: string }}
 */
function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

install();
pnpm(['exec', 'changeset', 'version'], 'inherit');

// Changesets passes over the root, which is what npm lists after an install from git.
const { version } = manifestIn(join(ROOT, 'apps', 'cli'));
const root = JSON.stringify({ ...manifestIn(ROOT), version }, null, 2);
writeFileSync(join(ROOT, 'package.json'), `${root}\n`);
