// The published libraries and their entry points, read from their manifests so that no check has a list to keep up.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

const PACKAGES = join(import.meta.dirname, '..', '..', 'packages');

/**
 * @typedef {object} EntryPoint
 * @property {string} specifier As it is imported: `@worldcraft/core/players`.
 * @property {string} subpath As in `exports`: `./players`.
 * @property {string} types The path of its built declarations.
 */

/**
 * What a `*` can stand for, among the built files. As in Node, it may take in slashes.
 * @param {string} folder
 * @param {string} pattern
 * @returns {string[]}
 */
function matches(folder, pattern) {
  const [before = '', after = ''] = pattern.split('*');
  return readdirSync(join(folder, before), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith(after))
    .map((file) => file.slice(0, file.length - after.length))
    .sort();
}

/**
 * @param {string} folder
 * @returns {{ name: string, folder: string, entryPoints: EntryPoint[] }}
 */
function library(folder) {
  /** @type {{ name: string, exports: Record<string, { types: string }> }} */
  const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entryPoints = Object.entries(exports).flatMap(([subpath, { types }]) =>
    (subpath.includes('*') ? matches(folder, types) : ['']).map((match) => ({
      specifier: posix.join(name, subpath.replace('*', match)),
      subpath: subpath.replace('*', match),
      types: join(folder, types.replace('*', match)),
    })),
  );
  return { name, folder, entryPoints };
}

export const LIBRARIES = readdirSync(PACKAGES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => library(join(PACKAGES, name)));

export const ENTRY_POINTS = LIBRARIES.flatMap(({ entryPoints }) => entryPoints);
