import { describe, expect, test, vi } from 'vitest';
import { FIRST_WINS, ME_FIRST, openArcade, play, resign, TWO_PEOPLE } from '../../test/arcade.ts';
import { StorageError } from './store.ts';

describe('summaries', () => {
  test('count results and streaks, and are rebuilt the same when lost or damaged', async () => {
    const { start, arcade, store } = openArcade();
    await play(await start(TWO_PEOPLE), ...FIRST_WINS);
    await play(await start(TWO_PEOPLE), ...FIRST_WINS);
    await resign(await start(TWO_PEOPLE));
    await play(await start(TWO_PEOPLE), ...'123546879');
    await play(await start(TWO_PEOPLE), ...FIRST_WINS);
    await play(await start({ game: 'trivia' }), 'right', 'wrong');
    const summary = await arcade.gameStore.summary('guest');
    expect(summary.tallies['tic-tac-toe']).toEqual({
      wins: 3,
      draws: 1,
      losses: 1,
      streak: 1,
      bestStreak: 2,
    });

    await store.remove('summaries', 'guest');
    expect(await arcade.gameStore.summary('guest')).toEqual(summary);
    await store.write('summaries', 'guest', '{');
    expect(await arcade.gameStore.summary('guest')).toEqual(summary);
  });

  test('in an older format are rebuilt, so that the master learns from games that came before', async () => {
    const { start, arcade, store, notices } = openArcade();

    const session = await start({ game: 'battleship', ...ME_FIRST });
    await play(session, 'A1h C1h E1h G1h I1h');
    await resign(session);
    const summary = await arcade.gameStore.summary('guest');
    expect(summary.memories.battleship).toBeDefined();
    await store.write(
      'summaries',
      'guest',
      JSON.stringify({ ...summary, format: 2, memories: {} }),
    );
    expect(await arcade.gameStore.summary('guest')).toEqual(summary);
    expect(notices).toEqual([]);
  });

  test('count wins in a row across games, in whatever order the games were stored', async () => {
    const { start, arcade, store, clock } = openArcade();
    const late = await start(TWO_PEOPLE);
    await play(await start(TWO_PEOPLE), ...FIRST_WINS);
    await play(await start({ game: 'trivia' }), ...Array<string>(10).fill('right'));
    await play(await start(TWO_PEOPLE), ...FIRST_WINS);
    expect((await arcade.gameStore.summary('guest')).winsInARow).toEqual({ current: 3, best: 3 });

    // It ended between the second win and the third, but is stored last.
    clock.advance(-500);
    await resign(late);
    const summary = await arcade.gameStore.summary('guest');
    expect(summary.winsInARow).toEqual({ current: 1, best: 2 });
    await store.remove('summaries', 'guest');
    expect(await arcade.gameStore.summary('guest')).toEqual(summary);
  });

  test('spare a new game the reading of the history', async () => {
    const { start, store } = openArcade();
    await resign(await start({ game: 'trivia' }));
    const keys = vi.spyOn(store, 'keys');
    await resign(await start({ game: 'trivia' }));
    expect(keys).not.toHaveBeenCalledWith('finished');
  });

  test('a new game reads no more for there being more unfinished ones', async () => {
    const { start, store } = openArcade();
    const { record } = await start(TWO_PEOPLE);
    const readsAmong = async (count: number) => {
      for (let index = 0; index < count; index++)
        await store.write('unfinished', `${index}`, JSON.stringify({ ...record, id: `${index}` }));
      const read = vi.spyOn(store, 'read').mockClear();
      await start({ game: 'trivia' });
      return read.mock.calls.length;
    };
    expect(await readsAmong(200)).toBe(await readsAmong(400));
  });
});

// Finishing a game of two named players makes six changes to the store.
describe.each([0, 1, 2, 3, 4, 5])('a finish cut off after %i changes', (changes) => {
  async function cutOff() {
    const { start, guest, arcade, store } = openArcade();
    const [player, rival] = [await guest('Ana'), await guest('Bea')];
    const session = await start({ ...TWO_PEOPLE, player, rival });
    await play(session, ...FIRST_WINS.slice(0, -1));
    store.changesLeft = changes;
    // After four changes only the two summaries are missing, and they can be rebuilt.
    expect((await play(session, ...FIRST_WINS.slice(-1))).saved).toBe(changes >= 4);
    store.changesLeft = Infinity;
    const tally = async (id: string) => (await arcade.gameStore.summary(id)).tallies['tic-tac-toe'];
    const counted = async () => [
      (await tally(player.id))?.wins ?? 0,
      (await tally(rival.id))?.losses ?? 0,
    ];
    return { gameStore: arcade.gameStore, store, session, counted };
  }

  test('leaves the game either finished and counted, or open and uncounted', async () => {
    const { gameStore, counted } = await cutOff();
    const finished = (await gameStore.history()).length;
    expect(await gameStore.unfinished()).toHaveLength(1 - finished);
    expect(await counted()).toEqual([finished, finished]);
  });

  test('is counted once when tried again, and leaves nothing behind', async () => {
    const { session, counted, store } = await cutOff();
    expect(await session.close()).toBe(true);
    expect(await counted()).toEqual([1, 1]);
    expect(await store.keys('unfinished')).toEqual([]);
  });
});

describe('one game in two windows', () => {
  async function twice() {
    const table = openArcade();
    const here = await table.start(TWO_PEOPLE);
    const there = await table.arcade.resume(here.record);
    await there.settled();
    return { ...table, here, there };
  }

  test('is one game: the window that is behind is refused, and catches up', async () => {
    const { here, there, arcade, notices } = await twice();
    await play(here, '1');
    const refused = await there.submit(there.snapshot.decision, '2');
    expect(refused?.code).toBe('moved-elsewhere');
    expect(there.snapshot.view).toEqual(here.snapshot.view);
    await play(there, '3');
    await here.refresh();
    expect(here.snapshot.log).toMatchObject([{ move: '1' }, { move: '3' }]);
    expect(await arcade.gameStore.unfinished()).toEqual([here.record]);
    expect(notices).toEqual([]);
  });

  test('is kept twice when one window went on unsaved', async () => {
    const { here, there, arcade, notices, store } = await twice();
    await play(here, '1');
    const failure = new StorageError({ code: 'storage-busy', params: { place: '' } });
    vi.spyOn(store, 'exclusive').mockRejectedValueOnce(failure);
    await play(there, '2', '3');
    await play(here, '4');
    expect(await arcade.gameStore.unfinished()).toEqual(
      expect.arrayContaining([here.record, there.record]),
    );
    expect(notices).toMatchObject([{ code: 'storage-busy' }, { code: 'game-forked' }]);
  });

  test.each(['1', '9'])('never overwrites or doubles its finished record (%s)', async (move) => {
    const { here, there, arcade } = await twice();
    await play(here, ...FIRST_WINS);
    await there.submit(there.snapshot.decision, move);
    expect(there.snapshot).toMatchObject({ phase: 'over', outcome: ['win', 'loss'] });
    expect(await arcade.gameStore.history()).toEqual([here.record]);
    expect(await arcade.gameStore.unfinished()).toEqual([]);
  });
});

describe('stored games', () => {
  test('are listed by player, the latest first, and discarded at no loss', async () => {
    const { start, guest, arcade } = openArcade();
    const player = await guest('Ana');
    const [older, newer] = [
      await start({ ...TWO_PEOPLE, player }),
      await start({ ...TWO_PEOPLE, player }),
    ];
    await start(TWO_PEOPLE);
    expect(await arcade.gameStore.unfinished(player.id)).toEqual([newer.record, older.record]);
    await arcade.gameStore.discard(newer.record.id);
    expect(await arcade.gameStore.unfinished(player.id)).toEqual([older.record]);
    expect(await arcade.gameStore.history()).toEqual([]);
  });

  test.each([
    ['damaged', { entries: [{ kind: 'move', seat: 1, move: '5' }] }, 0],
    ['newer-format', { rulesVersion: 99 }, 1],
  ] as const)('that will not replay are refused as %s', async (code, change, left) => {
    const { start, arcade, store } = openArcade();
    const { record } = await start(TWO_PEOPLE);
    await expect(arcade.resume({ ...record, ...change })).rejects.toMatchObject({
      problem: { code },
    });
    expect(await store.keys('unfinished')).toHaveLength(left);
  });

  test.each([
    ['finished', null],
    ['unfinished', ['win', 'loss']],
  ] as const)(
    'on the %s collection are damaged if their outcome is %j',
    async (collection, outcome) => {
      const { start, arcade, store, notices } = openArcade();
      const { record } = await start(TWO_PEOPLE);
      await store.write(collection, 'odd', JSON.stringify({ ...record, id: 'odd', outcome }));
      expect([await arcade.gameStore.history(), await arcade.gameStore.unfinished()]).toEqual([
        [],
        [record],
      ]);
      expect(notices).toMatchObject([{ code: 'damaged' }]);
    },
  );

  test('of a game that this release lacks are left alone', async () => {
    const { start, arcade, store } = openArcade();
    const { record } = await start(TWO_PEOPLE);
    await store.write('unfinished', record.id, JSON.stringify({ ...record, game: 'chess' }));
    expect(await arcade.gameStore.unfinished()).toEqual([]);
    expect(await store.keys('unfinished')).toEqual([record.id]);
  });
});
