import { expect, test } from 'vitest';
import { contentOf, context, optionsOf, play, start } from '../../../../test/games.ts';
import type { Bot } from '../../../kit/bot.ts';
import { DIFFICULTIES, type Difficulty } from '../../../kit/common-options.ts';
import { at, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { seatComputer } from '../../../match/computer.ts';
import { mark, mastermind, type MastermindTypes, type Row } from '../index.ts';
import { randomCode } from '../pegs.ts';
import { marksOf, pack, type Packed, score } from '../score.ts';
import { CodeSpace } from '../search/space.ts';

async function decode(bot: Bot<MastermindTypes>, code: string, options = {}) {
  const match = start(mastermind, { first: 0, code }, { role: 'guesser', rows: 20, ...options });
  while (!match.outcome) play(match, await bot.move(match.view(0)));
  return at(match.view(0).legs, 0).rows;
}

function games(difficulty: Difficulty, count: number, options = {}) {
  const size = optionsOf(mastermind, options);
  return Promise.all(
    range(count).map((seed) => {
      const code = randomCode(size, seededRandom(`code ${seed}`));
      return decode(mastermind.createBot(difficulty, context(seed)), code, options);
    }),
  );
}

/** The guesses that one of the `span` rows before them had ruled out. */
function ruledOut(rows: readonly Row[], span: number) {
  return rows.filter(({ guess }, index) =>
    rows.slice(Math.max(index - span, 0), index).some((earlier) => {
      const { blacks, whites } = mark(guess ?? '', earlier.guess ?? '');
      return blacks !== earlier.blacks || whites !== earlier.whites;
    }),
  );
}

/** Plays the master against every code at once, and gives each code's number of rows. */
async function rowsByCode(options: Record<string, unknown>, seed = 'any') {
  const size = optionsOf(mastermind, options);
  const space = new CodeSpace(size);
  const master = mastermind.createBot('master', context(seed));
  const view = start(mastermind, { first: 0, code: null }, { role: 'guesser', ...options }).view(0);
  const lengths = new Map<string, number>();
  async function explore(codes: Packed[], rows: Row[]) {
    const legs = [{ decoder: 0, code: null, rows, score: null } as const];
    const guess = await master.move({ ...view, legs, setting: false });
    const packed = pack(guess);
    const parts = new Map<number, Packed[]>();
    for (const code of codes) {
      const scored = score(code, packed, size.pegs);
      if (code === packed) lengths.set(guess, rows.length + 1);
      else if (parts.has(scored)) parts.get(scored)?.push(code);
      else parts.set(scored, [code]);
    }
    for (const [scored, part] of parts)
      await explore(part, [...rows, { guess, ...marksOf(scored) }]);
  }
  await explore([...space.codes], []);
  expect(lengths.size).toBe(space.codes.length);
  return lengths;
}

const sum = (lengths: Map<string, number>) => [...lengths.values()].reduce((a, b) => a + b);

test.each([
  [{ pegs: 4, colors: 6 }, 5625],
  [{ pegs: 4, colors: 7 }, 11228],
  [{ pegs: 4, colors: 10, repeats: false }, 26274],
  [{ pegs: 5, colors: 8 }, 178508],
  // No tree is stored for these.
  [{ pegs: 3, colors: 7 }, 1474],
  [{ pegs: 4, colors: 5 }, 2463],
])('master breaks every code of %j in %i rows in all', async (options, total) => {
  expect(sum(await rowsByCode(options))).toBe(total);
});

test('each master has worst codes of its own, and the same total', async () => {
  const masters = await Promise.all(['a', 'b', 'c'].map((seed) => rowsByCode({}, seed)));
  expect(masters.map(sum)).toEqual([5625, 5625, 5625]);
  const alwaysSlow = [...at(masters, 0).keys()].filter((code) =>
    masters.every((lengths) => lengths.get(code) === 6),
  );
  expect(alwaysSlow).toEqual([]);
});

test('a master seated afresh carries on with the same strategy', async () => {
  const seat = { difficulty: 'master', seed: 'resumed', memory: undefined } as const;
  const played = async (afresh: boolean) => {
    const match = start(mastermind, { first: 0, code: '6625' }, { role: 'guesser' });
    let computer = seatComputer(mastermind, seat, contentOf());
    while (!match.outcome) {
      if (afresh) computer = seatComputer(mastermind, seat, contentOf());
      play(match, await computer(match.view(0), match.entries.length));
    }
    return match.entries;
  };
  expect(await played(true)).toEqual(await played(false));
});

test('master takes over a game that began off its tree', async () => {
  const match = start(mastermind, { first: 0, code: '3632' }, { role: 'guesser' });
  play(match, '1111');
  const master = mastermind.createBot('master', context('off'));
  while (!match.outcome) play(match, await master.move(match.view(0)));
  expect(at(match.view(0).legs, 0).score).toBeLessThanOrEqual(6);
});

test("normal's guesses fit all the rows before them", async () => {
  expect((await games('normal', 60)).flatMap((rows) => ruledOut(rows, Infinity))).toEqual([]);
});

test("easy's guesses fit the last two rows, and forget the rest", async () => {
  const played = await games('easy', 60);
  expect(played.flatMap((rows) => ruledOut(rows, 2))).toEqual([]);
  expect(played.flatMap((rows) => ruledOut(rows, Infinity))).not.toEqual([]);
});

test.each([
  { pegs: 3, colors: 2 },
  { pegs: 6, colors: 6, repeats: false },
  { pegs: 4, colors: 10 },
  { pegs: 6, colors: 10, repeats: false },
  { pegs: 6, colors: 10 },
])('master breaks a code of %j within nine rows', async (options) => {
  for (const rows of await games('master', 2, options)) expect(rows.length).toBeLessThanOrEqual(9);
});

test.each(DIFFICULTIES)('%s sets a code that keeps to the options', async (difficulty) => {
  const view = start(mastermind, { first: 0, code: null }, { colors: 4, repeats: false }).view(1);
  const code = await mastermind.createBot(difficulty, context(1)).move(view);
  expect([...code].sort()).toEqual(['1', '2', '3', '4']);
});
