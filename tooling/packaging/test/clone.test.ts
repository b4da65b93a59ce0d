import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { envFor } from './support/npm.ts';
import { copyRepository } from './support/repository.ts';
import { run } from './support/run.ts';
import { expectSite, start } from './support/serving.ts';

test('a fresh clone builds the site only to serve it, and again if it is gone', async () => {
  const scratch = inject('scratch');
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
