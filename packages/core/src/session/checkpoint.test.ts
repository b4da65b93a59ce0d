import { describe, expect, test } from 'vitest';
import { FIRST_WINS, nextTurn, openArcade, play, resign, TWO_PEOPLE } from '../../test/arcade.ts';
import type { Arcade, ArcadeSession } from '../arcade.ts';
import { isBegun } from '../match/record.ts';

const TIMED_ROWS = { game: 'mastermind', options: { role: 'guesser', seconds: 30 } } as const;

/** As a reload does it: the first session is never told. */
async function reopen(arcade: Arcade, session: ArcadeSession) {
  await session.settled();
  const stored = await arcade.gameStore.find(session.info.id);
  if (!stored) throw new Error('The game is not stored');
  const reopened = await arcade.resume(stored);
  await reopened.settled();
  return reopened;
}

describe('a game that is opened again', () => {
  test('has its series, at its ending too', async () => {
    const { start, arcade } = openArcade();
    let session = await start(TWO_PEOPLE);
    for (let game = 0; game < 3; game++) {
      await play(session, ...FIRST_WINS);
      const ending = await reopen(arcade, session);
      expect(ending.snapshot).toMatchObject({ phase: 'over', series: { games: game + 1 } });
      session = await arcade.again(ending.record, 'en');
    }
    await play(session, '5');
    expect((await reopen(arcade, session)).snapshot).toMatchObject({
      series: { wins: [2, 1], games: 3 },
      log: [{ move: '5' }],
    });
  });

  test('has the ships that were placed, and counts as begun', async () => {
    const { start, arcade } = openArcade();
    const session = await start({ game: 'battleship' });
    expect(isBegun(session.record)).toBe(false);
    await session.drafts.gesture({ kind: 'pick', cell: 'ship:patrol' });
    await session.drafts.enter('J1h A1h C3v');
    const reopened = await reopen(arcade, session);
    expect(reopened.drafts.current()).toMatchObject({
      placed: [
        { ship: 'patrol', cell: 90 },
        { ship: 'carrier', cell: 0 },
        { ship: 'battleship', cell: 22, across: false },
      ],
      inHand: { ship: 'submarine' },
    });
    expect(isBegun(reopened.record)).toBe(true);
  });

  test.each([
    ['battleship', 'carrier:A1h patrol:A2h x', { placed: [{ ship: 'carrier' }] }],
    ['mastermind', '19<_3333', { holes: ['1', null, null, null] }],
  ] as const)('takes only what is legal of a stored draft of %s', async (game, text, draft) => {
    const { start, arcade } = openArcade();
    const { record } = await start({ game });
    const checkpoint = { draft: { seat: 0, decision: 0, text } } as const;
    const session = await arcade.resume({ ...record, checkpoint });
    expect(session.drafts.current()).toMatchObject(draft);
  });

  test('shows an explanation until it has been passed', async () => {
    const { start, arcade } = openArcade();
    const session = await start({ game: 'trivia' });
    await play(session, 'right');
    const paused = await reopen(arcade, session);
    expect(paused.snapshot.phase).toBe('pause');
    await nextTurn(paused);
    expect((await reopen(arcade, paused)).snapshot.phase).toBe('turn');
  });

  test('has the time that was left: to the second after a crash, exactly after leaving', async () => {
    const { start, arcade, clock } = openArcade();
    const session = await start(TIMED_ROWS);
    for (let second = 0; second < 12; second++) clock.advance(1000);
    clock.advance(400);
    const crashed = await reopen(arcade, session);
    expect(crashed.timeLeft?.ms).toBe(18_000);
    await crashed.close();
    await session.close();
    clock.advance(3600_000);
    expect((await reopen(arcade, session)).timeLeft?.ms).toBe(17_600);
  });

  test('starts no clock at a hand-over', async () => {
    const { start, arcade, clock } = openArcade();
    const session = await start({ ...TIMED_ROWS, rival: 'human' });
    await play(session, '1234');
    const reopened = await reopen(arcade, session);
    clock.advance(60_000);
    expect(await reopened.settled()).toMatchObject({ phase: 'handover', seat: 0 });
    await nextTurn(reopened);
    expect(reopened.timeLeft).toMatchObject({ ms: 30_000, running: true });
  });

  test('shows no fleet until someone says that they have the screen', async () => {
    const { start, arcade } = openArcade();
    const session = await start({ game: 'battleship', ...TWO_PEOPLE });
    await play(session, 'A1h B1h C1h D1h E1h', 'A1h B1h C1h D1h E1h', 'A1');
    expect((await reopen(arcade, session)).snapshot).toMatchObject({ seat: 0, view: null });
    expect((await play(session, 'J1')).phase).toBe('pause');
    expect((await reopen(arcade, session)).snapshot).toMatchObject({ seat: 1, view: null });
  });
});

test('the clock stops while the board is covered', async () => {
  const { start, clock } = openArcade();
  const session = await start(TIMED_ROWS);
  const seconds: (number | undefined)[] = [];
  session.watchTime((time) => time?.seconds !== seconds.at(-1) && seconds.push(time?.seconds));
  clock.advance(1000);
  session.cover(true);
  clock.advance(60_000);
  expect((await session.settled()).log).toEqual([]);
  session.cover(false);
  clock.advance(1000);
  expect(seconds).toEqual([30, 29, 28]);
});

test('a second window follows the pegs and the time of the first', async () => {
  const { start, arcade, clock } = openArcade();
  const here = await start(TIMED_ROWS);
  const there = await reopen(arcade, here);
  there.cover(true);
  await here.drafts.gesture({ kind: 'pick', cell: 'color:3' });
  clock.advance(5000);
  await here.settled();
  await there.refresh();
  expect([there.drafts.current(), there.timeLeft?.seconds]).toEqual([here.drafts.current(), 25]);
});

test('either of two people can be the one who resigns', async () => {
  const session = await openArcade().start({ game: 'rps', rival: 'human' });
  const { decision, seat } = await play(session, 'rock');
  await session.resign(decision, 0);
  expect([seat, session.snapshot.outcome]).toEqual([1, ['loss', 'win']]);
});

test('nobody resigns for the computer', async () => {
  const session = await openArcade().start({ game: 'rps' });
  expect((await session.resign(session.snapshot.decision, 1))?.code).toBe('not-your-turn');
  expect((await resign(session)).outcome).toEqual(['loss', 'win']);
});

test.each(['battleship', 'mastermind'] as const)('a hint in %s readies its move', async (game) => {
  const session = await openArcade().start({ game, options: { first: 'me' } });
  if (game === 'battleship') await play(session, 'random');
  await session.hint(session.snapshot.decision);
  const { hint } = await session.settled();
  await session.drafts.gesture({ kind: 'confirm' });
  expect(session.snapshot.log.at(-1)?.move).toBe(hint?.suggestion);
});
