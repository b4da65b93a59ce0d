// What the PostgreSQL store must do beyond the suite of every store.
import { fileURLToPath } from 'node:url';
import { seededRandom } from '@worldcraft/core';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgresStore } from '../src/store/postgres/postgres-store.ts';
import { SCHEMA_1 } from '../src/store/postgres/schema-1.ts';
import { migrate } from '../src/store/postgres/schema.ts';
import { append, creation } from '../test/suites/store.ts';
import { expectQuizToGoOn } from '../test/suites/stored-quiz.ts';
import { bytesAt, picture, quizWithPictures } from '../test/support/pictures.ts';
import { Player } from '../test/support/player.ts';
import { serve } from '../test/support/server.ts';
import quiz from './fixtures/schema-2.json' with { type: 'json' };
import { movesSeenBy } from './support/nodes.ts';
import { Postgres, runTool, sql } from './support/postgres.ts';
import { eventually, freePort } from './support/processes.ts';

const postgres = Postgres.forFile();

async function open(url: string) {
  const store = await openPostgresStore(url);
  onTestFinished(() => store.close());
  return store;
}

async function dump(url: string): Promise<string> {
  // Its other lines are comments, and a key that is drawn afresh.
  return (await runTool('pg_dump', url)).replace(/^(--|\\).*/gm, '');
}

async function serveBackup(name: string) {
  const database = await postgres.newDatabase();
  const file = fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
  await runTool('psql', '--set=ON_ERROR_STOP=1', `--file=${file}`, database);
  return serve({ database, limits: { keepDays: 1e6 } });
}

test('nodes that start at once run each migration once, and a failed one changes nothing', async () => {
  const url = await postgres.newDatabase();
  const later = [SCHEMA_1, 'ALTER TABLE rooms ADD kind text'];
  await Promise.all([1, 2, 3, 4].map(() => migrate(url, [SCHEMA_1])));
  const before = await dump(url);
  await expect(migrate(url, [...later, 'SELECT 1 / 0'])).rejects.toThrow();
  expect(await dump(url)).toBe(before);
  await Promise.all([1, 2, 3, 4].map(() => migrate(url, later)));
  expect(await sql(url, 'TABLE worldcraft_schema')).toEqual([{ version: 1 }, { version: 2 }]);
});

test('a newer schema is refused, and left as it is', async () => {
  const url = await postgres.newDatabase();
  await migrate(url);
  await sql(url, 'INSERT INTO worldcraft_schema VALUES (99)');
  const before = await dump(url);
  await expect(openPostgresStore(url)).rejects.toMatchObject({
    problem: { code: 'newer-schema', params: { found: 99 } },
  });
  expect(await dump(url)).toBe(before);
});

test('a database that cannot be used is explained, without its password', async () => {
  const taken = await postgres.newDatabase();
  await sql(taken, 'CREATE TABLE entries ()');
  const reasons = {
    [`postgres://ana:secret@127.0.0.1:${await freePort()}/rooms`]: 'ECONNREFUSED',
    [`postgres://ana:secret@127.0.0.1:${postgres.port}/rooms`]: 'role "ana" does not exist',
    'postgres://ana:secret@127.0.0.1:port/rooms': 'ERR_INVALID_URL',
    'ana:secret': 'ERR_INVALID_URL',
    [taken]: 'relation "entries" already exists',
  };
  for (const [url, reason] of Object.entries(reasons))
    await expect(openPostgresStore(url)).rejects.toMatchObject({
      problem: { code: 'database-unreachable', params: { reason } },
    });
});

test('a backup of the first schema is restored, its game goes on, and it takes pictures', async () => {
  const { url } = await serveBackup('schema-1.sql');
  const [ana, luis] = [new Player(url), new Player(url)];
  const { code } = await ana.create({ id: 'the-request-that-made-the-room' });
  expect(
    await luis.join(code, { token: 'YO7JjRLFu4LONinepnsIiyixSQwqowEE3aJwzJN-ii4' }),
  ).toMatchObject({ seat: 1 });
  expect(luis.last.room).toMatchObject({ names: ['Ana', 'Iñaki'] });
  expect(await ana.move('7')).toEqual({ ok: true });
  expect((await luis.until(({ outcome }) => outcome)).outcome).toEqual(['win', 'loss']);
  expect(movesSeenBy(luis)).toEqual(['1', '2', '4', '5', '7']);

  const { put, path } = await quizWithPictures(url);
  await put('p0', picture('owl'));
  expect(await bytesAt(url + path)).toEqual(picture('owl'));
});

test('a backup of the second schema is restored, and its quiz goes on with its picture', async () => {
  await expectQuizToGoOn((await serveBackup('schema-2.sql')).url, quiz);
});

test('groups that name the same rooms in any order never deadlock, and one wins each place', async () => {
  const url = await postgres.newDatabase();
  const stores = await Promise.all([open(url), open(url), open(url)]);
  const random = seededRandom('orders');
  const codes = Array.from({ length: 100 }, (_, room) => `R${room}`);
  for (let seq = 1; seq <= 10; seq++) {
    const writes = [
      ...codes.map((code) => (seq === 1 ? creation(code) : append(code, seq))),
      ...codes.map((code) => creation(`${code}/${seq}`)),
    ];
    const [won] = await Promise.all([
      Promise.all(stores.map((store) => store.commit(random.shuffle(writes)))),
      stores[0].remove(`R0/${seq - 1}`),
    ]);
    expect(won.flat().filter(Boolean)).toHaveLength(writes.length);
  }
  expect((await stores[1].usage()).rooms).toBe(1100 - 9);
});

test('a node hears of every room in a large group, and can read them all at once', async () => {
  const url = await postgres.newDatabase();
  const [writer, reader] = await Promise.all([open(url), open(url)]);
  const heard = new Set<string>();
  reader.listen({ changed: (code) => heard.add(code), missedChanges: () => undefined });
  const codes = Array.from({ length: 1500 }, (_, room) => String(100_000 + room));
  await writer.commit(codes.map((code) => creation(code)));
  await writer.commit(codes.map((code) => append(code, 2, { entry: code })));
  await eventually(() => expect(heard).toEqual(new Set(codes)));
  const slices = await Promise.all(codes.map((code) => reader.read(code, 1, 10)));
  expect(slices.map((slice) => slice?.entries[0]?.entry)).toEqual(codes);
});

test("a deleted room's salt leaves the files once no older transaction can see it", async () => {
  const url = await postgres.newDatabase();
  const store = await open(url);
  await store.commit([creation('GONE', { entry: '"Zacarías"' }), creation('KEPT')]);
  await sql(url, 'ANALYZE salts');
  const before = await store.usage();
  const backup = new pg.Client(url);
  await backup.connect();
  await backup.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT');
  await store.remove('GONE');
  expect((await store.usage()).bytes).toBeLessThan(before.bytes);

  await sql(url, 'SELECT erase_salts()');
  await backup.query('SELECT FROM salts');
  await sql(url, 'SELECT erase_salts()');
  expect((await postgres.bytes(url)).tables.includes('salt GONE')).toBe(true);
  await backup.end();

  await eventually(async () => {
    await store.beat(Date.now(), false);
    expect(await sql(url, 'SELECT unerased FROM totals')).toEqual([{ unerased: null }]);
  });
  const { tables, wal } = await postgres.bytes(url);
  expect(new Set(tables.match(/salt (GONE|KEPT)/g))).toEqual(new Set(['salt KEPT']));
  expect((tables + wal).includes('Zacar')).toBe(false);
});
