import { spawnSync } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import process from 'node:process';

/**
 * npm's own script: the one that started us, or else the one that comes with Node on Windows.
 * @returns {string}
 */
function npmScript() {
  const caller = process.env.npm_execpath ?? '';
  return basename(caller) === 'npm-cli.js'
    ? caller
    : join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
}

/**
 * Runs npm without a shell, which would split and interpret the arguments. On Windows `npm` is a
 * batch file that needs one, so Node runs npm's script instead.
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @param {NodeJS.Platform} platform
 * @returns {import('node:child_process').SpawnSyncReturns<string | Buffer>}
 */
export function runNpm(args, options, platform = process.platform) {
  return platform === 'win32'
    ? spawnSync(process.execPath, [npmScript(), ...args], options)
    : spawnSync('npm', args, options);
}
