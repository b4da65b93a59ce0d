import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

/**
 * Under `npm install -g git+…`, npm 10 and 11 pass `--global` on to the install that they run in
 * their temporary clone. That one links the global package to the clone, so the finished package is
 * unpacked through the link and deleted with the clone. A real folder in the link's place keeps it.
 * @param {string} clone
 * @param {NodeJS.ProcessEnv} env What npm gives to a script.
 * @returns {void}
 */
export function replaceGlobalLink(clone, env) {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = env;
  if (!prefix || !name) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync(clone)) return;
  unlinkSync(link);
  mkdirSync(link);
}
