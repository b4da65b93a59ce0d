import { expect, test } from 'vitest';
import { range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { Echo } from './echo.ts';

function next(symbols: readonly number[]): number {
  const echo = new Echo(5);
  for (const symbol of symbols) echo.observe(symbol);
  return echo.after(echo);
}

test('the longest match is followed, and the latest among equals', () => {
  expect(next([0, 1, 2, 3, 1, 4, 0, 1])).toBe(2);
  expect(next([0, 1, 2, 0, 1, 3, 0, 1])).toBe(3);
});

test('a long loop is still followed after many times the reach', () => {
  const random = seededRandom('loop');
  const loop = range(700).map(() => random.below(5));
  const laps = range(5).flatMap(() => loop);
  for (const place of range(10)) expect(next([...laps, ...loop.slice(0, place)])).toBe(loop[place]);
});
