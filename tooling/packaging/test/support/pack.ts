// Packs the workspace once for all the tests, and installs the tarballs in one project.
import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIBRARIES } from '@worldcraft/config/libraries';
import type { TestProject } from 'vitest/node';
import { type Installed, installLocally } from './npm.ts';
import { ROOT, run } from './run.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the checkout, which is removed after the tests. */
    scratch: string;
    /** By package name. */
    tarballs: Record<string, string>;
    /** A project that has installed every published package. */
    project: Installed;
  }
}

async function pack(cwd: string, scratch: string): Promise<[name: string, tarball: string]> {
  const { name } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')) as { name: string };
  const tarball = join(scratch, `${name.replace(/\W/g, '_')}.tgz`);
  await run('pnpm', ['pack', '--out', tarball], { cwd, env: process.env });
  return [name, tarball];
}

export default async function setUp(vitest: TestProject): Promise<() => Promise<void>> {
  const scratch = mkdtempSync(join(tmpdir(), 'worldcraft-packaging-'));
  const folders = [join(ROOT, 'apps', 'cli'), ...LIBRARIES.map(({ folder }) => folder)];
  const packed: [string, string][] = [];
  // One at a time, as each first builds whatever it depends on.
  for (const folder of folders) packed.push(await pack(folder, scratch));
  const tarballs = Object.fromEntries(packed);
  vitest.provide('scratch', scratch);
  vitest.provide('tarballs', tarballs);
  vitest.provide('project', await installLocally(scratch, Object.values(tarballs)));
  return () => rm(scratch, { recursive: true, force: true });
}
