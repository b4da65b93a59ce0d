import { expect, test } from 'vitest';
import { echoBirthDate } from './birth-date.ts';

const TODAY = { year: 2022, month: 8, day: 1 };

test('a birth date is echoed in words, with the age', () => {
  expect(echoBirthDate('2/8/1986', TODAY, 'en')).toBe('Born on 2 August 1986: you are 35.');
  expect(echoBirthDate('1/8/1986', TODAY, 'es')).toBe(
    'Naciste el 1 de agosto de 1986: tienes 36 años.',
  );
});

test.each(['', '31/02/2000', '01/01/2021'])('"%s" is refused, and so has no echo', (typed) => {
  expect(echoBirthDate(typed, TODAY, 'en')).toBeUndefined();
});
