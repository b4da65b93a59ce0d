// Whether numbered options are counted from 0 or from 1. A mistake would mark a wrong one in every row.
import type { Result } from '@worldcraft/core';
import { count } from '../counting.ts';
import { type PackProblem, refused } from '../types.ts';
import { readPosition } from './key-readings.ts';
import type { Keyed } from './types.ts';

export type FirstNumber = 0 | 1;

/** A key of 0 shows the one way, and a key that is the number of options the other. */
export function findFirstNumber(
  rows: readonly Keyed[],
  expectsZero: boolean,
): Result<FirstNumber, PackProblem> {
  const numbered = rows.flatMap(({ row, key, options }) => {
    const position = readPosition(key);
    return position && !position.isLetter && !options.includes(key)
      ? { row, place: position.place, last: options.findLastIndex(Boolean) }
      : [];
  });
  const zeros = numbered.filter(({ place }) => place < 0);
  const lasts = count(numbered, ({ place, last }) => place === last);
  const [zero] = zeros;
  if (zero && zeros.length > lasts)
    return expectsZero && lasts === 0
      ? { ok: true, value: 0 }
      : refused({ code: 'pack-counts-from-zero', params: { row: zero.row }, settledBy: 'key' });
  return expectsZero && numbered.length > 0 && lasts === 0
    ? refused({ code: 'pack-first-number-unknown', params: {}, settledBy: 'key' })
    : { ok: true, value: 1 };
}
