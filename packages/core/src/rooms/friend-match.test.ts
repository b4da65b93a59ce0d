import { expect, test } from 'vitest';
import { contentOf, valueOf } from '../../test/games.ts';
import { type GameId, loadGame } from '../catalogue.ts';
import { seededRandom } from '../kit/random.ts';
import type { Seat } from '../kit/seats.ts';
import { Match } from '../match/match.ts';
import type { Command, Visitor } from './hosted-room.ts';
import { firstEntry, openRoom } from './open-room.ts';

const services = { content: contentOf(), random: seededRandom('rooms') };

async function friends(game: GameId, terms: object = {}) {
  const request = {
    protocol: 1,
    id: 'x',
    kind: 'match',
    game,
    language: 'en',
    name: 'Ana',
  } as const;
  const now = { at: Date.UTC(2027, 0, 1), time: 0 };
  const first = await firstEntry({ ...request, ...terms }, 'ana', now, services);
  const room = await openRoom(valueOf(first));
  const table = {
    room,
    state: room.start(),
    now,
    update: (seat: Seat) => room.updateFor(table.state, seat),
    admit: (visitor: Omit<Visitor, 'returning'>) =>
      room.admit(table.state, { returning: false, ...visitor }, table.now),
    /** Gives the code of the problem, if there is one. Each entry goes through JSON, as in a store. */
    async enter(seat: Seat, command: Command, decision = table.update(seat).decision) {
      const action = await room.prepare(table.state, seat, command, table.now, services);
      const entry = room.decide(table.state, seat, decision, action);
      if (!entry.ok) return entry.problem.code;
      table.state = room.apply(table.state, JSON.parse(JSON.stringify(entry.value)));
      return undefined;
    },
    pass(ms: number) {
      table.now = { at: table.now.at + ms, time: table.now.time + ms };
    },
  };
  await table.enter(1, valueOf(table.admit({ key: 'bea', name: 'Bea' })).command as Command);
  return table;
}

test("a seat needs a name, and a match takes none of a quiz's actions", async () => {
  const table = await friends('rps');
  const problem = { code: 'invalid', params: { field: 'name' } };
  expect(table.admit({ key: 'cid' })).toEqual({ ok: false, problem });
  for (const kind of ['next', 'end', 'delete'] as const)
    expect(await table.enter(0, { kind })).toBe('not-allowed');
});

test("a rival's move leaves a seat's clock and decision as they were", async () => {
  const table = await friends('rps', { clock: 10 });
  const { decision } = table.update(1);
  table.pass(4000);
  await table.enter(0, { kind: 'move', move: 'rock' });
  expect(table.room.deadline(table.state)).toEqual({ seat: 1, decision, time: 10_000 });
  await table.enter(1, { kind: 'move', move: 'rock' });
  expect(table.update(1).deadline).toBe(14_000);
});

test('a game lost on time has a record that replays', async () => {
  const table = await friends('tic-tac-toe', { clock: 10, options: { first: 'me' } });
  await table.enter(0, { kind: 'timeout' });
  const { record } = table.update(1);
  const replayed = record && valueOf(Match.replay(await loadGame('tic-tac-toe'), record));
  expect([record?.outcome, replayed?.outcome]).toEqual(Array(2).fill(['loss', 'win']));
});

test('a rematch swaps who starts, and a move of the last game is late in it', async () => {
  const table = await friends('tic-tac-toe', { options: { first: 'rival' } });
  const before = table.update(1).decision;
  expect(await table.enter(0, { kind: 'rematch' })).toBe('not-over');
  await table.enter(0, { kind: 'resign' });
  await table.enter(0, { kind: 'rematch' });
  await table.enter(1, { kind: 'rematch' });
  expect(table.update(0)).toMatchObject({
    toAct: [0],
    room: { series: { wins: [0, 1], games: 1 } },
  });
  await table.enter(0, { kind: 'move', move: '5' });
  expect(await table.enter(1, { kind: 'move', move: '1' }, before)).toBe('late');
});

test('an offer of a seat lapses after ten minutes', async () => {
  const table = await friends('rps');
  await table.enter(1, { kind: 'offer-seat', transfer: 'hash' });
  table.pass(599_999);
  expect(table.admit({ key: 'new', transfer: 'hash' })).toMatchObject({ value: { seat: 1 } });
  table.pass(1);
  expect(table.admit({ key: 'new', transfer: 'hash' })).toMatchObject({
    problem: { code: 'bad-transfer' },
  });
});

test('a seat reacts at most once a second', async () => {
  const table = await friends('rps');
  const wow = { kind: 'react', reaction: 'wow' } as const;
  const answers = [await table.enter(0, wow), await table.enter(0, wow), await table.enter(1, wow)];
  table.pass(1000);
  expect([...answers, await table.enter(0, wow)]).toEqual([
    undefined,
    'too-fast',
    undefined,
    undefined,
  ]);
});
