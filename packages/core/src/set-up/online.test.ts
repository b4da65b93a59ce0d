import { expect, test } from 'vitest';
import type { GameId } from '../catalogue.ts';
import { ANONYMOUS } from '../players/player.ts';
import { SetUpForm } from './form.ts';

function onlineForm(game: GameId, changes = {}) {
  const form = new SetUpForm(game, [], [], ANONYMOUS, { online: true });
  return { form, values: { ...form.initialValues(), vs: 'online', ...changes } };
}

test.each([
  ['rps', ['computer', 'human', 'online']],
  ['trivia', ['computer', 'online']],
] as const)('%s offers a friend online', (game, rivals) => {
  const { form, values } = onlineForm(game);
  const { vs } = form.fields(values);
  expect(vs?.kind === 'choice' && Object.keys(vs.choices)).toEqual(rivals);
});

test('an invitation leaves out what does not apply online', () => {
  const chosen = { practice: true, lives: 3, seconds: 10, clock: '30s', playerName: ' Ana ' };
  const { form, values } = onlineForm('trivia', chosen);
  expect(form.conflict(values)).toBeUndefined();
  expect(form.invitation(values)).toEqual({
    name: 'Ana',
    clock: 30,
    options: { category: [], level: 'rising', length: 10 },
  });
});

test('a guest without a name must give one', () => {
  const { form, values } = onlineForm('rps');
  expect(form.conflict(values)?.en).toMatch(/^Type your name/);
});
