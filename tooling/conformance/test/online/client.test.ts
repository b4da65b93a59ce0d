import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { GAME_IDS, Narrator, seededRandom, StorageError } from '@worldcraft/core';
import { describeRematch, describeSeat, openSeats, readInvitation } from '@worldcraft/core/online';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '../tables.ts';
import {
  device,
  enter,
  eventually,
  invite,
  kept,
  lineTo,
  playOut,
  serverWith,
  sessionOf,
  submit,
  until,
} from './world.ts';

vi.setConfig({ testTimeout: 120_000 });

const FIRST = { first: 'me' };
/** How Socket.IO begins an acknowledgement. */
const isAnswer = (text: string) => /43\d+\[/.test(text);

async function twoFriends(game: (typeof GAME_IDS)[number] = 'tic-tac-toe', options = {}) {
  const server = await serverWith();
  const line = await lineTo(server);
  const [ana, bea] = [device('Ana', 'es'), device('Bea')];
  const host = await invite(ana, line.url, game, game === 'tic-tac-toe' ? FIRST : options);
  const guest = await enter(bea, server.url, host);
  await sessionOf(host);
  return { server, line, ana, bea, host, guest };
}

async function onlySeat({ arcade }: ReturnType<typeof device>) {
  const [seat, ...others] = await openSeats(arcade, 'guest');
  if (!seat || others.length > 0) throw new Error('There is not exactly one seat');
  return seat;
}

const movesOf = (room: { state: { session: { snapshot: { log: readonly object[] } } | null } }) =>
  room.state.session?.snapshot.log.map((event) => (event as { move: string }).move);

test.each(GAME_IDS)('%s is played to its end, kept by both, and played again', async (game) => {
  const { server, ana, bea, host, guest } = await twoFriends(game);
  const address = { server: server.url, code: host.state.code };
  const spectator = kept(unwrap(await device('Cai').online.watch(address)));
  const [one, two] = await Promise.all(
    [host, guest].map((room, seat) => playOut(room, seededRandom(`${game} ${seat}`))),
  );
  expect(one?.outcome).toEqual(two?.outcome);
  expect(movesOf(host)).toEqual(movesOf(guest));
  await until(spectator, ({ session }) => session?.snapshot.outcome);

  for (const [seat, { arcade }] of [ana, bea].entries()) {
    const history = await arcade.gameStore.history('guest');
    expect(history.map(({ players }) => players[seat])).toEqual([
      { kind: 'person', id: 'guest', name: ['Ana', 'Bea'][seat] },
    ]);
    const { points } = await arcade.gameStore.summary('guest');
    expect(points > 0).toBe(one?.outcome?.[seat] === 'win');
    await eventually(async () => expect(await openSeats(arcade)).toEqual([]));
  }

  expect([await host.rematch(), await host.rematch()]).toEqual([undefined, undefined]);
  await until(guest, ({ info }) => info?.rematch.length);
  expect(describeRematch(guest.state, 'en').note).toBe('Ana wants a rematch.');
  expect(guest.state.info?.round).toBe(1);
  await guest.rematch();
  for (const room of [host, guest, spectator]) {
    await until(room, ({ info }) => info?.round === 2);
    expect(room.state.session?.snapshot).toMatchObject({ log: [], series: one?.series });
  }
});

describe('a lost connection', () => {
  test('sends the move that was made meanwhile, and takes no second one', async () => {
    const { line, host, guest } = await twoFriends();
    line.cut();
    await until(host, ({ link }) => link === 'lost');
    await until(guest, ({ present }) => !present[0]);
    const sent = submit(host, '5');
    await until(host, ({ sending }) => sending);
    expect(await submit(host, '1')).toMatchObject({ code: 'still-sending' });
    line.mend();
    expect(await sent).toBeUndefined();
    await until(guest, ({ present }) => present[0]);
    expect(movesOf(host)).toEqual(['5']);
  });

  test('does not double a move whose answer it took with it', async () => {
    const { line, host, guest } = await twoFriends('rps');
    line.cutAt = (text) => text.includes('"move"');
    const sent = submit(host, 'rock');
    await until(host, ({ link }) => link === 'lost');
    await submit(guest, 'paper');
    line.mend();
    expect(await sent).toBeUndefined();
    expect(host.state.session?.snapshot).toMatchObject({ phase: 'turn', toAct: [0, 1] });
    expect(movesOf(host)).toHaveLength(2);
  });

  test('keeps an unsent move for the next time that the room is opened', async () => {
    const { line, ana, host } = await twoFriends();
    line.cut();
    await until(host, ({ link }) => link === 'lost');
    const sent = submit(host, '5');
    await until(host, ({ sending }) => sending);
    await host.close();
    expect(await sent).toMatchObject({ code: 'unsent' });
    line.mend();
    const again = kept(ana.online.resume(await onlySeat(ana), 'es'));
    expect(await again.ready).toBeUndefined();
    expect(movesOf(again)).toEqual(['5']);
    expect((await onlySeat(ana)).unsent).toBeUndefined();
  });

  test('does not strand a seat whose answer it took with it', async () => {
    const server = await serverWith();
    const line = await lineTo(server);
    const bea = device('Bea');
    const host = await invite(device('Ana'), server.url, 'rps');
    const address = { server: line.url, code: host.state.code };
    line.cutAt = isAnswer;
    expect(await bea.online.join(address, bea.entrant)).toMatchObject({
      problem: { code: 'unreachable' },
    });
    await sessionOf(host);
    line.mend();
    const seat = await bea.online.seatAt(address, 'guest');
    const room = kept(bea.online.resume(seat as NonNullable<typeof seat>, 'en'));
    expect([await room.ready, room.state.seat]).toEqual([undefined, 1]);
  });
});

test('an action is done only once its update is on show', async () => {
  const { host } = await twoFriends();
  const session = await sessionOf(host);
  await submit(host, '5');
  expect(session.snapshot.phase).toBe('waiting');
  await session.resign(session.snapshot.decision);
  expect(session.snapshot.outcome).toEqual(['loss', 'win']);
});

test('the list does not wait for a server that never answers', async () => {
  const { bea, guest } = await twoFriends();
  await guest.close();
  const silent = createServer((socket) => socket.on('error', () => undefined).resume());
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const server = `http://127.0.0.1:${(silent.address() as AddressInfo).port}`;
  const seat = { ...(await onlySeat(bea)), server };
  expect(await bea.online.refresh(seat, 10)).toBe(seat);
  expect(await bea.online.serverOf(seat.code)).toBe((await onlySeat(bea)).server);
});

test('a half-placed fleet outlasts the rival placing theirs, and leaving', async () => {
  const { ana, host, guest } = await twoFriends('battleship');
  const session = await sessionOf(host);
  expect(await session.drafts.enter('A1h')).toBeUndefined();
  const draft = session.drafts.current();
  await submit(guest, 'random');
  await until(host, () => session.snapshot.log.length);
  expect(session.drafts.current()).toEqual(draft);
  await host.close();
  const { drafts } = await sessionOf(kept(ana.online.resume(await onlySeat(ana), 'es')));
  expect(drafts.isBegun).toBe(true);
});

test('a seat belongs to a player: the inviter gets theirs back, and a sibling the other', async () => {
  const { url } = await serverWith();
  const phone = device('Ana');
  const host = await invite(phone, url, 'tic-tac-toe', FIRST);
  const [tab, twin] = await Promise.all([enter(phone, url, host), enter(phone, url, host)]);
  expect([tab.state.seat, twin.state.seat, host.state.info?.round]).toEqual([0, 0, 0]);

  const sibling = { ...phone, entrant: { ...phone.entrant, playerId: 'leo', name: 'Leo' } };
  const rooms = await Promise.all([enter(sibling, url, host), enter(sibling, url, host)]);
  expect(rooms.map(({ state }) => state.seat)).toEqual([1, 1]);
  const third = device('Cai');
  const address = { server: url, code: host.state.code };
  expect(await third.online.join(address, third.entrant)).toMatchObject({
    problem: { code: 'room-full' },
  });
  expect(await third.store.keys('seats')).toEqual([]);

  const session = await sessionOf(host);
  await session.resign(session.snapshot.decision);
  for (const room of [tab, twin, ...rooms]) await until(room, (s) => s.session?.snapshot.outcome);
  const { gameStore } = phone.arcade;
  expect((await gameStore.summary('guest')).tallies['tic-tac-toe']).toMatchObject({ losses: 1 });
  expect((await gameStore.summary('leo')).tallies['tic-tac-toe']).toMatchObject({ wins: 1 });
});

test('a seat moves to another device once, and can come back', async () => {
  const { server, bea, guest } = await twoFriends();
  const moved = async (from: typeof guest, to: typeof bea) => {
    const address = { ...readInvitation(unwrap(await from.offerSeat()).url), server: server.url };
    return [await to.online.join(address as never, to.entrant), address] as const;
  };
  const [taken, address] = await moved(guest, device('Tablet'));
  const tablet = kept(unwrap(taken));
  expect([tablet.state.seat, tablet.state.info?.names]).toEqual([1, ['Ana', 'Bea']]);
  await until(guest, ({ closed }) => closed?.code === 'seat-moved');
  await guest.close();
  expect(await openSeats(bea.arcade)).toEqual([]);
  expect(await bea.online.join(address as never, bea.entrant)).toMatchObject({
    problem: { code: 'bad-transfer' },
  });
  expect(kept(unwrap((await moved(tablet, bea))[0])).state.seat).toBe(1);
});

test('the list says whose turn it is, and collects a game that ended meanwhile', async () => {
  const { bea, host, guest } = await twoFriends();
  await guest.close();
  const listed = async () => {
    await bea.online.refresh(await onlySeat(bea));
    return describeSeat(await onlySeat(bea), 'en');
  };
  expect(await listed()).toMatchObject({
    title: 'Tic-tac-toe with Ana',
    status: "Ana's turn",
    reminder: expect.stringContaining(`/j/${host.state.code}`),
  });
  await submit(host, '5');
  expect(await listed()).toMatchObject({ status: 'Your turn', reminder: undefined });
  const session = await sessionOf(host);
  await session.resign(session.snapshot.decision);
  expect((await listed()).status).toBe('Over: see how it ended');
  expect((await listed()).status).toBe('Over: see how it ended');
  const back = kept(bea.online.resume(await onlySeat(bea), 'en'));
  await back.ready;
  expect(await openSeats(bea.arcade)).toEqual([]);
  expect(await bea.arcade.gameStore.history()).toHaveLength(1);
});

test('a result that a full store refused is stored when the room is next opened', async () => {
  const { bea, host, guest } = await twoFriends();
  const full = new StorageError({ code: 'storage-full', params: { place: 'here' } });
  const write = vi.spyOn(bea.store, 'write').mockRejectedValue(full);
  const session = await sessionOf(host);
  await session.resign(session.snapshot.decision);
  await until(guest, (state) => state.session?.snapshot.saved === false);
  await guest.close();
  write.mockRestore();
  await kept(bea.online.resume(await onlySeat(bea), 'en')).ready;
  expect(await bea.arcade.gameStore.history()).toHaveLength(1);
});

test('discarding an invitation deletes its room, unless a friend has joined', async () => {
  const { url } = await serverWith();
  const ana = device('Ana');
  const first = await invite(ana, url, 'rps');
  await first.close();
  expect(await ana.online.discard(await onlySeat(ana))).toBeUndefined();
  expect(await ana.online.look({ server: url, code: first.state.code })).toMatchObject({
    problem: { code: 'no-such-room' },
  });

  const second = await invite(ana, url, 'rps');
  await second.close();
  await enter(device('Bea'), url, second);
  expect(await ana.online.discard(await onlySeat(ana))).toMatchObject({ code: 'late' });
  expect((await onlySeat(ana)).standing).toBe('turn');
});

test('a token is never sent to another server that names the same code', async () => {
  const { ana, host } = await twoFriends();
  const elsewhere = { server: 'http://127.0.0.1:1', code: host.state.code };
  expect(await ana.online.seatAt(elsewhere, 'guest')).toBeUndefined();
});

test('there is no hint and no undo, and a refusal is explained in the language asked for', async () => {
  const { host } = await twoFriends();
  const session = await sessionOf(host);
  const { decision } = session.snapshot;
  const refusals = [await session.hint(decision), await session.undo(decision)];
  expect(refusals.map((each) => each && new Narrator(session, 'es').explain(each))).toEqual(
    Array(2).fill('En una partida en línea no hay pistas ni se puede deshacer.'),
  );
});
