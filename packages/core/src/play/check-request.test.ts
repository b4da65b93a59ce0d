import { expect, expectTypeOf, test, vi } from 'vitest';
import { openArcade, play } from '../../test/arcade.ts';
import type { TriviaView } from '../games/trivia/types.ts';

test.each([
  ['game', { game: 'chess' }],
  ['language', { language: 'fr' }],
  ['language', { language: undefined }],
  ['difficulty', { difficulty: 'hard' }],
  ['rival', { rival: 'me' }],
  ['rival', { rival: { name: '' } }],
  ['player', { player: 'Ana' }],
  ['playerName', { playerName: '\u001b[2J' }],
  ['seed', { seed: 7 }],
  ['clock', { clock: 0 }],
  ['pack', { pack: 'words' }],
  ['packCategories', { packCategories: 'animals' }],
  ['dealt', { dealt: { origin: 'link', deal: { first: 7 } } }],
  ['options', { options: { first: 'nobody' } }],
  ['first', { first: 'me' }],
])('a bad %s is named, and nothing is stored', async (name, request) => {
  const { start, store } = openArcade();
  const write = vi.spyOn(store, 'write');
  await expect(start({ difficulty: 'master', ...request })).rejects.toThrow(name);
  expect(write).not.toHaveBeenCalled();
});

test("a session has its game's own types", async () => {
  const session = await openArcade().arcade.play({ game: 'trivia', language: 'en' });
  expectTypeOf(session.snapshot.view).toEqualTypeOf<TriviaView | null>();
  expect(session.snapshot.view?.answers).toHaveLength(4);
});

test('two people can go by passing names, which the next game keeps', async () => {
  const { start, arcade } = openArcade();
  const { record } = await start({ playerName: 'Ana', rival: { name: 'Bea' } });
  expect((await arcade.again(record, 'en')).players).toEqual([
    { kind: 'person', id: 'guest', name: 'Ana' },
    { kind: 'person', id: null, name: 'Bea' },
  ]);
});

test("a friend's deal that has been begun is resumed, not dealt twice", async () => {
  const { start, arcade, guest } = openArcade();
  const request = {
    game: 'mastermind',
    options: { role: 'guesser' },
    dealt: { origin: 'link', deal: { first: 0, code: '1234' } },
  } as const;
  await play(await start(request), '1111');
  expect((await start(request)).snapshot.log).toMatchObject([{ move: '1111' }]);
  expect((await start({ ...request, player: await guest('Ana') })).snapshot.log).toEqual([]);
  expect(await arcade.gameStore.unfinished()).toHaveLength(2);
});
