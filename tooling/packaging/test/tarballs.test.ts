import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIBRARIES } from '@worldcraft/config/libraries';
import { describe, expect, inject, test } from 'vitest';
import { testArcade } from './support/arcade.ts';
import { installGlobally } from './support/npm.ts';
import { ROOT, run } from './support/run.ts';

const tarballs = inject('tarballs');
const project = inject('project');
const tarballOf = (name: string): string => tarballs[name] ?? expect.unreachable(name);
const tool = (name: string, args: string[]): Promise<string> =>
  run(name, args, { cwd: project.folder, env: process.env });

describe('all the tarballs in one project', () => {
  testArcade(() => project);
});

describe("the CLI's tarball alone, with -g", () => {
  testArcade(() => installGlobally(inject('scratch'), [tarballOf('@worldcraft/cli')]));
});

test('the command is executable before npm links it', () => {
  expect(statSync(join(ROOT, 'apps', 'cli', 'dist', 'main.js')).mode & 0o111).toBe(0o111);
});

describe.each(Object.keys(tarballs))('%s', (name) => {
  test('passes publint, with no warning', async () => {
    await expect(tool('publint', ['run', '--strict', tarballOf(name)])).resolves.toContain(
      'All good',
    );
  });

  test("carries the project's licence", () => {
    expect(readFileSync(join(project.modules, name, 'LICENSE'), 'utf8')).toBe(
      readFileSync(join(ROOT, 'LICENSE'), 'utf8'),
    );
  });
});

// The libraries are ES modules only. attw cannot expand a pattern, so it is given the entry points.
test.each(LIBRARIES)('$name passes attw at every entry point', async ({ name, entryPoints }) => {
  const subpaths = entryPoints.map(({ subpath }) => subpath);
  const flags = ['--profile=esm-only', '--no-definitely-typed', '--format=ascii', '--no-color'];
  const report = await tool('attw', [tarballOf(name), ...flags, '--entrypoints', ...subpaths]);
  for (const { specifier } of entryPoints) expect(report).toContain(`"${specifier}"`);
});
