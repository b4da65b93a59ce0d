import { describe, expect, test, vi } from 'vitest';
import { openArcade, play, resign } from '../../test/arcade.ts';
import type { ArcadeSession } from '../arcade.ts';
import { range } from '../kit/lists.ts';
import { Match, practiceScore } from '../match/match.ts';
import type { Pack } from '../packs/pack.ts';
import { Narrator } from '../session/narrator.ts';

const wordOf = (index: number) =>
  `w${String(index).replace(/\d/g, (d) => 'abcdefghij'.charAt(+d))}a`;
const unset = { category: null, difficulty: null, explanation: null };

const GAMES = [
  {
    game: 'trivia',
    pack: (size: number): Pack => ({
      name: 'Mine',
      kind: 'questions',
      items: range(size).map((n) => ({
        ...unset,
        question: `Question ${n}?`,
        answers: ['right', 'wrong'],
        correct: 0,
      })),
    }),
    miss: ['wrong'],
  },
  {
    game: 'hangman',
    pack: (size: number): Pack => ({
      name: 'Mine',
      kind: 'words',
      items: range(size).map((n) => ({ word: wordOf(n), category: null })),
    }),
    miss: [...'qrstuv'],
  },
] as const;

describe.each(GAMES)('a practice of $game', ({ game, pack, miss }) => {
  const request = (size: number) => ({
    game,
    options: { practice: true },
    pack: pack(size),
    seed: 'same',
  });

  test('writes as much for a move on 5,000 rows as on 50, and keeps only what it reached', async () => {
    const [small, large] = await Promise.all(
      [50, 5000].map(async (size) => {
        const { start, store } = openArcade();
        const session = await start(request(size));
        await session.settled();
        const write = vi.spyOn(store, 'write');
        await play(session, ...miss, ...miss);
        await resign(session);
        expect(await store.keys('decks')).toEqual([]);
        return write.mock.calls.reduce((bytes, [, , text]) => bytes + text.length, 0);
      }),
    );
    expect(large).toBeLessThan(1.1 * (small ?? 0));
  });

  test('has a view that does not grow with its misses', async () => {
    const session = await openArcade().start(request(50));
    const sizeAfter = async (misses: number) =>
      JSON.stringify((await play(session, ...range(misses).flatMap(() => miss))).view).length;
    expect((await sizeAfter(2)) + 20).toBeGreaterThan(await sizeAfter(30));
  });

  test('goes on the same when resumed, though its pack was never kept', async () => {
    const straight = await openArcade().start(request(6));
    await play(straight, ...range(6).flatMap(() => miss));

    const { start, store } = openArcade();
    let session: ArcadeSession = await start(request(6));
    for (let item = 0; item < 6; item++) {
      await session.close();
      session = await openArcade({ store }).arcade.resume(session.record);
      await play(session, ...miss);
    }
    expect(session.snapshot.view).toEqual(straight.snapshot.view);
    expect(session.record.deal).toEqual(straight.record.deal);
  });

  test('shares its deck with others of the same pack, until the last has ended', async () => {
    const { start, store, arcade } = openArcade();
    const [one, other] = [await start(request(20)), await start({ ...request(20), seed: 'b' })];
    await resign(one);
    expect(await store.keys('decks')).toHaveLength(1);
    await arcade.gameStore.discard(other.info.id);
    expect(await store.keys('decks')).toEqual([]);
  });

  test('ends with what is in hand if its deck is lost', async () => {
    const { start, store, arcade } = openArcade();
    const session = await start(request(20));
    await play(session, ...miss);
    await store.remove('decks', session.record.deck ?? '');
    const resumed = await arcade.resume(session.record);
    expect((await play(resumed, ...miss)).phase).toBe('over');
    expect(Match.replay(resumed.module, resumed.record).ok).toBe(true);
  });

  test('that is stopped is no loss, is scored on what was answered, and offers its misses', async () => {
    const { start, store } = openArcade();
    const session = await start(request(40));
    await play(session, ...miss, ...miss, ...miss);
    const over = await resign(session);
    const narrator = new Narrator(session, 'en');
    expect(narrator.status(over, undefined)).toMatch(/^Practice is over\. You \w+ 0 of 3\b/);
    expect(narrator.labels(over)).toEqual(['Practice', 'Mine']);
    expect([narrator.isSolo, over.series.games]).toEqual([true, 0]);
    expect(practiceScore(session.module, session.record)).toEqual({ right: 0, answered: 3 });

    const retry = await openArcade({ store }).arcade.retry(session.record);
    await play(retry, ...miss, ...miss, ...miss);
    expect(narrator.misses(retry.snapshot).toSorted()).toEqual(narrator.misses(over).toSorted());
  });
});
