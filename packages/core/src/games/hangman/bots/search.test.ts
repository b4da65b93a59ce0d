import { expect, test } from 'vitest';
import { at, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { patternOf } from '../letters.ts';
import { Search } from './search.ts';
import { Vocabulary } from './vocabulary.ts';

const KEYS = [...'abcdeo'];
const NO_LIMITS = { width: Infinity, work: Infinity };

function position(words: string[], lives: number) {
  const vocabulary = new Vocabulary('es', [], { common: () => words, rare: () => [] });
  const start = {
    words: vocabulary.collection('common', at(words, 0).length).entries,
    tried: 0,
    lives,
  };
  return { start, alphabet: vocabulary.alphabet };
}

/** The fewest words that any way of playing loses. */
function bruteForce(words: string[], tried: string[], lives: number): number {
  if (lives === 0) return words.length;
  if (words.length === 1) return 0;
  const before = patternOf(at(words, 0), tried, 'es');
  const losses = KEYS.filter((key) => !tried.includes(key)).map((key) => {
    const patterns = words.map((word) => patternOf(word, [...tried, key], 'es'));
    return [...new Set(patterns)].reduce((sum, pattern) => {
      const alike = words.filter((_, index) => patterns[index] === pattern);
      return sum + bruteForce(alike, [...tried, key], lives - Number(pattern === before));
    }, 0);
  });
  return Math.min(...losses);
}

test.each(range(30))('the search loses as few words as brute force, in dictionary %i', (seed) => {
  const random = seededRandom(String(seed));
  const madeUp = range(30).map(() =>
    range(3)
      .map(() => random.pick([...KEYS, 'ó']))
      .join(''),
  );
  const words = [...new Set(madeUp)];
  const lives = 1 + (seed % 3);
  const { start, alphabet } = position(words, lives);
  const least = bruteForce(words, [], lives);
  const search = new Search(alphabet, NO_LIMITS);
  // What is learnt under a tight bound must not spoil the answer under none.
  expect(search.loss(start, 1)).toBeGreaterThanOrEqual(Math.min(least, 1));
  expect(search.loss(start)).toBe(least);
});

test('the safest letter need not be the likeliest', () => {
  // A is in most, but leaves four words that only a lucky guess tells apart.
  const { start, alphabet } = position(['ab', 'ac', 'ad', 'af', 'be', 'eb'], 1);
  const search = new Search(alphabet, NO_LIMITS);
  const [a = 0, b = 0] = [...'ab'].map((key) => alphabet.keys.indexOf(key));
  expect([search.lossAfter(start, a), search.lossAfter(start, b)]).toEqual([5, 4]);
  expect(search.safest(start, [a, b])).toBe(b);
});

test('a search with no work to spend names no letter', () => {
  const { start, alphabet } = position(['ab', 'ac', 'ad'], 1);
  const search = new Search(alphabet, { width: 2, work: 0 });
  expect(search.safest(start, alphabet.without(0))).toBeUndefined();
});
