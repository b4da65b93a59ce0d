import { describe, expect, test, vi } from 'vitest';
import {
  FIRST_WINS,
  idle,
  ME_FIRST,
  nextTurn,
  openArcade,
  play,
  resign,
  TWO_PEOPLE,
} from '../../test/arcade.ts';

const TIMED = { game: 'trivia', options: { seconds: 10 } } as const;

describe('submissions', () => {
  test('a doubled or stale one does nothing', async () => {
    const session = await openArcade().start(TWO_PEOPLE);
    const { decision } = session.snapshot;
    await Promise.all([session.submit(decision, '1'), session.submit(decision, '2')]);
    await session.submit(decision, '3');
    await session.resign(decision);
    await session.undo(decision);
    expect(session.record.entries).toEqual([{ kind: 'move', seat: 0, move: '1' }]);
  });

  test('one made in a pause is refused', async () => {
    const session = await openArcade().start({ game: 'trivia' });
    const { decision, phase } = await play(session, 'right');
    expect([phase, (await session.submit(decision, 'A'))?.code]).toEqual([
      'pause',
      'not-your-turn',
    ]);
  });

  test('a refused one leaves the decision open', async () => {
    const session = await openArcade().start(TWO_PEOPLE);
    const before = session.snapshot;
    expect(await session.submit(before.decision, 'banana')).toMatchObject({ code: 'not-a-cell' });
    expect(session.snapshot).toBe(before);
  });

  test('a listener hears the present and each change, until it unsubscribes', async () => {
    const session = await openArcade().start(ME_FIRST);
    const phases: string[] = [];
    const unsubscribe = session.subscribe(({ phase }) => phases.push(phase));
    await play(session, '5');
    unsubscribe();
    await resign(session);
    expect(phases).toEqual(['turn', 'thinking', 'turn']);
  });
});

describe('time limits', () => {
  test('run out at the deadline, which a slip does not move', async () => {
    const { start, clock } = openArcade();
    const session = await start(TIMED);
    expect(session.timeLeft).toMatchObject({ ms: 10_000, running: true });
    clock.advance(9999);
    await session.submit(session.snapshot.decision, '?');
    expect((await session.settled()).phase).toBe('turn');
    clock.advance(1);
    expect(await session.settled()).toMatchObject({
      outcome: ['loss'],
      log: [{ kind: 'timeout' }],
    });
  });

  test('hold even when the timer is late', async () => {
    const { start, clock } = openArcade();
    const session = await start(TIMED);
    clock.time += 60_000;
    await play(session, 'right');
    expect(session.record.entries).toEqual([{ kind: 'timeout', seat: 0 }]);
  });

  test('stand still during a pause, and start afresh after it', async () => {
    const { start, clock } = openArcade();
    const session = await start(TIMED);
    expect(await play(session, 'right')).toMatchObject({ phase: 'pause' });
    clock.advance(60_000);
    expect(await nextTurn(session)).toMatchObject({ phase: 'turn' });
    expect(session.timeLeft).toMatchObject({ ms: 10_000, running: true });
  });
});

describe('two people at one screen', () => {
  test('a secret is masked, kept out of the log and followed by a hand-over', async () => {
    const session = await openArcade().start({ game: 'hangman', rival: 'human' });
    expect(session.snapshot).toMatchObject({ seat: 1, phase: 'handover' });
    expect(await nextTurn(session)).toMatchObject({ seat: 1, masked: true });
    const handover = await play(session, 'walrus');
    expect(handover).toMatchObject({ phase: 'handover', seat: 0, view: null });
    const turn = await nextTurn(session);
    expect(turn).toMatchObject({ seat: 0, masked: false });
    expect(JSON.stringify([handover, turn])).not.toMatch(/walrus/i);
  });

  test('a miss stays on show before the hand-over, and a hit needs neither', async () => {
    const session = await openArcade().start({ game: 'battleship', ...TWO_PEOPLE });
    const fleet = 'A1h B1h C1h D1h E1h';
    expect(session.snapshot).toMatchObject({ phase: 'handover', seat: 0 });
    expect(await play(session, fleet, fleet, 'A1')).toMatchObject({ phase: 'turn', seat: 0 });
    expect(await play(session, 'J1')).toMatchObject({ phase: 'pause', seat: 0 });
    session.proceed(session.snapshot.decision);
    expect(session.snapshot).toMatchObject({ phase: 'handover', seat: 1, view: null });
  });

  test('nothing is masked from the computer', async () => {
    expect((await openArcade().start({ game: 'rps' })).snapshot.masked).toBe(false);
  });

  test('an undo takes back one move', async () => {
    const session = await openArcade().start(TWO_PEOPLE);
    const before = await play(session, '1');
    await session.undo((await play(session, '2')).decision);
    expect(session.snapshot).toMatchObject({ seat: 1, view: before.view });
  });
});

describe('the computer', () => {
  async function thinking(services: Parameters<typeof openArcade>[0]) {
    const table = openArcade(services);
    const session = await table.start(ME_FIRST);
    await session.submit(session.snapshot.decision, '5');
    await idle();
    return { ...table, session, decision: session.snapshot.decision };
  }
  const paced = { pace: 500, seatComputer: () => async () => '1' };
  const neverAnswers = { seatComputer: () => () => new Promise<string>(vi.fn()) };

  test('keeps its pace', async () => {
    const { session, clock } = await thinking(paced);
    clock.advance(499);
    await idle();
    expect(session.snapshot.phase).toBe('thinking');
    clock.advance(1);
    expect((await session.settled()).log).toMatchObject([{ move: '5' }, { move: '1' }]);
  });

  test('can be hurried', async () => {
    const { session, decision } = await thinking(paced);
    session.proceed(decision);
    expect((await session.settled()).log).toHaveLength(2);
  });

  test('has its answer taken back with the move', async () => {
    const session = await openArcade().start(ME_FIRST);
    const { view } = session.snapshot;
    await session.undo((await play(session, '5')).decision);
    expect(session.snapshot).toMatchObject({ phase: 'turn', view, canUndo: false });
  });

  describe.each([
    ['keeping its pace', paced],
    ['deep in a search', neverAnswers],
  ])('while %s', (_, services) => {
    test('does not hold up a resignation', async () => {
      const { session, decision } = await thinking(services);
      await session.resign(decision);
      expect(session.snapshot).toMatchObject({ phase: 'over', outcome: ['loss', 'win'] });
    });

    test('does not hold up an undo', async () => {
      const { session, decision } = await thinking(services);
      await session.undo(decision);
      expect(session.snapshot).toMatchObject({ phase: 'turn', view: { last: null } });
    });

    test('does not hold up leaving', async () => {
      const { session } = await thinking(services);
      expect(await session.close()).toBe(true);
      expect(session.record.entries).toHaveLength(1);
    });
  });

  test('an illegal move of its own is a bug, and throws', async () => {
    const session = await openArcade({ seatComputer: () => async () => '5' }).start(ME_FIRST);
    await expect(play(session, '5')).rejects.toThrow('cell-taken');
  });
});

describe('saving', () => {
  test('a move is announced only once it is stored', async () => {
    const { start, store } = openArcade();
    const session = await start(TWO_PEOPLE);
    const finishWrite = vi.fn();
    vi.spyOn(store, 'write').mockReturnValue(
      new Promise((resolve) => finishWrite.mockImplementation(resolve)),
    );
    const played = play(session, '5');
    await idle();
    expect(session.snapshot.log).toEqual([]);
    finishWrite();
    expect((await played).log).toHaveLength(1);
  });

  test('a result is recorded once', async () => {
    const { start, arcade } = openArcade();
    const session = await start(TWO_PEOPLE);
    expect((await play(session, ...FIRST_WINS)).series).toEqual({ wins: [1, 0], games: 1 });
    await resign(session);
    await session.close();
    await session.close();
    expect(await arcade.gameStore.history()).toEqual([session.record]);
    expect(await arcade.gameStore.unfinished()).toEqual([]);
    expect((await arcade.gameStore.summary('guest')).tallies).toMatchObject({
      'tic-tac-toe': { wins: 1, losses: 0 },
    });
  });

  test('play goes on over a failing store, and catches up when it mends', async () => {
    const { start, store, notices, arcade } = openArcade();
    const session = await start(TWO_PEOPLE);
    store.changesLeft = 0;
    expect(await play(session, '1')).toMatchObject({ saved: false, seat: 1 });
    expect(notices).toMatchObject([{ code: 'storage-full' }]);
    store.changesLeft = Infinity;
    expect((await play(session, '2')).saved).toBe(true);
    expect((await arcade.gameStore.unfinished())[0]?.entries).toHaveLength(2);
  });

  test('closing tries a failed save again, and says how it went', async () => {
    const { start, store } = openArcade();
    store.changesLeft = 0;
    const session = await start(TWO_PEOPLE);
    expect(await session.close()).toBe(false);
    store.changesLeft = Infinity;
    expect(await session.close()).toBe(true);
  });

  test('a result is saved though there is no room for its summary', async () => {
    const { start, store, arcade } = openArcade();
    const session = await start(TWO_PEOPLE);
    await play(session, ...FIRST_WINS.slice(0, -1));
    store.changesLeft = 3;
    expect(await play(session, ...FIRST_WINS.slice(-1))).toMatchObject({ saved: true });
    expect(await store.keys('summaries')).toEqual([]);
    expect((await arcade.gameStore.summary('guest')).tallies).toMatchObject({
      'tic-tac-toe': { wins: 1 },
    });
  });

  test('closing is no loss: it stops the clock and takes no more moves', async () => {
    const { start, clock, arcade } = openArcade();
    const session = await start(TIMED);
    await session.close();
    expect(clock.timers.size).toBe(0);
    expect((await session.submit(session.snapshot.decision, 'wrong'))?.code).toBe('late');
    expect(await arcade.gameStore.unfinished()).toMatchObject([{ entries: [], outcome: null }]);
  });
});

describe.each(['easy', 'normal', 'master'] as const)('a seeded game at %s', (difficulty) => {
  const throws = Array(12).fill('rock');

  test.each([
    { game: 'rps', options: { wins: 20 }, moves: throws },
    {
      game: 'battleship',
      options: {},
      moves: ['random', ...[...'ABCDEFGHIJ'].map((row) => `${row}3`)],
    },
    { game: 'mastermind', options: { first: 'rival' }, moves: ['3456', '1111'] },
    { game: 'hangman', options: { role: 'setter' }, moves: ['otter'] },
  ] as const)('of $game plays the same when resumed at every turn', async ({ moves, ...table }) => {
    const request = { ...table, difficulty, seed: 'same' };
    const straight = await openArcade().start(request);
    await play(straight, ...moves);

    const { start, arcade } = openArcade();
    let session = await start(request);
    for (const move of moves) {
      await session.close();
      session = await arcade.resume(session.record);
      await play(session, move);
    }
    expect(session.record.entries).toEqual(straight.record.entries);
  });

  test('plays the same when resumed, even as the second of a series', async () => {
    async function secondGame(resumed: boolean) {
      const { start, arcade } = openArcade();
      const first = await start({ game: 'rps', options: { wins: 20 }, difficulty, seed: 'same' });
      await play(first, ...throws);
      await resign(first);
      let session = await arcade.again(first.record, 'en');
      if (resumed && (await session.close())) session = await arcade.resume(session.record);
      await play(session, ...throws);
      return session.record.entries;
    }
    expect(await secondGame(true)).toEqual(await secondGame(false));
  });
});
