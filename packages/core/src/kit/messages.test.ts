import { expect, test } from 'vitest';
import { byKey, counted, languageOf, listed } from './messages.ts';

test.each([
  ['es_MX.UTF-8', 'es'],
  ['es-419', 'es'],
  ['EN-gb', 'en'],
  ['est', undefined],
  ['fr_FR', undefined],
  ['C', undefined],
])('the language of %s is %s', (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});

test('only one is singular', () => {
  expect([0, 1, 2].map((n) => counted(n, 'row', 'rows'))).toEqual(['0 rows', '1 row', '2 rows']);
});

test.each([
  [['a'], 'a'],
  [['a', 'b'], 'a or b'],
  [['a', 'b', 'c'], 'a, b or c'],
])('lists %j as "%s"', (items, text) => {
  expect(listed(items, 'or')).toBe(text);
});

test('byKey gives every message its languages, however deep it is', () => {
  const en = { name: 'Pegs', levels: { easy: 'Easy' }, left: (count: number) => `${count} left` };
  const es = {
    name: 'Fichas',
    levels: { easy: 'Fácil' },
    left: (count: number) => `Quedan ${count}`,
  };
  const { name, levels, left } = byKey({ es, en });
  expect(name).toEqual({ es: 'Fichas', en: 'Pegs' });
  expect(levels).toEqual({ easy: { es: 'Fácil', en: 'Easy' } });
  expect(left.es(2)).toBe('Quedan 2');
});
