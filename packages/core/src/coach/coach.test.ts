import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { content, FIRST_WINS, ME_FIRST, openArcade, play, resign } from '../../test/arcade.ts';
import { recordOf, solved } from '../../test/coach.ts';
import { at } from '../kit/lists.ts';
import { LANGUAGES } from '../kit/messages.ts';
import { progressOf } from '../progress/progress.ts';
import {
  explainSolveProblem,
  type Reviewer,
  reviewGame,
  reviewStored,
  SOLVABLE_GAMES,
} from './index.ts';
import { rateGame } from './stored-review.ts';

describe('a hint in a session', () => {
  const TIMED = { game: 'mastermind', options: { role: 'guesser', seconds: 30 } } as const;

  test('is saved once however often it is asked for, and lasts for one move', async () => {
    const { arcade, start } = openArcade();
    const session = await start(ME_FIRST);
    const { decision } = session.snapshot;
    await Promise.all([session.hint(decision), session.hint(decision)]);
    await session.hint(decision);
    expect(session.snapshot).toMatchObject({ hinted: true, decision });
    expect(await arcade.gameStore.unfinished()).toMatchObject([
      { entries: [{ kind: 'hint', seat: 0 }] },
    ]);
    expect((await play(session, '5')).hinted).toBe(false);
  });

  test('does not restart the clock', async () => {
    const { clock, start } = openArcade();
    const session = await start(TIMED);
    const { decision, deadline } = session.snapshot;
    clock.advance(20_000);
    await session.hint(decision);
    expect(session.snapshot.deadline).toBe(deadline);
    clock.advance(10_000);
    await session.settled();
    expect(session.record.entries.map(({ kind }) => kind)).toEqual(['hint', 'timeout']);
  });

  test('keeps the draft', async () => {
    const session = await openArcade().start(TIMED);
    const drafts = session.drafts;
    await drafts.gesture({ kind: 'pick', cell: 'color:3' });
    const draft = drafts.current();
    await session.hint(session.snapshot.decision);
    await session.settled();
    expect(drafts.isBegun).toBe(true);
    expect(drafts.current()).toBe(draft);
  });

  test('loses neither entry when a move follows before it is saved', async () => {
    const { arcade, start } = openArcade();
    const session = await start(TIMED);
    const { decision } = session.snapshot;
    await Promise.all([session.hint(decision), session.submit(decision, '1122')]);
    expect(await session.settled()).toMatchObject({ hinted: false, phase: 'turn' });
    expect(await arcade.gameStore.unfinished()).toMatchObject([
      { entries: [{ kind: 'hint' }, { move: '1122' }] },
    ]);
  });

  test.each([
    ['rps', 'no-hints'],
    ['battleship', 'no-hint-now'],
  ] as const)('is refused at the start of %s, at no cost', async (game, code) => {
    const session = await openArcade().start({ game });
    expect(await session.hint((await session.settled()).decision)).toMatchObject({ code });
    expect(session.record.entries.filter(({ kind }) => kind === 'hint')).toEqual([]);
  });
});

describe('an accuracy', () => {
  async function twoGuests() {
    const opened = openArcade();
    const [player, rival] = [await opened.guest('Ana'), await opened.guest('Bea')];
    const session = await opened.start({ ...ME_FIRST, player, rival });
    await play(session, ...FIRST_WINS);
    return { ...opened, player, rival, record: session.record };
  }

  test('is kept for each player, and stands though a later coach judges otherwise', async () => {
    const { arcade, record } = await twoGuests();
    const harsher: Reviewer = async (request) => {
      const review = await reviewGame(request, content);
      return review && { ...review, accuracy: 7 };
    };
    expect(await rateGame(arcade, record)).toBe(100);
    expect(await arcade.gameStore.accuracies.of(record.id, 1)).toBe(0);
    expect((await reviewStored(arcade, record, 0, harsher))?.accuracy).toBe(100);
    expect((await reviewStored(arcade, record, 1, harsher))?.accuracy).toBe(0);
  });

  test('goes with the last of its players to be removed', async () => {
    const { arcade, store, record, player, rival } = await twoGuests();
    await rateGame(arcade, record);
    await arcade.roster.remove(player);
    expect(await arcade.gameStore.accuracies.of(record.id, 1)).toBe(0);
    await arcade.roster.remove(rival);
    expect(await store.keys('reviews')).toEqual([]);
  });

  test('is still shown when the disk is full', async () => {
    const { arcade, store, notices, record } = await twoGuests();
    store.changesLeft = 0;
    expect((await reviewStored(arcade, record, 0))?.accuracy).toBe(100);
    expect(notices).toMatchObject([{ code: 'storage-full' }]);
  });

  test('is not given for a few good moves and a resignation, nor charted if it was stored', async () => {
    const { arcade, start, player, rival, record: whole } = await twoGuests();
    await rateGame(arcade, whole);
    const session = await start({ ...ME_FIRST, player, rival });
    await play(session, '5', '1', '9', '3');
    await resign(session);
    const { record } = session;
    expect(await rateGame(arcade, record)).toBeNull();

    await arcade.gameStore.accuracies.keep(record.id, 0, 99);
    const review = await reviewStored(arcade, record, 0);
    expect(review?.accuracy).toBeNull();
    expect(review?.summary.en.at(-1)).toContain('too few moves');
    const { charts } = await progressOf(arcade, player);
    expect(at(charts, -1).bars.map(({ size }) => size)).toEqual([1]);
  });

  test('is not given for a game resigned before its first move', async () => {
    const { arcade, start } = openArcade();
    const session = await start(ME_FIRST);
    await resign(session);
    expect(await rateGame(arcade, session.record)).toBeNull();
  });
});

test('a record that is damaged, or from newer rules, gets no review', async () => {
  const record = await recordOf({ game: 'tic-tac-toe', deal: { first: 0 }, moves: FIRST_WINS });
  const twice = [at(record.entries, 0), ...record.entries];
  for (const fault of [{ entries: twice }, { rulesVersion: 99 }])
    expect(await reviewGame({ record: { ...record, ...fault }, seat: 0 }, content)).toBeUndefined();
});

describe.each(SOLVABLE_GAMES)('the %s solver', (game) => {
  const PIECES =
    '= = , _ _a_ ___ 0 1 4 99 1122 1,0 4,0 a e ñ ó no B4 B5 J10 hit miss sunk- patrol - . İ'.split(
      ' ',
    );

  test('answers any text with advice or a problem', async () => {
    const pieces = fc
      .array(fc.constantFrom(' ', ...PIECES), { maxLength: 4 })
      .map((each) => each.join(''));
    const pair = fc
      .tuple(fc.constantFrom(...PIECES), fc.constantFrom(...PIECES))
      .map((each) => each.join('='));
    const clues = fc.array(fc.oneof(pieces, pair, fc.string({ unit: 'binary' })), { maxLength: 2 });
    const property = fc.asyncProperty(
      clues,
      fc.constantFrom(...LANGUAGES),
      async (typed, language) => {
        const answer = await solved(game, typed, { language, content });
        const said = answer.ok
          ? answer.value.text[language].join(' ')
          : explainSolveProblem(answer.problem, language);
        expect(said).toMatch(/\w/);
        expect(said).not.toMatch(/undefined|NaN|: \./);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('refuses more rows than any game has', async () => {
    expect(await solved(game, new Array<string>(201).fill('?'))).toMatchObject({
      problem: { code: 'too-many-clues' },
    });
  });
});
