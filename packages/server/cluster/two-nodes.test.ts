import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { systemTime } from '../src/time.ts';
import { playOut } from '../test/support/moves.ts';
import { Player, refused } from '../test/support/player.ts';
import { serve } from '../test/support/server.ts';
import { bothPresent, matchAcross, movesSeenBy, twoNodes } from './support/nodes.ts';
import { Postgres, sql } from './support/postgres.ts';
import { eventually } from './support/processes.ts';

const postgres = Postgres.forFile();
const RACES = 10;
const DAY_MS = 86_400_000;

function times<T>(count: number, work: () => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, work));
}

async function returnTo({ url }: { url: string }, code: string, token: string): Promise<Player> {
  const player = new Player(url);
  expect(await player.join(code, { token })).toMatchObject({ ok: true });
  return player;
}

test('requests that race through two nodes are carried out once', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase());
  const onEach = () => [new Player(a.url), new Player(b.url)] as const;

  await times(RACES, async () => {
    const [ana, id] = [onEach(), randomUUID()];
    const [made, again] = await Promise.all([ana[0].create({ id }), ana[1].create({ id })]);
    expect(again).toMatchObject({ ok: true, code: made.code, token: made.token, seat: 0 });

    const friends = onEach();
    const joined = await Promise.all(friends.map((friend) => friend.join(made.code)));
    expect(joined.filter(({ ok }) => !ok)).toEqual([refused('room-full')]);
    const luis = joined[0]?.ok ? friends[0] : friends[1];

    await Promise.all(ana.map((each) => each.turn()));
    const moved = await Promise.all([ana[0].move('1'), ana[1].move('9')]);
    expect(moved.filter(({ ok }) => !ok)).toEqual([refused('late')]);
    await luis.turn();
    await luis.move('5');

    await Promise.all(ana.map((each) => each.until(() => each.events.length === 2)));
    const twice = await Promise.all(ana.map((each) => each.move('4', { id })));
    expect(twice).toEqual([{ ok: true }, { ok: true }]);
    for (const each of [...ana, luis]) {
      await each.until(({ toAct }) => toAct[0] === 1 && each.events.length >= 3);
      expect(movesSeenBy(each)).toEqual([moved[0].ok ? '1' : '9', '5', '4']);
    }
  });

  // In these, both seats act at once.
  for (const game of ['rps', 'trivia', 'battleship'] as const)
    await times(3, async () => {
      const { ana, luis } = await matchAcross(a, b, { game });
      const [hers, his] = await Promise.all([playOut(game, ana), playOut(game, luis)]);
      expect(his.record).toEqual(hers.record);
      await Promise.all([ana, luis].map((each) => each.act({ kind: 'rematch' })));
      for (const each of [ana, luis]) await each.until(({ outcome }) => !outcome);
    });
});

test('presence, reactions, a moved seat and a deleted room reach the other node', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase(), undefined, {
    limits: { idleSeconds: 0.01 },
  });
  const { ana, luis, code, tokens } = await matchAcross(a, b);
  const watcher = new Player(b.url);
  await watcher.join(code, { watch: true });
  expect(watcher.last.present).toEqual([true, true]);

  await ana.act({ kind: 'react', reaction: 'hello' });
  await ana.move('5');
  for (const each of [luis, watcher]) {
    await each.until(() => each.events.length > 0);
    const reactions = each.updates.flatMap((update) => update.reactions ?? []);
    expect(reactions).toEqual([{ seat: 0, reaction: 'hello' }]);
  }

  luis.socket.close();
  await ana.until(({ present }) => !present[1]);
  const back = await returnTo(b, code, tokens[1]);
  await bothPresent(ana);

  const { transfer } = await ana.send('transfer', { id: randomUUID() });
  const [tablet, closed] = [new Player(b.url), ana.next('closed')];
  expect(await tablet.join(code, { transfer })).toMatchObject({ ok: true, seat: 0 });
  expect(await closed).toEqual({ problem: { code: 'seat-moved', params: {} } });
  expect(await ana.join(code, { transfer })).toEqual(refused('bad-transfer'));
  expect(await ana.join(code, { token: tokens[0] })).toEqual(refused('bad-token'));
  await bothPresent(back, tablet);

  const invited = await ana.create();
  await watcher.join(invited.code, { watch: true });
  const gone = watcher.next('closed');
  await ana.act({ kind: 'cancel' });
  expect(await gone).toEqual({ problem: { code: 'no-such-room', params: {} } });
});

test('a time-out is entered once, though both nodes see it', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase());
  await times(RACES, async () => {
    const { ana, luis } = await matchAcross(a, b, { clock: 1 });
    for (const each of [ana, luis]) {
      const { outcome } = await each.until((update) => update.outcome);
      expect(outcome).toEqual(['loss', 'win']);
      expect(movesSeenBy(each)).toEqual(['timeout']);
    }
  });
});

test('a node that dies just before a deadline costs its player no time-out', async () => {
  const database = await postgres.newDatabase();
  const [a, b] = await twoNodes(database);
  const { luis, code, tokens } = await matchAcross(a, b, { clock: 600 });
  const { remainingMs } = (await returnTo(a, code, tokens[0])).last;
  await a.kill();
  // Winds the shared clock on to the deadline, which so falls before the silence can show.
  await sql(database, `UPDATE downtime SET total = total - ${remainingMs}`);

  const { present, outcome } = await luis.until((update) => !update.present[0] || update.outcome);
  expect({ present, outcome }).toEqual({ present: [false, true], outcome: null });
  expect(luis.last.rivalMs).toBeLessThan(500_000);
});

test('a node that was taken for dead has its players present again', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase());
  const { ana, luis } = await matchAcross(a, b);
  process.kill(Number(a.pid), 'SIGSTOP');
  await luis.until(({ present }) => !present[0]);
  process.kill(Number(a.pid), 'SIGCONT');
  await bothPresent(luis);
  expect(await ana.move('5')).toEqual({ ok: true });
});

test('nodes whose wall clocks are weeks apart agree on clocks, codes and expiry', async () => {
  const database = await postgres.newDatabase();
  const aheadBy = (days: number) =>
    serve({ database }, { time: { ...systemTime, now: () => Date.now() + days * DAY_MS } });
  const slow = await aheadBy(-40);
  const ana = new Player(slow.url);
  const { code } = await ana.create({ clock: 600 });
  const fast = await aheadBy(40);
  const luis = new Player(fast.url);
  expect(await luis.join(code)).toMatchObject({ ok: true });

  expect((await ana.turn()).remainingMs).toBeGreaterThan(500_000);
  await ana.move('5');
  expect((await luis.turn()).remainingMs).toBeGreaterThan(500_000);
  const { transfer } = await ana.send('transfer', { id: randomUUID() });
  expect(await new Player(fast.url).join(code, { transfer })).toMatchObject({ ok: true });

  await fast.close();
  await eventually(async () => expect(await sql(database, 'SELECT FROM nodes')).toHaveLength(1));
});
