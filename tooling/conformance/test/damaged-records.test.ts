// A backup can bring any record at all. One that has the right shape and replays is taken as sound,
// so nothing may fail on it afterwards.
import { loadRenderer, toPlain } from '@worldcraft/ascii-render';
import { content } from '@worldcraft/content';
import {
  Arcade,
  type ArcadeSession,
  GAME_IDS,
  type GameId,
  loadGame,
  Match,
  MemoryStore,
  Narrator,
  type Participant,
  type Problem,
  seededRandom,
  StorageError,
  type StoredGame,
} from '@worldcraft/core';
import { dealCodeOf, scorecardOf } from '@worldcraft/core/challenges';
import { hintFor, replayOf, reviewStored } from '@worldcraft/core/coach';
import { ANONYMOUS } from '@worldcraft/core/players';
import { rewardsOf, progressOf } from '@worldcraft/core/progress';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { jsonDamage, OBEYED } from './damage.ts';
import { knowledgeOf } from './knowledge.ts';
import { dealt, FORMS, seatsOf, type Table, tables, turns } from './tables.ts';

const RUNS = 120;
const ME: Participant = { kind: 'person', id: 'guest', name: 'Ana' };

/** A sound record of a game's first entries. */
async function recordAt(id: GameId, table: Table, length: number, resigned: boolean) {
  const { match, random } = await dealt(id, table);
  for (const seat of turns(id, match, random)) {
    if (match.entries.length >= length) break;
    if (random.below(5) === 0) match.enter({ kind: 'hint', seat });
  }
  if (resigned) match.enter({ kind: 'resign', seat: 0 });
  const rival: Participant = table.computer
    ? { kind: 'computer', difficulty: table.computer }
    : { kind: 'person', id: null, name: 'Luis' };
  return {
    format: 2,
    id: 'game',
    game: id,
    rulesVersion: 1,
    startedAt: '2026-03-30T10:00:00.000Z',
    date: '2026-03-30',
    endedAt: match.outcome ? '2026-03-30T10:05:00.000Z' : null,
    language: table.language,
    origin: table.duel ? 'online' : random.pick(['free', 'seed', 'pack', 'daily', 'link'] as const),
    pack: { name: 'Mine', categories: ['Some'] },
    seed: table.seed,
    options: match.options,
    deal: match.deal,
    players: [ME, rival].slice(0, match.seats),
    entries: match.entries,
    outcome: match.outcome ?? null,
  };
}

function soundRecords(id: GameId, duel: boolean) {
  // The largest boards only make the coach slow.
  const small = tables(id, { duel }).filter(({ options }) => Number(options.pegs ?? 0) < 5);
  return fc.tuple(small, fc.nat(8), fc.boolean()).map((given) => () => recordAt(id, ...given));
}

/** The parts that only a replay checks are the likeliest to hide a fault, so they come up most. */
const parts = fc.constantFrom(
  ...(['options', 'deal', 'deal', 'deal', 'players', 'entries', 'outcome'] as const),
  ...(['options', 'pack', 'seed', 'date', 'startedAt', 'endedAt', 'rulesVersion'] as const),
);

async function arcadeHolding(record: { id: string; outcome: unknown }) {
  const store = new MemoryStore();
  await store.write(record.outcome ? 'finished' : 'unfinished', record.id, JSON.stringify(record));
  const notices: Problem[] = [];
  const arcade = new Arcade({
    store,
    content,
    clock: { now: () => Date.UTC(2030, 0), after: () => vi.fn() },
    notify: (problem) => notices.push(problem),
    random: seededRandom('damaged'),
  });
  return { arcade, notices };
}

async function draw({ game, players, language }: StoredGame, view: object) {
  const { names } = new Narrator({ module: await loadGame(game), players }, language);
  const renderer = await loadRenderer(game);
  for (const terse of [false, true])
    toPlain(renderer.draw(view, {}, { language, names, terse, unicode: true, width: 38 }));
  // The page shows names and views as they are.
  JSON.stringify([names, view], (key, value: unknown) => {
    const keepsLines = key === 'question' || key === 'explanation';
    if (typeof value === 'string')
      expect(keepsLines ? value.replaceAll('\n', '') : value).not.toMatch(OBEYED);
    return value;
  });
}

async function lookBack(arcade: Arcade, record: StoredGame, match: Match) {
  for (const seat of seatsOf(match)) {
    const narrator = new Narrator({ ...record, module: match.module }, record.language);
    for (const { view, event } of replayOf(match.module, record, seat) ?? []) {
      await draw(record, view);
      if (event) narrator.tell(event);
    }
    await reviewStored(arcade, record, seat);
  }
  await Promise.all([
    dealCodeOf(record, { year: 2100, month: 1, day: 1 }),
    scorecardOf(record),
    rewardsOf(arcade, record),
  ]);
}

/** Takes a hint and a few turns, and then resigns. */
async function playOn(session: ArcadeSession) {
  const { game, module, record } = session;
  const narrator = new Narrator(session, record.language);
  const random = seededRandom('on');
  let now = await session.settled();
  for (let step = 0; !now.outcome; step++, now = await session.settled()) {
    if (now.view) await draw(record, now.view);
    narrator.status(now, now.view && module.controls.begin(now.view));
    if (step === 4) await session.resign(now.decision);
    else if (!now.view || now.phase !== 'turn') session.proceed(now.decision);
    else if (step > 0)
      await session.submit(now.decision, knowledgeOf(game).candidate(now.view, random));
    else if (!(await session.hint(now.decision)))
      await hintFor(game, session.snapshot.view ?? {}, content);
  }
  narrator.status(now, undefined);
  return narrator.misses(now);
}

async function resume(arcade: Arcade, record: StoredGame) {
  const session = await arcade.resume(record).catch((error: unknown) => {
    if (!(error instanceof StorageError)) throw error;
  });
  if (!session) return;
  const misses = await playOn(session);
  if (misses.length > 0) await playOn(await arcade.retry(session.record));
  await playOn(await arcade.again(session.record, record.language));
}

/** Does all that the front ends do with a stored game, and tells whether it was taken as sound. */
async function use(stored: { id: string; outcome: unknown }): Promise<boolean> {
  const { arcade, notices } = await arcadeHolding(stored);
  const record = await arcade.gameStore.find(stored.id);
  if (!record) return false;
  const match = Match.replay(await loadGame(record.game), record);
  await progressOf(arcade, ANONYMOUS);
  if (match.ok && record.outcome) await lookBack(arcade, record, match.value);
  if (!record.outcome) await resume(arcade, record);
  // Whatever was written on the way must read back.
  await Promise.all([progressOf(arcade, ANONYMOUS), arcade.gameStore.unfinished()]);
  for (const later of await arcade.gameStore.history()) {
    if (match.ok) expect(Match.replay(await loadGame(later.game), later).ok).toBe(true);
  }
  expect(notices).toEqual([]);
  return match.ok;
}

describe.each(FORMS)('$name', ({ id, duel }) => {
  const check = async (records: fc.Arbitrary<() => Promise<{ id: string; outcome: unknown }>>) => {
    let sound = 0;
    const property = fc.asyncProperty(records, fc.context(), async (make, context) => {
      const record = await make();
      context.log(JSON.stringify(record));
      sound += Number(await use(record));
    });
    await fc.assert(property, { seed: 2022, numRuns: RUNS, endOnFailure: true });
    expect(sound).toBeGreaterThan(RUNS / 10);
    expect(sound).toBeLessThan(RUNS);
  };

  test('a damaged record is refused, or else can be shown, reviewed and played on', async () => {
    await check(
      fc
        .tuple(soundRecords(id, duel), parts, jsonDamage)
        .map(([make, part, damage]) => async () => {
          const record = await make();
          return { ...record, [part]: damage(record[part]) };
        }),
    );
  });

  test('and so is one that is pieced together from two', async () => {
    await check(
      fc
        .tuple(
          soundRecords(id, duel),
          soundRecords(id, duel),
          fc.array(parts, { minLength: 2, maxLength: 4 }),
        )
        .map(([make, makeOther, taken]) => async () => {
          const [record, other] = [await make(), await makeOther()];
          return { ...record, ...Object.fromEntries(taken.map((part) => [part, other[part]])) };
        }),
    );
  });
});

describe('a crafted record', () => {
  const TABLE: Table = { options: {}, computer: 'easy', language: 'en', seed: 'crafted' };
  const crafted = async (id: GameId, change: object) => ({
    ...(await recordAt(id, TABLE, 0, false)),
    ...change,
  });
  const word = { language: 'en', word: 'otter', category: null };
  const over = { entries: [{ kind: 'resign', seat: 1 }], outcome: ['win', 'loss'] };

  test.each<[string, GameId, object]>([
    ['a seat too few', 'rps', { ...over, players: [ME], outcome: ['win'] }],
    ['a seat too many', 'trivia', { players: [ME, ME] }],
    ['no word from the computer', 'hangman', { deal: { ...word, word: null } }],
    ['a list of words outside practice', 'hangman', { deal: { ...word, next: [] } }],
    ['a huge clue', 'hangman', { deal: { ...word, category: 'x'.repeat(2001) } }],
    ['a huge name', 'trivia', { players: [{ ...ME, name: 'x'.repeat(2001) }] }],
    ['a huge option', 'trivia', { options: { category: Array(1000).fill('sport') } }],
    [
      'a huge fleet',
      'battleship',
      { deal: { first: 0, fleet: 'A1h C1h E1h G1h I1h'.padEnd(999) } },
    ],
    ['a deep deal', 'rps', { deal: { more: JSON.parse('['.repeat(999) + ']'.repeat(999)) } }],
    ['a day that only looks like one', 'rps', { ...over, origin: 'daily', date: '0013-01-32' }],
    ['words in its time', 'rps', { startedAt: '(\u001b[2J) 2026' }],
  ])('with %s is refused', async (_, id, change) => {
    expect([await use(await crafted(id, {})), await use(await crafted(id, change))]).toEqual([
      true,
      false,
    ]);
  });

  test.each(GAME_IDS)(
    'of %s that leaves its options out plays on with the defaults',
    async (id) => {
      expect(await use(await crafted(id, { options: {} }))).toBe(true);
    },
  );

  test('that leaves its options out earns what the defaults would', async () => {
    const { arcade } = await arcadeHolding(await crafted('rps', { ...over, options: {} }));
    expect((await arcade.gameStore.summary('guest')).points).toBe(5);
  });
});
