import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTSIDE, run } from './run.ts';

const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];

/** The first install from git builds everything, and the next takes that build from turbo's cache. */
export function envFor(scratch: string): NodeJS.ProcessEnv {
  return { ...OUTSIDE, TURBO_CACHE_DIR: join(scratch, 'turbo') };
}

export interface Installed {
  /** The project, or the global prefix. */
  readonly folder: string;
  readonly bin: string;
  readonly modules: string;
}

/** Installs into a new project under `scratch`. */
export async function installLocally(scratch: string, args: string[]): Promise<Installed> {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  await run('npm', [...INSTALL, ...args], { cwd: folder, env: envFor(scratch) });
  const modules = join(folder, 'node_modules');
  return { folder, bin: join(modules, '.bin'), modules };
}

/** Installs with `-g`, into a new prefix under `scratch`. */
export async function installGlobally(scratch: string, args: string[]): Promise<Installed> {
  const folder = mkdtempSync(join(scratch, 'prefix-'));
  await run('npm', [...INSTALL, '-g', '--prefix', folder, ...args], {
    cwd: folder,
    env: envFor(scratch),
  });
  return { folder, bin: join(folder, 'bin'), modules: join(folder, 'lib', 'node_modules') };
}
