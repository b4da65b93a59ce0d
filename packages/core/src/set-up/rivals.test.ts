import { expect, test } from 'vitest';
import { chosenRival, rivalField } from './rivals.ts';

const ANA = { kind: 'guest', id: 'a1', alias: 'Ana' } as const;

test('every rival on offer stands for someone, with the computer first', () => {
  const { choices, initial } = rivalField([ANA]);
  expect([initial, choices.a1]).toEqual(['computer', { es: 'Ana', en: 'Ana' }]);
  expect(Object.keys(choices).map((value) => chosenRival([ANA], value))).toEqual([
    'computer',
    'human',
    ANA,
  ]);
});

test('a player who has been removed is still a person', () => {
  expect(chosenRival([], ANA.id)).toBe('human');
});
