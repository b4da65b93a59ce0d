import { describe, expect, test } from 'vitest';
import { idle, openArcade, play, TWO_PEOPLE } from '../../test/arcade.ts';

const TIMED = { game: 'trivia', options: { seconds: 10 } } as const;
const HOLDING = { holdOn: () => true };

describe('a full store that holds the game', () => {
  test('keeps back the move, and then goes on just as it would have', async () => {
    const { start, store, clock } = openArcade(HOLDING);
    const session = await start(TIMED);
    const before = session.snapshot;
    store.changesLeft = 0;
    await session.submit(before.decision, 'A');
    await session.submit(before.decision, 'B');
    await session.release();
    clock.advance(60_000);
    expect(session.snapshot.heldBy?.code).toBe('storage-full');
    expect(await session.settled()).toEqual({ ...before, heldBy: expect.anything(), saved: false });

    store.changesLeft = Infinity;
    await Promise.all([session.release(), session.release()]);
    const roomy = await openArcade().start(TIMED);
    await roomy.submit(roomy.snapshot.decision, 'A');
    expect(session.snapshot.heldBy).toBeNull();
    expect(session.snapshot).toEqual({
      ...roomy.snapshot,
      decision: expect.any(Number),
      record: session.record,
    });
  });

  test('stops the first clock, and gives it back whole', async () => {
    const { start, store, clock } = openArcade(HOLDING);
    store.changesLeft = 0;
    const session = await start(TIMED);
    clock.advance(60_000);
    await idle();
    store.changesLeft = Infinity;
    await session.release();
    expect(session.snapshot).toMatchObject({
      phase: 'turn',
      log: [],
    });
    expect(session.timeLeft).toMatchObject({ ms: 10_000, running: true });
  });

  test('keeps back a hint', async () => {
    const { start, store } = openArcade(HOLDING);
    const session = await start(TWO_PEOPLE);
    store.changesLeft = 0;
    await session.hint(session.snapshot.decision);
    expect(session.snapshot.hinted).toBe(false);
    store.changesLeft = Infinity;
    await session.release();
    expect(await session.settled()).toMatchObject({ phase: 'turn', seat: 0, hinted: true });
  });

  test('can be waived, until a save has worked', async () => {
    const { start, store } = openArcade(HOLDING);
    const session = await start(TWO_PEOPLE);
    store.changesLeft = 0;
    await session.submit(session.snapshot.decision, '1');
    await session.release({ unsaved: true });
    expect((await play(session, '2')).log).toHaveLength(2);
    store.changesLeft = Infinity;
    await play(session, '3');
    store.changesLeft = 0;
    expect((await session.submit(session.snapshot.decision, '4'))?.code).toBe('not-saved');
    expect(session.snapshot.log).toHaveLength(3);
    expect(session.snapshot.heldBy?.code).toBe('storage-full');
  });
});
