import { expect, test } from 'vitest';
import { broken } from '../../test/games.ts';
import { checkAlias, checkGuestName } from './alias.ts';

test.each([
  [' Luisa ', []],
  ['x'.repeat(24), []],
  ['Luis', ['alias-length']],
  ['Jose\u0301', ['alias-length']],
  ['x'.repeat(25), ['alias-length']],
  ['Luis Fe', ['alias-space']],
  ['Luis\u00a0Fe', ['alias-space']],
  ['Luis\u001bFe', ['alias-control']],
  ['a \u200b', ['alias-length', 'alias-space', 'alias-control']],
])('the alias %j breaks %j', (alias, rules) => {
  expect(broken(checkAlias(alias))).toEqual(rules);
});

test.each([
  ['Ana', []],
  ['  ', ['name-length']],
  ['x'.repeat(25), ['name-length']],
  ['An\u0007a', ['name-control']],
  ['Ana ❤️', []],
  ['👩🏽‍🚀 👨‍👩‍👧 🏳️‍🌈', []],
  ['An\u200Da', ['name-control']],
  ['Ana\uFE0F', ['name-control']],
  ['🦄\u200D', ['name-control']],
])('the guest name %j breaks %j', (name, rules) => {
  expect(broken(checkGuestName(name))).toEqual(rules);
});

test('a guest name keeps one space between its words', () => {
  expect(checkGuestName(' Juan   Pablo ')).toEqual({ ok: true, value: 'Juan Pablo' });
});
