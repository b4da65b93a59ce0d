import { expect, test } from 'vitest';
import { FIRST_WINS, openArcade, play, resign, TWO_PEOPLE } from '../test/arcade.ts';
import type { ArcadeSession } from './arcade.ts';
import type { TriviaTypes } from './games/trivia/types.ts';
import { computerIn } from './match/record.ts';

const TEN_RIGHT = Array(10).fill('right');
const questionsOf = ({ record }: ArcadeSession) =>
  (record.deal as TriviaTypes['deal']).questions.map(({ id }) => id);

test("the difficulty defaults to that player's last choice in that game", async () => {
  const { start, guest } = openArcade();
  const level = async (request = {}) => computerIn((await start(request)).players);
  expect(await level()).toBe('normal');
  expect(await level({ difficulty: 'master' })).toBe('master');
  expect(await level()).toBe('master');
  expect(await level({ game: 'rps' })).toBe('normal');
  expect(await level({ player: await guest('Ana') })).toBe('normal');
});

test('playing again alternates who starts and carries the series on', async () => {
  const { start, arcade } = openArcade();
  let session = await start(TWO_PEOPLE);
  const starters = [];
  for (let game = 0; game < 3; game++) {
    starters.push(session.snapshot.seat);
    await play(session, ...FIRST_WINS);
    session = await arcade.again(session.record, 'en');
  }
  expect(starters).toEqual([0, 1, 0]);
  expect(session.snapshot.series).toEqual({ wins: [2, 1], games: 3 });
});

test.each([undefined, 'seed'])(
  'a bank of 20 gives 20 questions in two games (seed: %s)',
  async (seed) => {
    const { start, arcade } = openArcade();
    const first = await start({ game: 'trivia', seed });
    await play(first, ...TEN_RIGHT);
    const second = await arcade.again(first.record, 'en');
    expect(new Set([first, second].flatMap(questionsOf)).size).toBe(20);
  },
);

test.each([10, 9])(
  'questions seen at an earlier sitting do not return (%i answered)',
  async (answered) => {
    const { start } = openArcade();
    const first = await start({ game: 'trivia' });
    await play(first, ...TEN_RIGHT.slice(0, answered));
    await first.close();
    const second = await start({ game: 'trivia' });
    expect(new Set([first, second].flatMap(questionsOf)).size).toBe(20);
  },
);

test('a seed deals the same whatever has been played before', async () => {
  const { start } = openArcade();
  const first = await start({ game: 'trivia', seed: 'class' });
  await play(first, ...TEN_RIGHT);
  expect((await start({ game: 'trivia', seed: 'class' })).record.deal).toEqual(first.record.deal);
  expect((await start({ game: 'trivia', seed: 'other' })).record.deal).not.toEqual(
    first.record.deal,
  );
});

test('a record says when it began, on the local calendar, and when it ended', async () => {
  const { start, clock } = openArcade();
  const session = await start(TWO_PEOPLE);
  const startedAt = new Date(clock.now()).toISOString();
  clock.advance(24 * 3600_000);
  await resign(session);
  const endedAt = new Date(clock.now()).toISOString();
  expect(session.record).toMatchObject({ date: '2022-12-31', startedAt, endedAt, origin: 'free' });
});

test('nobody sits in both seats', async () => {
  const { start, guest } = openArcade();
  const ana = await guest('Ana');
  expect((await start({ player: ana, rival: ana })).players).toMatchObject([
    { id: ana.id },
    { id: null },
  ]);
});

test("unchecked options are the caller's bug", async () => {
  await expect(openArcade().start({ options: { first: 'nobody' } })).rejects.toThrow(RangeError);
});
