import { describe, expect, test } from 'vitest';
import { content, FakeClock } from '../../test/arcade.ts';
import { context, optionsOf, valueOf } from '../../test/games.ts';
import { type GameId, loadGame } from '../catalogue.ts';
import type { Watcher } from '../kit/room.ts';
import type { Seat } from '../kit/seats.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import { type Action, MatchRoom } from '../match/match-room.ts';
import type { Update } from './connection.ts';
import { Narrator } from './narrator.ts';
import { Session } from './session.ts';
import type { GameInfo } from './snapshot.ts';

const players = ['Ana', 'Bea'].map((name) => ({ kind: 'person', id: null, name }) as const);

/** One watcher's session of a match in which everyone else is at another device. */
async function watch(game: GameId, watcher: Watcher, given = {}) {
  const module = await loadGame(game);
  const options = optionsOf(module, given);
  const chance = context('remote', { content, computer: null });
  const side = { options, language: 'en' } as const;
  const deal = await (module.dealer.duel?.([side, side], chance) ??
    module.dealer.deal(options, chance));
  const room = new MatchRoom(module, { players, seed: '' });
  let state = room.start(options, deal);
  let send: (update: Update<object, string>) => void = () => undefined;
  const tell = () => {
    const local = { remainingMs: null, saved: true, heldBy: null, record: null };
    send({ ...room.updateFor(state, watcher), ...local });
  };
  const act = async (seat: Seat, decision: number | null, action: Action) => {
    state = room.apply(state, valueOf(room.decide(state, seat, decision, action)));
    tell();
    return undefined;
  };
  const checkpoints = {
    checkpoint: {} as Checkpoint,
    saveCheckpoint(change: Checkpoint) {
      this.checkpoint = { ...this.checkpoint, ...change };
    },
  };
  const session = new Session({
    module,
    checkpoints,
    info: { game, options, players, origin: 'online' } as unknown as GameInfo,
    localSeats: watcher === 'spectator' ? [] : [watcher],
    clock: new FakeClock(),
    connection: {
      act,
      watch(_watcher, listener) {
        send = listener;
        tell();
        return () => undefined;
      },
    },
  });
  return {
    session,
    status: () => new Narrator(session, 'en').status(session.snapshot, undefined),
    async play(seat: Seat, ...moves: string[]) {
      for (const move of moves)
        await act(seat, room.updateFor(state, seat).decision, { kind: 'move', move });
    },
  };
}

describe.each([
  [0, 1],
  [1, 0],
] as const)('in seat %i of a duel', (own, rival) => {
  test("the rival's answer leaves my turn and my cursor as they were", async () => {
    const { session, play } = await watch('trivia', own);
    const { decision } = session.snapshot;
    await session.drafts.gesture({ kind: 'point', cell: 'C' });
    await play(rival, 'A');
    expect(session.snapshot).toMatchObject({ phase: 'turn', decision, log: [{ seat: rival }] });
    expect(session.drafts.current()).toEqual({ cursor: 'C' });
    expect(await session.submit(decision, 'C')).toBeUndefined();
  });

  test('my answer pauses until I go on, whatever the rival does', async () => {
    const { session, play } = await watch('trivia', own);
    await play(own, 'A');
    const { decision } = session.snapshot;
    await play(rival, 'A', 'B');
    expect(session.snapshot).toMatchObject({ phase: 'pause', decision });
    session.proceed(decision);
    await play(rival, 'C');
    expect(session.snapshot).toMatchObject({ phase: 'turn', seat: own, view: { number: 2 } });
  });

  test('having finished I wait, and then get my score first', async () => {
    const { session, play, status } = await watch('trivia', own, { length: 1 });
    await play(own, 'right');
    session.proceed(session.snapshot.decision);
    expect(status()).toBe(`Waiting for ${players[rival]?.name}...`);
    await play(rival, 'wrong');
    expect(status()).toBe('You win! Right answers: 1 to 0.');
  });
});

test('a spectator of a duel never pauses, and waits for both', async () => {
  const { play, status } = await watch('trivia', 'spectator', { length: 1 });
  expect(status()).toBe('Waiting for Ana and Bea...');
  await play(0, 'wrong');
  expect(status()).toBe('Waiting for Bea...');
  await play(1, 'right');
  expect(status()).toBe('Bea wins! Right answers: 1 to 0.');
});

test("the rival's next secret does not end my look at a finished leg", async () => {
  const { session, play, status } = await watch('mastermind', 1, { role: 'both' });
  const [coder = 0] = session.snapshot.toAct;
  expect(coder).toBe(1);
  await play(1, '1234');
  await play(0, '1111', '1234', '4321');
  expect(session.snapshot.phase).toBe('pause');
  session.proceed(session.snapshot.decision);
  await play(1, '4321');
  expect(status()).toBe('You win! Rows: 1 against 2.');
});

test.each([
  [0, 'You lose. Final score: 0-1.'],
  [1, 'You win! Final score: 1-0.'],
  ['spectator', 'Bea wins! Final score: 0-1.'],
] as const)('a final score is told to watcher %s', async (watcher, told) => {
  const { play, status } = await watch('rps', watcher, { wins: 1 });
  await play(1, 'paper');
  await play(0, 'rock');
  expect(status()).toBe(told);
});
