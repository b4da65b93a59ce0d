import { expect, test } from 'vitest';
import { broken } from '../../test/games.ts';
import { seededRandom } from '../kit/random.ts';
import { checkCdia, suggestCdia } from './cdia.ts';

test.each([
  ['Luisfe@=g+', []],
  ['Luisf@e=g+', []],
  ['1234', ['digits', 'length', 'at-position', 'plus', 'symbol']],
  ['Fer@ney', ['length', 'at-position', 'plus', 'symbol']],
  ['Ferne@y+F', ['length', 'same-ends', 'symbol']],
  ['Fkrnk@y+k_k', ['length', 'too-many-k', 'symbol']],
  ['', ['length', 'at-position', 'plus', 'symbol']],
  ['Luis7@e=g+', ['digits']],
  ['Luis٧@e=g+', ['digits']],
  ['Luis@fe=g+', ['at-position']],
  ['Luisfeg@=+', ['at-position']],
  ['Luisf@e=+l', ['same-ends']],
  ['Luisf@e=gx', ['plus']],
  ['kKksf@e?g+', []],
  ['kKkKf@e&g+', ['too-many-k']],
  ['Luisf@e!g+', ['symbol']],
  ['Lu sf@e=g+', []],
  ['Lußsf@e=g+', []],
  ['Lu😀sf@e=g+', []],
])('"%s" breaks %j', (cdia, rules) => {
  expect(broken(checkCdia(cdia))).toEqual(rules.map((rule) => `cdia-${rule}`));
});

test.each([
  ['a tab', '\t'],
  ['an escape', '\u001b'],
  ['a no-break space', '\u00a0'],
  ['a zero-width space', '\u200b'],
  ['a right-to-left override', '\u202e'],
  ['a blank Braille pattern', '\u2800'],
  ['a Hangul filler', '\u3164'],
])('refuses %s', (_, character) => {
  expect(broken(checkCdia(`Lu${character}sf@e=g+`))).toEqual(['cdia-control']);
});

test('is trimmed and composed before it is counted, and keeps its case', () => {
  expect(checkCdia('  Lui\u0301sf@e=g+ ')).toEqual({ ok: true, value: 'Luísf@e=g+' });
});

test('must be text', () => {
  expect(broken(checkCdia(1234567890))).toEqual(['cdia-digits']);
});

test('the strict policy wants the @ sixth', () => {
  expect(broken(checkCdia('Luisf@e=g+', { atPositions: [6] }))).toEqual([]);
  expect(broken(checkCdia('Luisfe@=g+', { atPositions: [6] }))).toEqual(['cdia-at-position']);
});

test('is taken in any letter case', () => {
  const taken = ['Luísfe@=g+'];
  expect(broken(checkCdia('LUÍSFE@=G+', { taken }))).toEqual(['cdia-taken']);
  expect(broken(checkCdia('Luísfe@=h+', { taken }))).toEqual([]);
});

test('a suggested code keeps the strict rules, is free, and is hardly ever the same', () => {
  const random = seededRandom('codes');
  const codes = Array.from({ length: 100 }, () => suggestCdia(random));
  expect(codes.filter((code) => !checkCdia(code, { atPositions: [6] }).ok)).toEqual([]);
  expect(new Set(codes).size).toBe(codes.length);
  expect(codes).not.toContain(suggestCdia(seededRandom('codes'), { taken: codes }));
});
