// What is left of games played online. Anita had seat 1 in all, and last beat Leo, who shares her device.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { SPANISH, test } from './support/cli.ts';

test.beforeEach(async ({ cli }) => {
  await cli.run(['restore', join(import.meta.dirname, 'fixtures', 'backup-3-online.json')]);
});

test("everyone's history has each sibling's own result", async ({ cli }) => {
  const { stdout } = await cli.run('history --limit 2');
  expect(stdout).toMatch(/Anita +Win +Leo \(online\)\s+\+6 points/);
  expect(stdout).toMatch(/Leo +Loss +Anita \(online\)/);
  expect((await cli.run('history', '', SPANISH)).stdout).toMatch(/Victoria +Leo \(en línea\)/);
  expect(await cli.json('history --limit 2')).toMatchObject([
    { results: ['loss', 'win'], seat: 1, points: 6 },
    { results: ['loss', 'win'], seat: 0, points: 0 },
  ]);
});

test("a review is of the player's own moves, or with --rival of the friend's", async ({ cli }) => {
  const { stdout } = await cli.run('review');
  expect(stdout).toMatch(/Leo \/ Anita \(online\)\nAccuracy 100\/100/);
  expect(await cli.json('review battleship --rival')).toMatchObject({ seat: 0 });
  await cli.run('players choose Leo');
  expect(await cli.json('review')).toMatchObject({ seat: 0, accuracy: 0 });
  expect(await cli.json('review --rival')).toMatchObject({ seat: 1, accuracy: 100 });
  expect(await cli.json('review 1')).toMatchObject({ seat: 1 });
});

test.skipIf(process.platform === 'win32')('only their owner can read seats', ({ cli }) => {
  for (const folder of [join(cli.home, 'seats'), join(cli.home, 'spare', 'seats')]) {
    const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
    expect([statSync(folder).mode & 0o777, new Set(modes)]).toEqual([0o700, new Set([0o600])]);
  }
});

test('a damaged seat is mended, and no copy of it outlasts its player', async ({ cli }) => {
  const [path = '', text = ''] =
    Object.entries(cli.files('seats')).find(([, each]) => each.includes('carrier')) ?? [];
  writeFileSync(path, text.slice(0, -20));
  expect((await cli.run('backup -')).stdout).toContain('carrier');
  const { token } = JSON.parse(text);
  const copies = () => Object.values(cli.files()).filter((each) => each.includes(token));
  expect(copies()).toHaveLength(3);
  await cli.run('players remove Anita --yes');
  expect(copies()).toEqual([]);
  expect(await cli.json('history')).toMatchObject([{ players: [{ name: 'Leo' }, { name: null }] }]);
});
