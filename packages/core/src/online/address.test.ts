import { expect, test } from 'vitest';
import { seededRandom } from '../kit/random.ts';
import { readInvitation, readServer } from './address.ts';
import { drawCode, readCode } from './codes.ts';

test('a code has six signs, none of them a vowel or a look-alike', () => {
  const random = seededRandom('codes');
  const codes = Array.from({ length: 500 }, () => drawCode(random));
  expect(codes.filter((code) => readCode(code) !== code)).toEqual([]);
  expect(codes.join('')).toMatch(/^[^AEIOUYLQ012568]{3000}$/);
});

test.each([
  'bcd347',
  ' BCD 347\n',
  'bcd-347',
  'BCD–347',
  'B C D 3 4 7',
  'ＢＣＤ３４７',
  'BCD\u200b347',
])('%j is the code BCD347', (typed) => expect(readInvitation(typed)).toEqual({ code: 'BCD347' }));

test.each(['', 'BCD34', 'BCD3477', 'BAD347', 'https://games.example/', 'x'.repeat(100_000)])(
  'case %# is no invitation',
  (typed) => expect(readInvitation(typed)).toBeUndefined(),
);

test.each([
  ['https://games.example/j/BCD347', 'https://games.example'],
  ['HTTPS://Games.Example:443/J/bcd-347/', 'https://games.example'],
  ['games.example/j/BCD347', 'https://games.example'],
  ['192.168.1.20:4173/j/BCD347', 'http://192.168.1.20:4173'],
  ['http://[::1]:4173/join/?utm=x&code=BCD347&y=1', 'http://[::1]:4173'],
  ['Ana invites you to play Hangman. <http://localhost:4173/j/BCD347>.', 'http://localhost:4173'],
])('%s is a link to %s', (typed, server) => {
  expect(readInvitation(typed)).toEqual({ server, code: 'BCD347' });
});

test.each(['BCD347-FGH999', 'http://localhost/j/BCD347#seat=FGH999'])(
  '%s moves a seat',
  (typed) => {
    expect(readInvitation(typed)).toMatchObject({ code: 'BCD347', transfer: 'FGH999' });
  },
);

test.each(['', 'ftp://games.example', 'http://games.example/path', 'two words'])(
  '%j is no server',
  (typed) => expect(readServer(typed)).toBeUndefined(),
);
