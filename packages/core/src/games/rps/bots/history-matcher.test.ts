import { expect, test } from 'vitest';
import { range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { HistoryMatcher } from './history-matcher.ts';

function next(symbols: readonly number[]): number {
  const matcher = new HistoryMatcher(5);
  for (const symbol of symbols) matcher.observe(symbol);
  return matcher.after(matcher);
}

test('the longest match is followed, and the latest among equals', () => {
  expect(next([0, 1, 2, 3, 1, 4, 0, 1])).toBe(2);
  expect(next([0, 1, 2, 0, 1, 3, 0, 1])).toBe(3);
});

test('a long loop is still followed after many times the window', () => {
  const random = seededRandom('loop');
  const loop = range(700).map(() => random.below(5));
  const laps = range(5).flatMap(() => loop);
  for (const place of range(10)) expect(next([...laps, ...loop.slice(0, place)])).toBe(loop[place]);
});
