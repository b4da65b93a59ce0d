import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { describe, expect, test, vi } from 'vitest';
import type { Limits } from '../src/index.ts';
import { Client } from '../src/socket/client.ts';
import { ManualTime } from './support/manual-time.ts';
import { type Ack, Player, refused, startMatch } from './support/player.ts';
import { metric, serve } from './support/server.ts';

const FULL = refused('unavailable', { cause: 'full' });

async function limited(limits: Partial<Limits>, options = {}) {
  const time = new ManualTime();
  return { time, ...(await serve({ rateLimits: true, limits, ...options }, { time })) };
}

function from(url: string, address: string): Player {
  return new Player(url, { extraHeaders: { 'X-Forwarded-For': address } });
}

test('a connection has a burst of requests, and then so many a second', async () => {
  const { url, time } = await limited({ requestsPerSecond: 2, requestBurst: 5 });
  const player = new Player(url);
  const tooFast = async (count: number) => {
    const acks = await Promise.all(Array.from({ length: count }, () => player.move('5')));
    return acks.filter(({ problem }) => problem?.code === 'too-fast').length;
  };
  expect(await tooFast(8)).toBe(3);
  expect(await new Player(url).create()).toMatchObject({ ok: true });
  await time.pass(1000);
  expect(await tooFast(3)).toBe(1);
});

test("a connection's queue is bounded even with no rate limits", async () => {
  const { url, store } = await serve();
  const { ana } = await startMatch(url);
  let release = () => undefined as unknown;
  const held = new Promise((resolve) => (release = () => resolve([false])));
  vi.spyOn(store, 'commit').mockReturnValueOnce(held as Promise<boolean[]>);
  const acks = Array.from({ length: 600 }, () => ana.move('5'));
  expect(await acks.at(-1)).toEqual(refused('too-fast'));
  release();
  expect((await Promise.all(acks)).filter(({ ok }) => ok)).toHaveLength(1);
});

test('an address may open so many rooms a minute, not counting one asked for again', async () => {
  const { url } = await limited({ roomsPerMinute: 2 }, { trustProxy: true });
  const id = randomUUID();
  const create = (address: string, fields = {}) => from(url, address).create(fields);
  for (const fields of [{ id }, { id }, {}, { id }])
    expect(await create('192.0.2.1', fields)).toMatchObject({ ok: true });
  expect(await create('192.0.2.9, 192.0.2.1')).toEqual(refused('too-fast'));
  expect(await create('192.0.2.1, 192.0.2.9')).toMatchObject({ ok: true });
});

test('a forwarded address counts only behind a trusted proxy', async () => {
  const { url } = await limited({ roomsPerMinute: 1 });
  await from(url, '192.0.2.1').create();
  expect(await from(url, '192.0.2.2').create()).toEqual(refused('too-fast'));
});

describe('wrong codes', () => {
  type Guess = (player: Player, code: string) => Promise<Ack>;
  const guesses: Record<string, Guess> = {
    'a join': (player) => player.join('BBBBBB'),
    'a look': (player) => player.look('nonsense'),
    'a made-up token': (player) => player.join('BBBBBB', { token: 'x' }),
    'a code for a seat': (player, code) => player.join(code, { transfer: 'BBBBBB' }),
    'a host key': (player) => player.create({ key: 'wrong' }),
  };

  test.each(Object.entries(guesses))('in %s make the address wait in line', async (_, guess) => {
    const { url, time } = await limited({ wrongCodesPerMinute: 2 }, { hostKey: 'secret' });
    const { code, tokens } = await startMatch(url, { key: 'secret' });
    for (let right = 0; right < 5; right++) await new Player(url).look(code);
    for (let wrong = 0; wrong < 2; wrong++) await guess(new Player(url), code);

    const answered: (string | undefined)[] = [];
    const line = [];
    for (const fields of [{ watch: true }, { token: 'made-up' }]) {
      const { timers } = time;
      const joining = new Player(url).join(code, fields);
      line.push(joining.then(({ problem }) => answered.push(problem?.code)));
      await vi.waitUntil(() => time.timers > timers, { timeout: 100_000 });
    }
    expect(await new Player(url).join(code, { token: tokens[1] })).toMatchObject({ seat: 1 });
    expect(await new Player(url).look(code, tokens[0])).toMatchObject({ seat: 0 });
    expect(answered).toEqual([]);
    await time.pass(500);
    await line[0];
    expect(answered).toEqual([undefined]);
    await time.pass(500);
    await line[1];
    expect(answered).toEqual([undefined, 'bad-token']);
  });

  test('are refused when the line is a minute long, and a stop does not wait for it', async () => {
    const server = await limited({ wrongCodesPerMinute: 1, waitingJoinsPerSecond: 1 / 60 });
    await new Player(server.url).look('BBBBBB');
    const looks = [1, 2].map(() => new Player(server.url).look('BBBBBB'));
    expect(await Promise.race(looks)).toEqual(refused('too-fast'));
    await server.close();
    expect(await Promise.all(looks)).toEqual([refused('too-fast'), refused('too-fast')]);
  });

  test('do not include a right code for a seat', async () => {
    const { url } = await limited({ wrongCodesPerMinute: 1 });
    const { ana, code } = await startMatch(url);
    const { transfer } = await ana.send('transfer', { id: 'x' });
    await new Player(url).join(code, { transfer });
    expect(await new Player(url).join(code, { watch: true })).toMatchObject({ ok: true });
  });
});

test('a host key is needed to create a room, and never to join one', async () => {
  const { url } = await serve({ hostKey: 'open sesame' });
  for (const fields of [{}, { key: '' }, { key: 'open sesame!' }])
    expect(await new Player(url).create(fields)).toEqual(refused('bad-key'));
  expect((await startMatch(url, { key: 'open sesame' })).luis.last.seat).toBe(1);
});

test('a room takes so many spectators', async () => {
  const { url } = await serve({ limits: { spectators: 1 } });
  const { code } = await startMatch(url);
  const [first, second] = [new Player(url), new Player(url)];
  await first.join(code, { watch: true });
  expect(await first.join(code, { watch: true })).toMatchObject({ ok: true });
  expect(await second.join(code, { watch: true })).toEqual(refused('room-full'));
  await first.create();
  expect(await second.join(code, { watch: true })).toMatchObject({ ok: true });
});

test.each<Partial<Limits>>([{ rooms: 1 }, { connections: 1 }, { diskBytes: 1 }])(
  'past %o, new rooms are refused and running ones go on',
  async (limits) => {
    const before = await serve();
    const id = randomUUID();
    const { code } = await new Player(before.url).create({ id });
    await before.close();
    const { url } = await serve({ data: before.data, limits });
    const [ana, luis] = [new Player(url), new Player(url)];
    expect(await luis.join(code)).toMatchObject({ seat: 1 });
    expect(await ana.create()).toEqual(FULL);
    expect(await ana.create({ id })).toMatchObject({ code });
    expect(await ana.move('5')).toEqual({ ok: true });
  },
);

test('a message past the limit drops its connection, and one within it is answered', async () => {
  const { url } = await serve();
  const { ana, luis } = await startMatch(url);
  expect(await ana.move('x'.repeat(1_900_000))).toMatchObject({ ok: false });
  await expect(ana.move('x'.repeat(2_000_000))).rejects.toThrow('disconnected');
  expect((await luis.until(({ present }) => !present[0])).seq).toBe(2);
});

test('a message of very many parts is refused without being parsed', async () => {
  const { url } = await serve();
  const { ana } = await startMatch(url);
  const parse = vi.spyOn(JSON, 'parse');
  const padding = Array(100_000).fill({});
  expect(await ana.move('5', { padding })).toEqual(refused('invalid', { field: '' }));
  expect(parse.mock.calls.filter(([text]) => text.length > padding.length)).toHaveLength(0);
  parse.mockRestore();
  expect(await ana.move('5')).toEqual({ ok: true });
  await expect(ana.send('no such name', padding)).rejects.toThrow('disconnected');
});

test('a room whose updates are slow to send lets others run between them', async () => {
  const { url } = await serve();
  const { ana, luis, code } = await startMatch(url);
  const spectators = [new Player(url), new Player(url)];
  for (const spectator of spectators) await spectator.join(code, { watch: true });
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const order: string[] = [];
  const { update } = Client.prototype;
  const sending = vi.spyOn(Client.prototype, 'update');
  sending.mockImplementation(function (this: Client, sent) {
    update.call(this, sent);
    now += 50;
    order.push('update');
    setTimeout(() => order.push('others'));
  });
  await ana.move('5');
  for (const spy of [clock, sending]) spy.mockRestore();
  expect(order).toEqual(Array(4).fill(['update', 'others']).flat());
  for (const each of [luis, ...spectators]) await each.until(({ seq }) => seq === 3);
});

test('a flood of large messages drops its connection', async () => {
  const { url } = await limited({ messageBytes: 10_000 });
  const player = new Player(url);
  const flood = Array.from({ length: 20 }, () => player.move('x'.repeat(9000)));
  await expect(Promise.all(flood)).rejects.toThrow('disconnected');
});

test('a connection that does not read is dropped', async () => {
  const server = await serve({ metricsPort: 0 });
  const address = `${server.url}/socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
  const post = async (body: string) =>
    (await fetch(`${address}&sid=${sid}`, { method: 'POST', body })).text();
  await post('40');
  expect(await metric(server, 'connections')).toBe(1);
  const requests = Array.from({ length: 400 }, (_, id) => `42${id}["act",{}]`).join('\x1e');
  for (let posts = 0; posts < 60; posts++) await post(requests).catch(() => undefined);
  expect(await metric(server, 'connections')).toBe(0);
});

test('a WebSocket that pings and does not read is dropped', async () => {
  const { url } = await serve();
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  const upgrading = request(`${url}/socket.io/?EIO=4&transport=websocket`, { headers }).end();
  const [, socket] = await once(upgrading, 'upgrade');
  const ping = Buffer.concat([Buffer.from([0x89, 0x80 + 125]), Buffer.alloc(4 + 125)]);
  const pings = Readable.from(Array(400).fill(Buffer.concat(Array(1000).fill(ping))));
  await expect(pipeline(pings, socket)).rejects.toThrow(/EPIPE|ECONNRESET/);
});
