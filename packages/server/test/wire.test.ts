import { randomUUID } from 'node:crypto';
import { GAME_IDS } from '@worldcraft/core';
import { describe, expect, test } from 'vitest';
import { playOut } from './support/moves.ts';
import { Player, refused, startMatch } from './support/player.ts';
import { serve } from './support/server.ts';

test.each(GAME_IDS)('%s is played to its end and a rematch, with a spectator', async (game) => {
  const { url } = await serve();
  const { ana, luis, code, tokens } = await startMatch(url, { game });
  const watcher = new Player(url);
  expect(await watcher.join(code, { watch: true })).toMatchObject({ token: null, seat: null });

  const [end] = await Promise.all([playOut(game, ana), playOut(game, luis)]);
  await watcher.until(({ outcome }) => outcome);
  expect(end.outcome).toHaveLength(2);
  for (const { updates, events, last } of [ana, luis, watcher]) {
    expect(last.record).toEqual(end.record);
    expect(events).toHaveLength(end.record?.entries.length ?? NaN);
    const before = updates.slice(0, -1);
    expect(before.filter(({ outcome, record }) => outcome ?? record)).toEqual([]);
    for (const secret of [code, ...tokens, end.record?.seed])
      expect(JSON.stringify(before)).not.toContain(secret);
  }

  await ana.act({ kind: 'rematch' });
  expect(ana.last).toMatchObject({ outcome: end.outcome, room: { rematch: [0] } });
  await luis.act({ kind: 'rematch' });
  expect(luis.last).toMatchObject({ outcome: null, room: { round: 2, series: { games: 1 } } });
});

describe('entering a room', () => {
  test('is acknowledged before the first update, and a move after its update', async () => {
    const { url } = await serve();
    const [ana, luis] = [new Player(url), new Player(url)];
    const created = await ana.create();
    const { code } = created;
    const token = expect.stringMatching(/^[\w-]{43}$/);
    expect(created).toEqual({ ok: true, code, token, seat: 0, url: `${url}/j/${code}` });
    expect(ana.last).toMatchObject({ seq: 1, seat: 0, decision: null, present: [true, false] });
    expect(await luis.join(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase())).toMatchObject({
      code,
      seat: 1,
    });
    await ana.turn();
    await ana.move('5');
    expect(ana.arrivals).toEqual(['ack', 'update', 'update', 'update', 'ack']);
    expect(luis.arrivals.slice(0, 2)).toEqual(['ack', 'update']);
    expect(ana.last).toEqual({
      seq: 3,
      seat: 0,
      decision: null,
      view: expect.objectContaining({ seat: 0 }),
      toAct: [1],
      events: [{ event: 'move', seat: 0, move: '5', reply: null }],
      narration: [expect.anything()],
      timeLimit: null,
      remainingMs: null,
      present: [true, true],
      outcome: null,
      record: null,
    });
  });

  test('is refused in words, and leaves the connection where it was', async () => {
    const { url } = await serve();
    const [{ ana, luis }, other] = [await startMatch(url), await startMatch(url)];
    expect(await ana.join(other.code)).toEqual(refused('room-full'));
    expect(await ana.join(other.code, { token: 'made-up' })).toEqual(refused('bad-token'));
    expect(await ana.join(other.code, { transfer: 'BCDFGH' })).toEqual(refused('bad-transfer'));
    for (const code of ['', 'AEIOU!', other.code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB'])
      expect(await ana.join(code)).toEqual(refused('no-such-room'));
    expect(await ana.create({ protocol: 2 })).toEqual(refused('protocol', { protocol: 1 }));
    expect(await ana.create({ seed: 'mine' })).toEqual(refused('invalid', { field: 'seed' }));
    expect(await ana.move('5')).toEqual({ ok: true });
    expect((await luis.turn()).present).toEqual([true, true]);
  });

  test('leaves the last one', async () => {
    const { url } = await serve();
    const { ana, luis } = await startMatch(url);
    await luis.create();
    await ana.until(({ present }) => !present[1]);
    await ana.move('5');
    await luis.flush();
    expect(luis.last).toMatchObject({ seq: 1, seat: 0 });
  });

  test('gives the free seat to one of several who ask at once', async () => {
    const { url } = await serve();
    const { code } = await new Player(url).create();
    const acks = await Promise.all([1, 2, 3, 4].map(() => new Player(url).join(code)));
    expect(acks.filter(({ ok }) => !ok)).toEqual(Array(3).fill(refused('room-full')));
  });

  test('with a token gives every event so far, and a move may follow at once', async () => {
    const { url } = await serve();
    const { ana, luis, code, tokens } = await startMatch(url);
    await ana.move('5');
    const { decision } = await luis.turn();
    const again = new Player(url);
    const acks = await Promise.all([
      again.join(code, { token: tokens[1] }),
      again.move('1', { decision }),
    ]);
    expect(acks).toMatchObject([{ seat: 1, token: tokens[1] }, { ok: true }]);
    expect(again.updates.map(({ events }) => events)).toMatchObject([
      [{ move: '5' }],
      [{ move: '1' }],
    ]);
  });

  test('is not done by a look, which tells a seat of its turn', async () => {
    const { url } = await serve();
    const { code, tokens } = await startMatch(url);
    const visitor = new Player(url);
    const room = { game: 'tic-tac-toe', names: ['Ana', 'Luis'] };
    expect(await visitor.look(code)).toMatchObject({ ok: true, room, seat: null });
    expect(await visitor.look(code, tokens[1])).toMatchObject({ seat: 1, toAct: [0] });
    expect(await visitor.look(code, 'made-up')).toMatchObject({ seat: null });
    expect(await visitor.act({ kind: 'resign' })).toEqual(refused('not-joined'));
  });
});

test('a move is refused when it is late or illegal, or has no seat behind it', async () => {
  const { url } = await serve();
  const { ana, luis, code } = await startMatch(url);
  const { decision } = ana.last;
  await ana.move('5');
  expect(await ana.move('1', { decision })).toEqual(refused('late'));
  await luis.turn();
  expect((await luis.move('5')).problem?.code).toMatch(/taken/);
  const watcher = new Player(url);
  await watcher.join(code, { watch: true });
  expect(await watcher.act({ kind: 'resign' })).toEqual(refused('not-allowed'));
  expect(await watcher.send('transfer', { id: 'x' })).toEqual(refused('not-allowed'));
  expect(watcher.last.seq).toBe(3);
});

test('a move that is sent just before leaving is made', async () => {
  const { url } = await serve();
  const { ana, luis } = await startMatch(url);
  ana.move('5').catch(() => undefined);
  ana.socket.close();
  expect((await luis.turn()).toAct).toEqual([1]);
});

test('a seat is present while any of its connections is', async () => {
  const { url } = await serve();
  const { ana, luis, code, tokens } = await startMatch(url);
  const [tab, watcher] = [new Player(url), new Player(url)];
  await tab.join(code, { token: tokens[1] });
  await watcher.join(code, { watch: true });
  watcher.socket.close();
  luis.socket.close();
  await tab.act({ kind: 'react', reaction: 'hello' });
  tab.socket.close();
  await ana.until(({ present }) => !present[1]);
  expect(ana.updates.map(({ seq, present }) => [seq, present[1]])).toEqual([
    [1, false],
    [2, true],
    [3, true],
    [3, false],
  ]);
});

describe('a request that is sent again', () => {
  test('gets the same room and seat, even at the same moment or after a restart', async () => {
    const first = await serve();
    const [id, joining] = [randomUUID(), { id: randomUUID(), name: 'Luis' }];
    const twice = (ask: (player: Player) => Promise<object>) =>
      Promise.all([ask(new Player(first.url)), ask(new Player(first.url))]);
    const [created, createdAgain] = await twice((player) => player.create({ id }));
    expect(createdAgain).toEqual(created);
    const { code, token } = created as { code: string; token: string };
    const [joined, joinedAgain] = await twice((player) => player.join(code, joining));
    expect(joinedAgain).toEqual(joined);
    await first.close();

    const { url, store } = await serve({ data: first.data });
    const player = new Player(url);
    expect(await player.create({ id })).toMatchObject({ code, token, seat: 0 });
    expect(await player.join(code, joining)).toEqual({ ...joined, url: `${url}/j/${code}` });
    expect(player.last.seq).toBe(2);
    expect((await store.usage()).rooms).toBe(1);
  });

  test('is acknowledged and does nothing, on any connection and after a restart', async () => {
    const first = await serve();
    const { ana, luis, code, tokens } = await startMatch(first.url);
    const fields = { id: 'same', decision: ana.last.decision };
    const both = await Promise.all([ana.move('5', fields), ana.move('5', fields)]);
    expect(both).toEqual([{ ok: true }, { ok: true }]);
    await luis.turn();
    expect(await luis.move('1', { id: 'same' })).toEqual({ ok: true });
    await first.close();

    const again = new Player((await serve({ data: first.data })).url);
    await again.join(code, { token: tokens[0] });
    expect(await again.move('5', fields)).toEqual({ ok: true });
    expect(await again.move('9', { id: 'same' })).toEqual({ ok: true });
    expect(again.events).toMatchObject([{ move: '5' }, { move: '1' }]);
  });
});

test('a seat moves by a code that works once, and its old connections hear no more', async () => {
  const { url } = await serve();
  const { ana, luis, code, tokens } = await startMatch(url);
  const { transfer } = await ana.send('transfer', { id: 'one' });
  expect(await ana.send('transfer', { id: 'one' })).toEqual({ ok: true, transfer });
  const told = ana.updates.length;

  const phone = new Player(url);
  const request = { id: randomUUID(), transfer: `${transfer.toLowerCase()} ` };
  const moved = await phone.join(code, request);
  expect(moved).toMatchObject({ ok: true, seat: 0 });
  expect(await phone.join(code, request)).toEqual(moved);
  expect(await new Player(url).join(code, { transfer })).toEqual(refused('bad-transfer'));
  expect(await phone.move('5')).toEqual({ ok: true });

  expect(await ana.move('1')).toEqual(refused('not-joined'));
  expect(await ana.join(code, { token: tokens[0] })).toEqual(refused('bad-token'));
  expect(ana.closings).toEqual([{ problem: { code: 'seat-moved', params: {} } }]);
  expect(ana.updates).toHaveLength(told);
  await luis.turn();
  expect(luis.updates.filter(({ present }) => !present[0])).toEqual([]);
});

test('what is no request is answered as invalid, or else ignored', async () => {
  const { url } = await serve();
  const { ana } = await startMatch(url);
  const act = { id: 'x', action: { kind: 'resign' } };
  ana.socket.emit('act', act);
  ana.socket.emit('act', act, 'no function');
  ana.socket.emit('error', 'boom');
  const messages: [string, ...unknown[]][] = [
    ['nothing', act],
    ['constructor', act],
    ['__proto__', act],
    ['act'],
    ['act', null],
    ['act', [act]],
    ['act', act, act],
    ['act', Buffer.from('{}')],
    ['act', { ...act, extra: Buffer.from('x') }],
    ['act', { ...act, action: { kind: 'timeout' } }],
    ['act', JSON.parse('{"id":"x","action":{"kind":"resign"},"__proto__":{"a":1}}')],
    ['act', { ...act, constructor: { prototype: {} } }],
  ];
  for (const message of messages)
    expect(await ana.send(...message)).toMatchObject(refused('invalid'));
  expect(ana.last.outcome).toBeNull();
});
