import { describe, expect, test } from 'vitest';
import { play, refusal, replies, start, steer } from '../../../test/games.ts';
import type { Language } from '../../kit/messages.ts';
import { alphabet, hangman, lastPlayed, livesOf, partsDrawn } from './index.ts';

const hiding = (word: string | null, language: Language = 'es', options = {}) =>
  start(hangman, { language, word, category: null }, options);

describe('letters', () => {
  test('the word starts hidden, but for its spaces and hyphens', () => {
    expect(hiding('oso hormi-guero').view(0)).toMatchObject({
      pattern: '___ _____-_____',
      lives: 6,
      word: null,
    });
  });

  test('a right letter shows wherever it stands, with its accent', () => {
    const match = hiding('canción');
    expect(replies(match, 'o', 'C', 'x')).toEqual(['_____ó_', 'c__c_ó_', 'c__c_ó_']);
    expect(match.view(0)).toMatchObject({
      lives: 5,
      guesses: [{ text: 'o' }, { text: 'c' }, { text: 'x', right: false }],
    });
  });

  test.each([
    ['canción', 'Ó', '_____ó_'],
    ['canción', 'o\u0301', '_____ó_'],
    ['canción', '´o', '_____ó_'],
    ['canción', ' á ', '_a_____'],
    ['pingüino', 'u', '____ü___'],
    ['pingüino', '¨U', '____ü___'],
    ['niño', 'n', 'n___'],
    ['niño', 'Ñ', '__ñ_'],
    ['niño', 'n\u0303', '__ñ_'],
    ['niño', '~n', '__ñ_'],
  ])('in %s, %j shows %s', (word, typed, pattern) => {
    expect(play(hiding(word), typed).view(0)).toMatchObject({ pattern, lives: 6 });
  });

  test('Ñ is a letter of its own only in Spanish', () => {
    expect(alphabet('es')).toHaveLength(27);
    expect(alphabet('en')).toHaveLength(26);
    expect(play(hiding('canción'), 'ñ').view(0).lives).toBe(5);
    expect(replies(hiding('piñata', 'en'), 'n')).toEqual(['__ñ___']);
  });

  test('the last hidden letter wins', () => {
    expect(play(hiding('yo-yo'), 'y', 'o').outcome).toEqual(['win', 'loss']);
  });

  test('the sixth miss loses, and shows the word', () => {
    const match = play(hiding('canción'), ...'bdefg');
    expect(match.outcome).toBeUndefined();
    expect(play(match, 'h').outcome).toEqual(['loss', 'win']);
    expect(hangman.texts.es.epilogue?.(match.view(0))).toBe('La palabra era CANCIÓN.');
  });
});

describe('whole words', () => {
  test.each([
    ['canción', 'CANCION'],
    ['canción', 'canci´on'],
    ['costa rica', 'costarica'],
    ['yo', 'yo'],
  ])('%s is won by "%s"', (word, typed) => {
    const match = hiding(word);
    expect(replies(match, typed)).toEqual([word]);
    expect(match.outcome).toEqual(['win', 'loss']);
  });

  test.each([
    ['canción', 'camión'],
    ['canción', 'can'],
    ['niño', 'nino'],
    ['yo', 'ya'],
  ])('for %s, "%s" costs one life and shows nothing', (word, typed) => {
    const pattern = '_'.repeat(word.length);
    expect(play(hiding(word), typed).view(0)).toMatchObject({ lives: 5, pattern });
  });
});

test.each([
  ['7', 'not-a-letter'],
  ['', 'not-a-letter'],
  ['-', 'not-a-letter'],
  ['´', 'not-a-letter'],
  ['\u001b[A', 'not-a-letter'],
  ['ñ', 'not-in-alphabet'],
  ['qw', 'one-letter-at-a-time'],
  ['Ó', 'letter-tried'],
  ['x', 'letter-tried'],
  ['HORSE', 'word-tried'],
])('%j costs nothing: %s', (typed, code) => {
  const match = play(hiding('house', 'en'), 'o', 'x', 'horse');
  const before = match.view(0);
  expect(refusal(match, typed)?.code).toBe(code);
  expect(match.view(0)).toEqual(before);
});

describe('a person sets the word', () => {
  test.each([
    ['setter', 0, 1],
    ['guesser', 1, 0],
  ] as const)('with seat 0 as %s, only seat %i sees it', (role, setter, guesser) => {
    const match = hiding(null, 'es', { role });
    expect(match.toAct).toEqual([setter]);
    expect(hangman.game.isSecret?.(match.view(setter))).toBe(true);
    expect(replies(match, ' CANCIÓN ')).toEqual(['_______']);
    expect(match.toAct).toEqual([guesser]);
    expect([match.view(setter).word, match.view(guesser).word]).toEqual(['canción', null]);
  });

  test.each(['', 'a', 'r2d2', 'a_b', '-ab', 'x'.repeat(31)])('"%s" is not a word', (typed) => {
    expect(refusal(hiding(null), typed)?.code).toBe('not-a-word');
  });
});

test.each([
  ['es', 'down right right right right right confirm', 'ñ'],
  ['en', 'down right right right right right confirm', 'o'],
  ['es', 'ñ', 'ñ'],
  ['en', 'ñ', undefined],
] as const)('on the %s keyboard, "%s" tries %s', (language, gestures, move) => {
  expect(steer(hangman.controls, hiding('piano', language).view(0), gestures).move).toBe(move);
});

test('the keyboard does nothing while the word is being set', () => {
  expect(steer(hangman.controls, hiding(null).view(1), 'confirm').move).toBeUndefined();
});

test('whoever sets the word can give a clue, which is kept as text', () => {
  const match = start(hangman, { language: 'en', word: null, category: null });
  expect(refusal(match, `otter: ${'x'.repeat(41)}`)?.code).toBe('clue-too-long');
  play(match, ' OTTER :  It swims:\u001b fast ');
  expect(match.entries).toMatchObject([{ move: 'otter: It swims: fast' }]);
  expect(match.view(0)).toMatchObject({ pattern: '_____', category: 'It swims: fast', word: null });
});

describe('lives', () => {
  test.each([1, 3, 10, 20])('the last of %i ends the game, and completes the figure', (lives) => {
    const match = hiding('ojo', 'es', { lives });
    const wrong = alphabet('es').filter((letter) => !'oj'.includes(letter));
    for (const letter of wrong.slice(0, lives - 1)) {
      expect(partsDrawn(play(match, letter).view(0))).toBeOneOf([1, 2, 3, 4, 5]);
    }
    expect(livesOf(match.view(0))).toEqual({ left: 1, total: lives });
    expect(play(match, 'z').outcome).toEqual(['loss', 'win']);
    expect(partsDrawn(match.view(0))).toBe(6);
  });

  test('with no limit the game goes on until the word is found, and counts the misses', () => {
    const match = play(hiding('ojo', 'es', { lives: 0 }), ...'abcdefghi');
    expect(match.outcome).toBeUndefined();
    expect(hangman.texts.en.narrate(match.view(0), 0)).toBe('I is not in the word.');
    const view = play(match, 'o', 'j').view(0);
    expect(hangman.game.practiceScore?.(view)).toEqual({ right: 2, answered: 11 });
    expect(hangman.texts.es.epilogue?.(view)).toBe('La palabra era OJO. Fallos: 9.');
  });

  test('lives that favour the player make a win worth less', () => {
    const worth = (role: string, lives: number) => hangman.game.stakes?.({ role, lives } as never);
    expect([3, 6, 12].map((lives) => worth('guesser', lives))).toEqual([8, 8, 4]);
    expect([3, 6, 12].map((lives) => worth('setter', lives))).toEqual([2, 4, 4]);
  });
});

test('in practice, each word shows its own clue and no other', () => {
  const next = [{ word: 'sol', category: '', clue: 'Una estrella' }];
  const match = start(
    hangman,
    { language: 'es', word: 'mar', category: '', next },
    { practice: true },
  );
  const view = play(match, 'mar').view(0);
  expect([lastPlayed(view).clue, view.clue]).toEqual([undefined, 'Una estrella']);
});
