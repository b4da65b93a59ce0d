import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { testArcade } from './support/arcade.ts';
import { envFor, installGlobally, installLocally } from './support/npm.ts';
import { copyRepository } from './support/repository.ts';
import { run } from './support/run.ts';
import { expectSite, start } from './support/serving.ts';

const scratch = inject('scratch');
let args: string[];

beforeAll(async () => {
  // npm 12 needs the switch, and older ones pass over it.
  args = ['--allow-git=root', `git+${pathToFileURL(await copyRepository(scratch)).href}`];
});

describe('npm install -g git+file://…', () => {
  testArcade(() => installGlobally(scratch, args));
});

describe('npm install git+file://…', () => {
  testArcade(() => installLocally(scratch, args));
});

// In this file, so that it takes from turbo's cache what those installs have built.
test('a fresh clone builds the site only to serve it, and again if it is gone', async () => {
  const cwd = await copyRepository(scratch);
  const env = { ...envFor(scratch), WORLDCRAFT_HOME: join(scratch, 'clone-data'), PORT: '0' };
  const site = join(cwd, 'apps', 'web', 'build');
  const serve = async (command: string): Promise<void> => {
    const server = start('npm', command.split(' '), { cwd, env });
    const url = String((await server.until('listening')).url);
    expect(new URL(url).port).not.toBe('4173');
    await expectSite(url);
    await server.stop();
    expect(await server.log).toContain('"msg":"Stopped"');
  };

  await run('npm', ['start', '--', '--version'], { cwd, env });
  expect(existsSync(site)).toBe(false);
  await serve('start -- serve --port 0 --json');
  rmSync(site, { recursive: true });
  await serve('run web -- --json');
}, 900_000);
