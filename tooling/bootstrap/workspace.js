import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { sourceFiles } from './fingerprint.js';
import { runNpm } from './npm.js';
import { runIfStale } from './step.js';

/** @typedef {'cli' | 'web'} App */

export const ROOT = join(import.meta.dirname, '..', '..');
const MANIFESTS = new Set(['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml']);
const SOURCES = [...MANIFESTS, 'turbo.json', 'apps', 'packages', 'tooling'];
// The build needs the dev dependencies, whatever NODE_ENV says.
const INSTALL = ['install', '--frozen-lockfile', '--prod=false'];

/**
 * Runs the pinned pnpm, and ends this process if it fails. `npm exec` fetches it and puts it on
 * PATH, where turbo looks for it.
 * @param {readonly string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {void}
 */
export function pnpm(args, stdio) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const exec = ['exec', '--yes', '--loglevel=error', `--package=${packageManager}`];
  const { status, error } = runNpm([...exec, '--', 'pnpm', ...args], {
    cwd: ROOT,
    stdio,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (error) process.stderr.write(`Could not run npm: ${error.message}\n`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Set-up leaves standard input and output alone, as they belong to the game.
 * @param {string} name
 * @param {{ inputs: readonly string[], output: string, args: readonly string[] }} step
 * @returns {void}
 */
function setUp(name, { inputs, output, args }) {
  runIfStale({
    stamp: join(ROOT, 'node_modules', `.worldcraft-${name}`),
    inputs,
    output,
    run: () => {
      process.stderr.write(`WorldCraft Arcade: ${name}...\n`);
      pnpm(args, ['ignore', 2, 2]);
    },
  });
}

/** @returns {string[]} */
function sources() {
  return sourceFiles(SOURCES.map((path) => join(ROOT, path)));
}

/** @returns {void} */
export function install() {
  setUp('install', {
    inputs: sources().filter((file) => MANIFESTS.has(basename(file))),
    output: join(ROOT, 'apps', 'cli', 'node_modules'),
    args: INSTALL,
  });
}

/**
 * @param {App} app
 * @returns {string[]}
 */
function buildArgs(app) {
  return [
    'exec',
    'turbo',
    'run',
    'build',
    `--filter=@worldcraft/${app}`,
    '--output-logs=errors-only',
  ];
}

/**
 * Builds an app, having installed only what it needs.
 * @param {App} app
 * @returns {void}
 */
export function buildAlone(app) {
  pnpm([...INSTALL, '--filter=.', `--filter=@worldcraft/${app}...`], ['ignore', 2, 2]);
  pnpm(buildArgs(app), ['ignore', 2, 2]);
}

/**
 * Builds an app and what it needs, then runs one of its files.
 * @param {App} app
 * @param {{ output: string, main: string }} files Relative to the app's folder.
 * @returns {Promise<void>}
 */
export async function launch(app, { output, main }) {
  const folder = join(ROOT, 'apps', app);
  install();
  setUp(`build-${app}`, {
    inputs: sources(),
    output: join(folder, output),
    args: buildArgs(app),
  });
  process.chdir(process.env.INIT_CWD ?? '.');
  await import(pathToFileURL(join(folder, main)).href);
}
