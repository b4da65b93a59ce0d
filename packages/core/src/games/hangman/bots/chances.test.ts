import { expect, test } from 'vitest';
import { letterChances } from './chances.ts';
import { fitsExactly, fittingWords } from './fitting.ts';
import { blankPrediction, EDGE } from './spelling.ts';
import { Vocabulary } from './vocabulary.ts';

const vocabulary = new Vocabulary('es', ['año luz'], {
  common: () => ['cama', 'capa', 'cara', 'caña', 'cosa', 'papa', 'papá', 'quesero', 'queso'],
  rare: () => ['camas', 'cata'],
});
const { alphabet } = vocabulary;

function clue(pattern: string, misses = '') {
  return { pattern, tried: alphabet.lettersOf(pattern + misses), lives: 6 - misses.length };
}

function fitting(pattern: string, misses = '') {
  return fittingWords(clue(pattern, misses), vocabulary, 'common').map(({ word }) => word);
}

function chance(key: string, pattern: string, misses = '') {
  return letterChances(clue(pattern, misses), vocabulary)[alphabet.keys.indexOf(key)] ?? NaN;
}

test('a word fits when it has the letters shown, nowhere else, and none of the misses', () => {
  expect(fitting('ca_a', 'mn')).toEqual(['capa', 'cara', 'caña']);
  expect(fitting('___a')).toEqual(['cosa']);
  expect(fitting('___ ___')).toEqual(['año luz']);
  expect(fitting('_______')).toEqual(['quesero']);
});

test('an accent that is shown must be there, and one that is not may have been left out', () => {
  expect(fitting('_a_á')).toEqual(['papá']);
  const words = fittingWords(clue('papa'), vocabulary, 'common');
  expect(words.map((entry) => fitsExactly(entry, clue('papa')))).toEqual([true, false]);
});

test('spelling gives a chance to the letters of a word that nothing fits', () => {
  expect(chance('u', 'q___', 'a')).toBeGreaterThan(0.5);
  expect(chance('a', 'q___', 'a')).toBe(0);
  expect(chance('w', 'q___', 'a')).toBeGreaterThan(0);
});

test('a letter is in a phrase if it is in any of its words', () => {
  const absent = (1 - chance('p', 'ca_a')) * (1 - chance('p', '_a_a', 'c'));
  expect(chance('p', 'ca_a-_a_a')).toBeCloseTo(1 - absent);
});

test('the chances of what follows a run of letters add up to one', () => {
  const { spelling } = vocabulary;
  const next = blankPrediction();
  let ngram = spelling.start;
  for (const letter of [...[...'queserx'].map((key) => alphabet.keys.indexOf(key)), EDGE]) {
    spelling.predict(ngram, next);
    expect(next.chances.reduce((sum, part) => sum + part)).toBeCloseTo(1, 10);
    ngram = next.ngrams[letter] ?? 0;
  }
});
