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

test('rivals of one name, or named as the computer is, are told apart', () => {
  const others = [ANA, { ...ANA, id: 'a2' }, { ...ANA, id: 'c', alias: 'The computer' }];
  const labels = Object.values(rivalField(others).choices).map(({ en }) => en);
  expect(new Set(labels).size).toBe(5);
});
