import { expect, test } from 'vitest';
import { range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { randomCode } from '../pegs.ts';
import { mark, pack, type Packed, score, unpack } from '../score.ts';
import type { Size } from '../types.ts';
import { knuthTotal } from './knuth.ts';
import { Planner } from './planner.ts';
import { CodeSpace } from './space.ts';
import { Symmetry } from './symmetry.ts';

const sized = (pegs: number, colors: number, repeats = true) => ({ pegs, colors, repeats });

function rowsAgainst(size: Size, count: number, seed: number) {
  const random = seededRandom(`rows ${seed}`);
  const code = randomCode(size, random);
  return range(count)
    .map(() => randomCode(size, random))
    .map((guess) => ({ guess, ...mark(code, guess) }));
}

/** The fewest guesses in all, by trying every guess at every step. */
function optimum(space: CodeSpace, codes: Packed[], known = new Map<string, number>()): number {
  if (codes.length === 1) return 1;
  let fewest = known.get(codes.join());
  if (fewest !== undefined) return fewest;
  fewest = Infinity;
  for (const guess of space.codes) {
    const parts: Packed[][] = [];
    for (const code of codes)
      if (code !== guess) (parts[score(code, guess, space.size.pegs)] ??= []).push(code);
    if (parts.some((part) => part.length === codes.length)) continue;
    const total = parts.reduce((sum, part) => sum + optimum(space, part, known), codes.length);
    fewest = Math.min(fewest, total);
  }
  known.set(codes.join(), fewest);
  return fewest;
}

test.each([
  [3, 4, 206],
  [3, 5, 451],
  [3, 6, 854],
  [3, 7, 1474],
  [4, 4, 905],
  [4, 5, 2463],
  [5, 3, 816],
  [5, 4, 3954],
  [4, 6, 5625],
])('the planner proves the published optimum of %i×%i, %i', (pegs, colors, total) => {
  const space = new CodeSpace(sized(pegs, colors));
  const start = { ids: space.fitting([]), symmetry: Symmetry.after(space.size, []) };
  expect(new Planner(space).plan(start)?.total).toBe(total);
});

test.each([sized(3, 5), sized(4, 3), sized(3, 6, false), sized(4, 5, false)])(
  'the planner agrees with trying everything, in the middle of a game of %j',
  (size) => {
    const space = new CodeSpace(size);
    const games = range(60).map((seed) => rowsAgainst(size, 1 + (seed % 2), seed));
    const tractable = games.filter((rows) => space.fitting(rows).length <= 10);
    for (const rows of tractable) {
      const ids = space.fitting(rows);
      const symmetry = Symmetry.after(
        size,
        rows.map(({ guess }) => pack(guess)),
      );
      const codes = ids.map((id) => space.codeAt(id));
      expect(new Planner(space).plan({ ids, symmetry })?.total).toBe(optimum(space, codes));
    }
  },
);

test.each([
  [sized(4, 6), 5801],
  [sized(4, 7), 11613],
])("Knuth's rule on %j takes its published %i guesses", (size, total) => {
  expect(knuthTotal(size)).toBe(total);
});

test.each([sized(4, 6), sized(6, 3), sized(4, 10, false)])(
  'the codes of %j that fit are those that would have earned the marks',
  (size) => {
    const space = new CodeSpace(size);
    const all = [...space.codes].map((code) => unpack(code, size.pegs));
    expect(new Set(all).size).toBe(size.repeats ? size.colors ** size.pegs : 5040);
    const rows = rowsAgainst(size, 2, 0);
    const fits = (code: string) =>
      rows.every(
        ({ guess, ...marks }) => JSON.stringify(mark(code, guess)) === JSON.stringify(marks),
      );
    expect(space.fitting(rows).map((id) => all[id])).toEqual(all.filter(fits));
  },
);

test('a row lost to the clock rules out no code', () => {
  expect(new CodeSpace(sized(4, 6)).fitting([{ guess: null, blacks: 0, whites: 0 }])).toHaveLength(
    1296,
  );
});
