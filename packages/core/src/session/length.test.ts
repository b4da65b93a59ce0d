import { describe, expect, test } from 'vitest';
import { FakeClock } from '../../test/arcade.ts';
import { type GameId, loadGame } from '../catalogue.ts';
import { valueOf } from '../../test/games.ts';
import { readOptions } from '../kit/options.ts';
import { range } from '../kit/lists.ts';
import { Match } from '../match/match.ts';
import type { Entry, GameRecord } from '../match/record.ts';
import { LocalSession } from './local-session.ts';
import { ok } from '../kit/result.ts';

const question = (index: number) => ({
  id: `q${index}`,
  category: '',
  difficulty: 1,
  question: 'Yes?',
  answers: ['Yes', 'No'],
  correct: 0,
  explanation: '',
});
const word = () => ({ word: 'aa', category: '' });

/** Games that can go on and on. */
const ENDLESS = [
  {
    game: 'rps',
    most: 10_000,
    options: {},
    deal: {},
    entry: (index: number) => ({ kind: 'move', seat: index % 2, move: 'rock' }),
  },
  {
    game: 'tic-tac-toe',
    most: 10_000,
    options: {},
    deal: { first: 0 },
    entry: (index: number) =>
      index % 2 ? { kind: 'undo', seat: 0 } : { kind: 'move', seat: 0, move: '5' },
  },
  {
    game: 'trivia',
    most: 10_000,
    options: { practice: true, seconds: 10 },
    deal: { questions: range(10_002).map(question), decoys: range(10_002).map(() => 1) },
    entry: () => ({ kind: 'move', seat: 0, move: 'B' }),
  },
  {
    game: 'hangman',
    most: 50_000,
    options: { practice: true },
    deal: { language: 'en', ...word(), next: range(9000).map(word) },
    entry: (index: number) => ({ kind: 'move', seat: 0, move: 'bcdefg'.charAt(index % 6) }),
  },
] as const;

describe.each(ENDLESS)('$game', ({ game, most, options, deal, entry }) => {
  const recordOf = (length: number) => ({
    options,
    deal,
    entries: range(length).map(entry) as Entry[],
  });

  test('a record replays even past its limit, as an earlier release may have stored one', async () => {
    const module = await loadGame<GameId>(game);
    expect(Match.replay(module, recordOf(most + 1)).ok).toBe(true);
  });

  test('play stops short of the limit, with room to resign', async () => {
    const module = await loadGame<GameId>(game);
    const person = { kind: 'person', id: null, name: null } as const;
    const players = range(module.listing.seats).map(() => person);
    const read = valueOf(readOptions(module.game.options, options));
    const record = {
      ...recordOf(most - 50),
      options: read,
      game,
      players,
    } as unknown as GameRecord;
    const session = new LocalSession({
      module,
      record,
      deal,
      computer: undefined,
      clock: new FakeClock(),
      pace: 0,
      store: {
        save: async (saved, { checkpoint }) => ok({ ...saved, checkpoint }),
        read: async () => undefined,
        holds: () => false,
      },
    });
    if (session.snapshot.phase !== 'turn') session.proceed(session.snapshot.decision);
    const { decision, timeLimit } = await session.settled();
    const tries = [session.submit(decision, 'A'), session.undo(decision), session.hint(decision)];
    expect((await Promise.all(tries)).map((problem) => problem?.code)).toEqual(
      Array(3).fill('game-too-long'),
    );
    expect(timeLimit).toBeNull();
    await session.resign(decision);
    expect(session.record.outcome?.[0]).toBe('loss');
  });
});
