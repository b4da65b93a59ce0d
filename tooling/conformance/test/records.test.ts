import { content } from '@worldcraft/content';
import {
  Arcade,
  loadGame,
  Match,
  MemoryStore,
  seededRandom,
  type StoredGame,
} from '@worldcraft/core';
import { hintFor, reviewStored } from '@worldcraft/core/coach';
import { describe, expect, test, vi } from 'vitest';
import decks from './fixtures/format-3/decks.json' with { type: 'json' };
import duels from './fixtures/format-3/trivia-duel.json' with { type: 'json' };
import { knowledgeOf } from './knowledge.ts';
import { fixtures, RELEASED_FORMATS } from './stored.ts';
import { HINTED_GAMES, unwrap } from './tables.ts';

async function arcadeHolding(records: StoredGame[]) {
  const store = new MemoryStore();
  for (const deck of decks) await store.write('decks', deck.id, JSON.stringify(deck));
  for (const record of records) {
    await store.write(
      record.outcome ? 'finished' : 'unfinished',
      record.id,
      JSON.stringify(record),
    );
  }
  const clock = { now: () => Date.UTC(2030, 0), after: () => vi.fn() };
  const notify = (problem: object) => expect.unreachable(JSON.stringify(problem));
  return new Arcade({ store, clock, content, notify, random: seededRandom('records') });
}

describe.each(RELEASED_FORMATS)('format $format', ({ format, games, kinds, origins }) => {
  test('has every kind of entry, and its new origins, among its fixtures', async () => {
    const records = (await Promise.all(games.map((id) => fixtures(format, id)))).flat();
    const found = new Set(records.flatMap(({ entries }) => entries.map(({ kind }) => kind)));
    expect(found).toEqual(new Set(kinds));
    expect(records.map(({ origin }) => origin)).toEqual(expect.arrayContaining(origins));
  });

  test.each(games.filter((id) => HINTED_GAMES.includes(id)))(
    'unfinished games of %s take a hint, and are saved with it',
    async (id) => {
      const arcade = await arcadeHolding(await fixtures(format, id));
      for (const record of await arcade.gameStore.unfinished()) {
        const session = await arcade.resume(record);
        let now = await session.settled();
        for (; now.phase !== 'turn'; now = await session.settled()) session.proceed(now.decision);
        if (session.module.game.isSecret?.(now.view ?? {})) continue;
        expect(await session.hint(now.decision)).toBeUndefined();
        expect((await session.settled()).hint).not.toBeNull();
        expect((await hintFor(id, session.snapshot.view ?? {}, content)).say('en')).not.toEqual([]);
        const saved = await arcade.gameStore.find(record.id);
        expect([saved?.format, saved?.entries.at(-1)?.kind]).toEqual([
          now.hinted ? record.format : 3,
          'hint',
        ]);
      }
    },
  );

  describe.each(games)('%s', (id) => {
    test('finished games open, and replay to their stored outcomes', async () => {
      const records = await fixtures(format, id);
      const history = await (await arcadeHolding(records)).gameStore.history();
      const module = await loadGame(id);
      expect(history).not.toEqual([]);
      expect(history.map((record) => unwrap(Match.replay(module, record)).outcome)).toEqual(
        records.map(({ outcome }) => outcome).filter(Boolean),
      );
    });

    test('finished games can be reviewed', async () => {
      const arcade = await arcadeHolding(await fixtures(format, id));
      for (const record of await arcade.gameStore.history())
        expect((await reviewStored(arcade, record, 0))?.summary.en[0]).toMatch(/\w/);
    });

    test('unfinished games resume, and can be played to the end', async () => {
      const records = await fixtures(format, id);
      const arcade = await arcadeHolding(records);
      const random = seededRandom(id);
      const unfinished = await arcade.gameStore.unfinished();
      expect(unfinished).not.toEqual([]);
      for (const record of unfinished) {
        const session = await arcade.resume(record);
        for (let now = await session.settled(); !now.outcome; now = await session.settled()) {
          if (now.view && now.phase === 'turn')
            await session.submit(now.decision, knowledgeOf(id).candidate(now.view, random));
          else session.proceed(now.decision);
        }
        expect(session.record.entries.slice(0, record.entries.length)).toEqual(record.entries);
      }
      expect(await arcade.gameStore.history()).toHaveLength(records.length);
    });
  });
});

test('a fifty-fifty that was stored before decoys strikes out what it did then', async () => {
  const hinted = (await fixtures(2, 'trivia')).flatMap((record) => {
    const index = record.entries.findIndex(({ kind }) => kind === 'hint');
    return index < 0 ? [] : { ...record, entries: record.entries.slice(0, index + 1) };
  });
  const module = await loadGame('trivia');
  expect(hinted.map((record) => unwrap(Match.replay(module, record)).view(0).struck)).toEqual([
    [1, 2],
    [1, 3],
  ]);
});

test.each([
  ['trivia', { snapshot: { phase: 'pause', view: { number: 2, total: 5 } } }],
  ['hangman', { snapshot: { view: { practice: { number: 2, total: 3 } } } }],
  ['tic-tac-toe', { snapshot: { series: { wins: [1, 0], games: 1 } }, seconds: 23 }],
  ['rps', { snapshot: { phase: 'turn', seat: 1 } }],
  ['battleship', { draft: { placed: [{ cell: 0 }, { cell: 20 }] } }],
  ['mastermind', { draft: { holes: ['3', null, null, null] }, seconds: 48 }],
] as const)('a game of %s in format 3 opens where it was left', async (id, expected) => {
  const arcade = await arcadeHolding(await fixtures(3, id));
  const [latest] = await arcade.gameStore.unfinished();
  const session = latest && (await arcade.resume(latest));
  expect({
    snapshot: await session?.settled(),
    draft: session?.drafts.current(),
    seconds: session?.timeLeft?.seconds,
  }).toMatchObject(expected);
});

test('a duel of trivia opens in the history, and is reviewed from either seat', async () => {
  const arcade = await arcadeHolding(duels as StoredGame[]);
  const module = await loadGame('trivia');
  const found = [];
  for (const record of await arcade.gameStore.history()) {
    const reviews = [await reviewStored(arcade, record, 0), await reviewStored(arcade, record, 1)];
    const { outcome } = unwrap(Match.replay(module, record));
    found.push([outcome, ...reviews.map((review) => review?.summary.en[0])]);
  }
  expect(found).toEqual([
    [['loss', 'win'], 'You got 1 of 3 right.', 'You got 2 of 3 right.'],
    [['win', 'loss'], 'You got 1 of 1 right.', 'You got 0 of 1 right.'],
  ]);
  expect((await arcade.gameStore.summary('guest')).points).toBe(6);
});
