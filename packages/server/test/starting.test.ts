import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { content } from '@worldcraft/content';
import sqlite from 'node-sqlite3-wasm';
import { expect, test } from 'vitest';
import { type ServerOptions, StartError, startServer } from '../src/index.ts';
import { Player } from './support/player.ts';
import { scratchFolder } from './support/scratch.ts';
import { serve } from './support/server.ts';
import { spawnServer } from './support/spawn.ts';

async function problemOf(options: Partial<ServerOptions>) {
  const starting = startServer({ content, data: scratchFolder(), port: 0, ...options });
  const error = await starting.then((server) => server.close()).catch((error: unknown) => error);
  return error instanceof StartError ? error.problem : error;
}

test('a port in use is named, and the folder is let go', async () => {
  const { port } = await serve();
  const data = scratchFolder();
  const inUse = { code: 'port-in-use', params: { port } };
  expect(await problemOf({ data, port })).toEqual(inUse);
  expect(await problemOf({ data, metricsPort: port })).toEqual(inUse);
  expect(await problemOf({ data })).toBeUndefined();
});

test('wrong settings are named', async () => {
  for (const url of ['games.example', 'ftp://games.example', 'https://games.example/arcade'])
    expect(await problemOf({ publicUrl: url })).toEqual({
      code: 'bad-public-url',
      params: { url },
    });
  for (const rooms of [0, -1, NaN])
    expect(await problemOf({ limits: { rooms } })).toMatchObject({ params: { name: 'rooms' } });
  expect(await problemOf({ port: 70_000 })).toMatchObject({ code: 'cannot-listen' });
  expect(await problemOf({ data: import.meta.filename })).toMatchObject({
    code: 'folder-unusable',
  });
});

test('a folder has one server, until that is killed', async () => {
  const data = scratchFolder();
  const first = await spawnServer({ data });
  const { code } = await new Player(first.url).create();
  const inUse = { code: 'folder-in-use', params: { folder: data } };
  expect(await problemOf({ data })).toEqual(inUse);
  expect(await new Player(first.url).join(code)).toMatchObject({ ok: true });
  await first.kill();
  const { url } = await serve({ data });
  expect(await problemOf({ data: `${data}/.` })).toEqual(inUse);
  expect(await new Player(url).look(code)).toMatchObject({ room: { names: ['Ana', 'Luis'] } });
});

test("a killed container's lock is cleared", async () => {
  const data = scratchFolder();
  await (await spawnServer({ data })).kill();
  writeFileSync(join(data, 'owner'), 'another-host\n');
  expect(await problemOf({ data })).toBeUndefined();
});

test.each([
  ['newer-schema', 'PRAGMA user_version = 99'],
  ['folder-unusable', 'PRAGMA user_version = 0'],
])('a database that gives %s is left untouched', async (code, change) => {
  const server = await serve();
  await server.close();
  const file = join(server.data, 'rooms.db');
  const database = new sqlite.Database(file);
  database.exec(`PRAGMA locking_mode = EXCLUSIVE; ${change}`);
  database.close();
  const before = readFileSync(file);
  expect(await problemOf({ data: server.data })).toMatchObject({ code });
  expect(readFileSync(file).equals(before)).toBe(true);
});
