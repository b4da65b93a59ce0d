import { expect, test } from 'vitest';
import { range } from '../../kit/lists.ts';
import { seededRandom } from '../../kit/random.ts';
import { randomCode } from './pegs.ts';
import { mark } from './score.ts';

test.each([
  ['1234', '1122', 1, 1],
  ['1234', '1111', 1, 0],
  ['1234', '1234', 4, 0],
  ['1234', '4321', 0, 4],
  ['1234', '5656', 0, 0],
  ['1122', '2211', 0, 4],
  ['1112', '2111', 2, 2],
  ['000000', '000000', 6, 0],
  ['567890', '056789', 0, 6],
])('code %s, guess %s: %i black and %i white', (code, guess, blacks, whites) => {
  expect(mark(code, guess)).toEqual({ blacks, whites });
});

test.for([
  ['1234', '12'],
  ['1234', '123456'],
  ['1234', 'RGBY'],
  ['1234567', '1234567'],
  ['', ''],
] as const)('%s and %s cannot be marked', ([code, guess]) => {
  expect(() => mark(code, guess)).toThrow(RangeError);
});

test('agrees with counting each colour, at every size', () => {
  const random = seededRandom('marks');
  const count = (code: string, color: string) => [...code].filter((peg) => peg === color).length;
  for (const trial of range(1000)) {
    const size = { pegs: 3 + (trial % 4), colors: 2 + (trial % 9), repeats: true };
    const [code, guess] = [randomCode(size, random), randomCode(size, random)];
    const blacks = [...code].filter((peg, hole) => peg === guess[hole]).length;
    const shared = [...new Set(code)].reduce(
      (sum, color) => sum + Math.min(count(code, color), count(guess, color)),
      0,
    );
    expect(mark(code, guess)).toEqual({ blacks, whites: shared - blacks });
  }
});
