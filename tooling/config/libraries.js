// The published libraries and their entry points, read from their manifests so that no check has a list to keep up.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const PACKAGES = join(import.meta.dirname, '..', '..', 'packages');

/**
 * @typedef {object} EntryPoint
 * @property {string} specifier As it is imported: `@worldcraft/core/players`.
 * @property {string} subpath As in `exports`: `./players`.
 * @property {string} types The path of its built declarations.
 */

/**
 * @param {string} folder
 * @returns {{ name: string, folder: string, entryPoints: EntryPoint[] }}
 */
function library(folder) {
  /** @type {{ name: string, exports: Record<string, { types: string }> }} */
  const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entryPoints = Object.entries(exports).map(([subpath, { types }]) => ({
    specifier: posix.join(name, subpath),
    subpath,
    types: join(folder, types),
  }));
  return { name, folder, entryPoints };
}

export const LIBRARIES = readdirSync(PACKAGES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => library(join(PACKAGES, name)));

export const ENTRY_POINTS = LIBRARIES.flatMap(({ entryPoints }) => entryPoints);
