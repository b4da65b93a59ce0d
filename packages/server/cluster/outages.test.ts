import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Player, refused } from '../test/support/player.ts';
import { lineTo } from './support/line.ts';
import { bothPresent, health, matchAcross, movesSeenBy, twoNodes } from './support/nodes.ts';
import { Postgres, sql } from './support/postgres.ts';
import { eventually } from './support/processes.ts';

const postgres = Postgres.forFile();
const CLOCK = 5;

/** Sends a move, under one id, until it is saved. */
function insist(player: Player, move: string, id = randomUUID()): Promise<void> {
  const fields = { id, decision: player.last.decision };
  return eventually(async () => expect(await player.move(move, fields)).toEqual({ ok: true }));
}

async function expectMoves(players: Player[], moves: string[]): Promise<void> {
  for (const player of players) {
    await player.until(() => player.events.length >= moves.length);
    expect(movesSeenBy(player)).toEqual(moves);
  }
}

test('a restart of PostgreSQL refuses moves, loses none, and stops the clocks', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase());
  const { ana, luis, code } = await matchAcross(a, b);
  await ana.move('5');
  await luis.turn();
  const timed = await matchAcross(a, b, { clock: CLOCK });

  await postgres.stop();
  const id = randomUUID();
  expect(await luis.move('1', { id })).toEqual(refused('unavailable'));
  expect(await new Player(a.url).create()).toEqual(refused('unavailable'));
  expect(await new Player(a.url).join(code, { watch: true })).toEqual(refused('unavailable'));
  await health(a, 503);
  // The outage outlasts the clock.
  await sleep(CLOCK * 1000);
  await postgres.start();
  await insist(timed.ana, '9');
  await expectMoves([timed.ana, timed.luis], ['9']);
  await insist(luis, '1', id);

  await postgres.crash();
  await postgres.start();
  await ana.turn();
  await insist(ana, '4');
  await expectMoves([ana, luis], ['5', '1', '4']);
  await Promise.all([health(a, 200), health(b, 200), bothPresent(ana, luis)]);
  await timed.ana.until(({ outcome }) => outcome);
  await expectMoves([timed.ana, timed.luis], ['9', 'timeout']);
});

test('a node catches up after its listener is dropped, or its network goes silent', async () => {
  const database = await postgres.newDatabase();
  const line = await lineTo(database);
  const [a, b] = await twoNodes(database, line.url);
  const { ana, luis } = await matchAcross(a, b);

  const dropped = await sql(
    database,
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE datname = current_database() AND (query = '' OR query LIKE 'LISTEN%')`,
  );
  expect(dropped.length).toBeGreaterThanOrEqual(2);
  await insist(ana, '5');
  await luis.turn();
  await insist(luis, '1');
  await ana.turn();

  line.silence();
  await insist(ana, '4');
  expect(await luis.act({ kind: 'resign' })).toEqual(refused('unavailable'));
  await Promise.all([health(b, 503), ana.until(({ present }) => !present[1])]);
  line.mend();
  await expectMoves([ana, luis], ['5', '1', '4']);
  await Promise.all([health(b, 200), bothPresent(ana, luis)]);
});

test('a commit in doubt is made once, and is announced whenever it lands', async () => {
  const database = await postgres.newDatabase();
  const line = await lineTo(database);
  const [a, b] = await twoNodes(line.url, database);
  const { ana, luis } = await matchAcross(a, b);

  void line.upsetCommit('answer lost');
  await insist(ana, '5');
  await luis.turn();
  await insist(luis, '1');

  await expectMoves([ana], ['5', '1']);
  const fields = { id: randomUUID(), decision: ana.last.decision };
  const heldUp = line.upsetCommit('held up');
  expect(await ana.move('4', fields)).toEqual(refused('unavailable'));
  await health(a, 200);
  (await heldUp)();
  await expectMoves([ana, luis], ['5', '1', '4']);
  expect(await ana.move('4', fields)).toEqual({ ok: true });

  void line.upsetCommit('answer lost');
  const [host, id] = [new Player(a.url), randomUUID()];
  await eventually(async () => expect(await host.create({ id })).toMatchObject({ ok: true }));
  expect(await sql(database, 'SELECT FROM rooms')).toHaveLength(2);
  await expectMoves([ana, luis], ['5', '1', '4']);
});
