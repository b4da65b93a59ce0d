import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../kit/text.ts';
import { checkPackName } from './pack-store.ts';
import { suggestPackName } from './suggest-name.ts';

test('a name comes from the first idea that has any text', () => {
  expect(suggestPackName(['', ' \n', 'Los ríos\nde España', 'Ríos'])).toBe('Los ríos de España');
});

test('a name that is taken or built in is numbered', () => {
  expect(suggestPackName(['Ríos'], ['rios', 'Ríos (2)'])).toBe('Ríos (3)');
  expect(suggestPackName(['Words'])).toBe('Words (2)');
});

test('a long idea is cut at the end of a word', () => {
  expect(
    suggestPackName(['Which of these rivers flows through the greatest number of countries?']),
  ).toBe('Which of these rivers flows through the greatest number of…');
});

test('whatever the idea, the name can be kept and is free', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 90, size: 'max' }), (idea) => {
      const first = suggestPackName([idea, 'Pack']);
      const second = suggestPackName([idea, 'Pack'], [first]);
      expect([checkPackName(first).ok, checkPackName(second).ok]).toEqual([true, true]);
      expect(fold(second)).not.toBe(fold(first));
    }),
    { seed: 1 },
  );
});
