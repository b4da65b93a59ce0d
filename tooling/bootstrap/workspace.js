import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { sourceFiles } from './fingerprint.js';
import { runNpm } from './npm.js';
import { stopWithNpm } from './parent.js';
import { runIfStale } from './step.js';

/** @typedef {'cli' | 'web'} App */

export const ROOT = join(import.meta.dirname, '..', '..');
const BUILT = { cli: join(ROOT, 'apps', 'cli', 'dist'), web: join(ROOT, 'apps', 'web', 'build') };
const ENTRIES = { cli: join(BUILT.cli, 'main.js'), web: join(BUILT.web, 'index.html') };
export const PACKED_SITE = join(BUILT.cli, 'site');
const MANIFESTS = new Set(['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml']);
const SOURCES = [...MANIFESTS, 'turbo.json', 'apps', 'packages', 'tooling'];
// The build needs the dev dependencies, whatever NODE_ENV says.
const INSTALL = ['install', '--frozen-lockfile', '--prod=false'];
/**
 * Set-up leaves standard input and output alone, as they belong to the game.
 * @type {import('node:child_process').StdioOptions}
 */
const QUIET = ['ignore', 2, 2];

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
      pnpm(args, QUIET);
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
 * @param {readonly App[]} apps
 * @returns {string[]}
 */
function buildArgs(apps) {
  const filters = apps.map((app) => `--filter=@worldcraft/${app}`);
  return ['exec', 'turbo', 'run', 'build', ...filters, '--output-logs=errors-only'];
}

/**
 * Installs only what building the apps needs.
 * @returns {void}
 */
export function installForApps() {
  pnpm(
    [...INSTALL, '--filter=.', '--filter=@worldcraft/cli...', '--filter=@worldcraft/web...'],
    QUIET,
  );
}

/**
 * Builds the CLI as it is installed, with the site inside it.
 * @returns {void}
 */
export function buildWithSite() {
  // Turbo restores a build on top of the last one, whose files would be packed too.
  for (const folder of Object.values(BUILT)) rmSync(folder, { recursive: true, force: true });
  pnpm(buildArgs(['cli', 'web']), QUIET);
  cpSync(BUILT.web, PACKED_SITE, { recursive: true });
  // The folder above says that its files are CommonJS.
  writeFileSync(join(PACKED_SITE, 'package.json'), '{ "type": "module" }\n');
}

/**
 * Installs and builds what an app needs, unless nothing has changed.
 * @param {App} app
 * @returns {void}
 */
export function build(app) {
  install();
  setUp(`build-${app}`, { inputs: sources(), output: ENTRIES[app], args: buildArgs([app]) });
}

/**
 * Runs the built CLI in this process, in the caller's folder.
 * @returns {Promise<void>}
 */
export async function launch() {
  process.chdir(process.env.INIT_CWD ?? '.');
  await import(pathToFileURL(ENTRIES.cli).href);
  stopWithNpm();
}
