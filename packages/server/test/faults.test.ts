import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { content } from '@worldcraft/content';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../src/store/open-store.ts';
import type { RoomStore } from '../src/store/store.ts';
import { append, creation } from './suites/store.ts';
import { ManualTime } from './support/manual-time.ts';
import { Player, refused, startMatch } from './support/player.ts';
import { scratchFolder } from './support/scratch.ts';
import { serve, serveBeside } from './support/server.ts';

const UNAVAILABLE = refused('unavailable');

/** Fails every write to a file, until the function that it gives is called. */
function fillDisk(): () => void {
  const full = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  onTestFinished(() => full.mockRestore());
  return () => full.mockRestore();
}

/** The next commit is written, and then fails. */
function loseNextAnswer(store: RoomStore): void {
  const commit = store.commit.bind(store);
  vi.spyOn(store, 'commit').mockImplementationOnce(async (writes) => {
    await commit(writes);
    throw new Error('Connection terminated');
  });
}

test('a full disk refuses moves, lets players return, and mends itself', async () => {
  const time = new ManualTime();
  const server = await serve({}, { time });
  const { ana, luis, code, tokens } = await startMatch(server.url, { clock: 5 });
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  const makeRoom = fillDisk();
  expect(await ana.move('5', { id: 'once' })).toEqual(UNAVAILABLE);
  expect(await new Player(server.url).create()).toEqual(UNAVAILABLE);
  await time.pass(60_000);
  expect(await luis.join(code, { token: tokens[1] })).toMatchObject({ ok: true });
  expect(luis.last).toMatchObject({ seq: 2, outcome: null });
  expect(await health()).toBe(503);
  expect(server.log.length).toBeLessThan(20);

  makeRoom();
  expect(await ana.move('5', { id: 'once' })).toEqual({ ok: true });
  expect(await health()).toBe(200);
  await server.close();
  const again = new Player((await serve({ data: server.data }, { time })).url);
  await again.join(code, { token: tokens[0] });
  expect(again.events).toMatchObject([{ move: '5' }]);
});

test('a server stops cleanly on a full disk, and starts on one', async () => {
  const server = await serve();
  const { code, tokens } = await startMatch(server.url);
  const makeRoom = fillDisk();
  await server.close();
  const ana = new Player((await serve({ data: server.data })).url);
  await ana.join(code, { token: tokens[0] });
  expect(await ana.move('5')).toEqual(UNAVAILABLE);
  makeRoom();
  expect(await ana.move('5')).toEqual({ ok: true });
});

test('a move that comes while the server stops is told so', async () => {
  const server = await serve();
  const { ana } = await startMatch(server.url);
  let finishBeat = (): void => undefined;
  const lastBeat = new Promise<number>(
    (resolve) =>
      (finishBeat = () => {
        resolve(0);
      }),
  );
  vi.spyOn(server.store, 'beat').mockReturnValue(lastBeat);
  const closing = server.close();
  expect(await ana.move('5')).toEqual(refused('unavailable', { cause: 'stopping' }));
  finishBeat();
  await closing;
});

test('a commit whose answer is lost is not doubled by asking again', async () => {
  const { url, store } = await serve();
  const [ana, luis] = [new Player(url), new Player(url)];
  const twice = async <T>(request: (id: string) => Promise<T>) => {
    const id = randomUUID();
    loseNextAnswer(store);
    expect(await request(id)).toEqual(UNAVAILABLE);
    return request(id);
  };
  const { code } = await twice((id) => ana.create({ id }));
  expect(await twice((id) => luis.join(code, { id, name: 'Luis' }))).toMatchObject({ seat: 1 });
  const { decision } = await ana.turn();
  expect(await twice((id) => ana.move('5', { id, decision }))).toEqual({ ok: true });
  expect(ana.last.seq).toBe(3);
  expect((await store.usage()).rooms).toBe(1);
});

test('a commit whose answer is lost reaches the rival without being asked again', async () => {
  const time = new ManualTime();
  const { url, store } = await serve({}, { time });
  const { ana, luis } = await startMatch(url);
  loseNextAnswer(store);
  await ana.move('5');
  await time.pass(1000);
  expect((await luis.turn()).events).toMatchObject([{ move: '5' }]);
});

test("moves are committed in groups, which one room's bad write does not fail", async () => {
  const { url, store } = await serve();
  const matches = await Promise.all([1, 2, 3, 4].map(() => startMatch(url)));
  const commit = store.commit.bind(store);
  const sizes: number[] = [];
  vi.spyOn(store, 'commit').mockImplementation(async (writes) => {
    sizes.push(writes.length);
    if (writes.some(({ code }) => code === matches[2]?.code)) throw new Error('Bad row');
    return commit(writes);
  });
  const acks = await Promise.all(matches.map(({ ana }) => ana.move('5')));
  expect(acks).toEqual([{ ok: true }, { ok: true }, UNAVAILABLE, { ok: true }]);
  expect(Math.max(...sizes)).toBeGreaterThan(1);
});

test('a node that another has overtaken catches up, and decides again', async () => {
  const one = await serve();
  const two = await serveBeside(one.store);
  const { ana, luis, code, tokens } = await startMatch(one.url);
  const elsewhere = new Player(two.url);
  await elsewhere.join(code, { token: tokens[0] });
  const first = { id: 'first', decision: ana.last.decision };

  await ana.move('5', first);
  expect(await elsewhere.move('5', first)).toEqual({ ok: true });
  await luis.turn();
  await luis.move('1');
  const { decision } = await ana.turn();
  expect(await elsewhere.move('9', { decision })).toEqual({ ok: true });
  expect(await ana.move('3', { decision })).toEqual(refused('late'));
  for (const { events } of [ana, elsewhere])
    expect(events).toMatchObject([{ move: '5' }, { move: '1' }, { move: '9' }]);
});

test('word of a change that comes while someone is joining reaches them', async () => {
  const store = await openStore({ content, data: scratchFolder() });
  const listen = vi.spyOn(store, 'listen');
  const { url } = await serve({}, { open: async () => store });
  const ana = new Player(url);
  const { code, token } = await ana.create();
  await ana.create();
  // Joining asks twice, and the last answer is out of date by the time that it is given.
  const changed = async () => (listen.mock.calls[0]?.[0].changed(code), []);
  const elsewhere = vi.spyOn(store, 'presentElsewhere').mockResolvedValue([1]);
  elsewhere.mockResolvedValueOnce([]).mockImplementationOnce(changed);
  await ana.join(code, { token });
  await ana.flush();
  expect(ana.last.present).toEqual([true, true]);
});

test('a room that throws fails alone, and nothing of it is logged', async () => {
  const questions = () => Promise.reject(new Error('No questions'));
  const { url, store, log } = await serve({ content: { ...content, questions } });
  await store.commit([creation('BBBBBB', { entry: '{"name":Secreta' })]);
  const { ana } = await startMatch(url);
  expect(await new Player(url).join('BBBBBB')).toEqual(UNAVAILABLE);
  const { code } = await new Player(url).create({ game: 'trivia' });
  expect(await new Player(url).join(code)).toEqual(UNAVAILABLE);
  expect(await ana.move('5')).toEqual({ ok: true });
  expect(log.join()).toContain('SyntaxError');
  expect(log.join()).not.toContain('Secreta');
});

test('a long log is replayed in slices, between which other rooms play', async () => {
  const before = await serve();
  const { code } = await startMatch(before.url);
  const entry = JSON.stringify({ kind: 'react', reaction: 'wow', seat: 0, at: 1, time: 1 });
  const at = Date.now();
  for (let seq = 3; seq <= 1000; seq += 499)
    await before.store.commit(
      Array.from({ length: 499 }, (_, n) => append(code, seq + n, { entry, at })),
    );
  await before.close();

  const { url, store } = await serve({ data: before.data });
  const read = vi.spyOn(store, 'read');
  const watcher = new Player(url);
  await watcher.join(code, { watch: true });
  expect(watcher.last.seq).toBe(1000);
  expect(Math.max(...read.mock.calls.map(([, , limit]) => limit))).toBeLessThan(250);
});

test('a stop finishes the move in hand, and clients come back by themselves', async () => {
  const server = await serve();
  const ana = new Player(server.url, { reconnection: true, reconnectionDelay: 10 });
  const { code, token } = await ana.create();
  await new Player(server.url).join(code);
  await ana.turn();
  const commit = server.store.commit.bind(server.store);
  vi.spyOn(server.store, 'commit').mockImplementationOnce(async (writes) => {
    void server.close();
    await fetch(`${server.url}/healthz`);
    return commit(writes);
  });
  expect(await ana.move('5')).toEqual({ ok: true });
  await server.close();

  const back = ana.next('connect');
  await serve({ data: server.data, port: server.port });
  await back;
  await ana.join(code, { token });
  expect(ana.last).toMatchObject({ events: [{ move: '5' }], present: [true, false] });
});
