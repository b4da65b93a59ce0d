import { Agent } from 'node:https';
import type { OnlineRoom } from '@worldcraft/core/online';
import { expect, test } from 'vitest';
import { Player, refused } from '../test/support/player.ts';
import { runServe } from './support/command.ts';
import { device, entered, play } from './support/device.ts';
import { startNginx } from './support/nginx.ts';
import { Postgres, sql } from './support/postgres.ts';
import { eventually } from './support/processes.ts';

const postgres = Postgres.forFile();
const POLLING = '/socket.io/?EIO=4&transport=polling';
/** Enough that both nodes have players, but for a chance in millions. */
const ROOMS = 12;
const MOVES = ['1', '2', '4', '5', '7'];

async function deployment(settings: Record<string, string> = {}) {
  const database = await postgres.newDatabase();
  const start = (port?: number) => runServe({ WORLDCRAFT_DATABASE: database, ...settings }, port);
  const [a, b] = await Promise.all([start(), start()]);
  return { database, a, b, start, nginx: await startNginx([a.port, b.port]) };
}

test.each(['websocket', 'polling'])(
  'rooms behind nginx play on by %s while one node is killed and the other replaced',
  async (transport) => {
    const { database, a, b, start, nginx } = await deployment();
    // A browser keeps its connections too. Socket.IO's types know only of a browser's options.
    const agent = new Agent({ ca: nginx.ca, keepAlive: true }) as never;
    const [server, options] = [nginx.url, { ca: nginx.ca, agent, transports: [transport] }];
    const entrant = { playerId: 'guest', name: 'Ana', language: 'en' } as const;
    const matches = await Promise.all(
      Array.from({ length: ROOMS }, async (_, index) => {
        const [host, friend] = [
          device(`host ${index}`, options),
          device(`friend ${index}`, options),
        ];
        const terms = { server, game: 'tic-tac-toe' } as const;
        const hers = entered(await host.create(terms, { ...entrant, options: { first: 'me' } }));
        return [hers, entered(await friend.join({ server, code: hers.state.code }, entrant))];
      }),
    );
    const playAll = (turn: number) =>
      Promise.all(matches.map((seats) => play(seats[turn % 2] as OnlineRoom, MOVES[turn] ?? '')));
    const allPresent = () =>
      eventually(() => {
        for (const { state } of matches.flat())
          expect(state).toMatchObject({ link: 'connected', present: [true, true] });
      });
    await allPresent();
    // All come from one address, as a school does.
    expect(await sql(database, 'SELECT DISTINCT node FROM presence')).toHaveLength(2);

    await playAll(0);
    await Promise.all([playAll(1), a.stop('SIGKILL')]);
    await playAll(2);
    await start(a.port);
    await allPresent();
    expect(await b.stop('SIGTERM')).toBe(0);
    await playAll(3);
    await playAll(4);

    for (const { state } of matches.flat()) {
      const { entries } = await eventually(() => {
        if (!state.session?.snapshot.record) throw new Error('The game goes on');
        return state.session.snapshot.record;
      });
      expect(entries).toMatchObject(MOVES.map((move) => ({ move })));
      expect(nginx.logs()).not.toContain(state.code);
    }
    expect(nginx.logs()).not.toContain('sid=');
  },
);

test('nginx passes on who is asking and where, and logs no code', async () => {
  const { a, b, nginx } = await deployment({ WORLDCRAFT_LIMIT_ROOMS_PER_MINUTE: '1' });
  const { url, ca, ask } = nginx;

  const plain = await fetch(`${nginx.plainUrl}/j/BCDFGH`, { redirect: 'manual' });
  expect(plain.headers.get('location')).toBe('https://127.0.0.1/j/BCDFGH');
  expect((await ask('/j/BCDFGH')).headers).toMatchObject({
    location: '/join/?code=BCDFGH',
    'strict-transport-security': expect.stringContaining('max-age'),
  });
  await ask('/join/?code=BCDFGH', { headers: { referer: `${url}/j/BCDFGH` } });

  expect((await ask(POLLING, { headers: { origin: url } })).status).toBe(200);
  const elsewhere = { origin: 'https://other.example', 'x-forwarded-host': 'other.example' };
  expect((await ask(POLLING, { headers: elsewhere })).status).toBe(403);

  // Socket.IO's own default is to poll, with no route, and then to upgrade.
  const claiming = (address: string) =>
    new Player(url, {
      ca,
      transports: ['polling', 'websocket'],
      extraHeaders: { 'x-forwarded-for': address },
    });
  const ana = claiming('127.0.0.7');
  const made = await ana.create();
  expect(made.url).toBe(`${url}/j/${made.code}`);
  await eventually(() => expect(ana.socket.io.engine.transport.name).toBe('websocket'));
  expect(await claiming('127.0.0.8').create()).toEqual(refused('too-fast'));

  const polling = new Player(url, { ca, transports: ['polling'] });
  expect(await polling.look('B'.repeat(1_990_000))).toMatchObject({ ok: false });
  const tooLarge = { method: 'POST', headers: { 'content-length': 3_000_000 } };
  expect((await ask(POLLING, tooLarge)).status).toBe(413);

  await Promise.all([a.stop('SIGKILL'), b.stop('SIGKILL')]);
  expect((await ask('/j/BCDFGH')).status).toBe(502);
  await eventually(() => expect(nginx.logs()).toContain('GET "/j/" 502'));
  expect(nginx.logs()).not.toMatch(/BCDFGH|sid=/);
});
