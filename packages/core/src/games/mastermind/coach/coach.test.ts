import { describe, expect, test } from 'vitest';
import { reviewOf, solved, suspects, suspectsBy } from '../../../../test/coach.ts';
import { contentOf, mean, play, start, valueOf } from '../../../../test/games.ts';
import { hintFor } from '../../../coach/index.ts';
import { sum } from '../../../kit/figures.ts';
import { at, range } from '../../../kit/lists.ts';
import { seededRandom } from '../../../kit/random.ts';
import { masterGuess } from '../bots/master.ts';
import { mastermind } from '../index.ts';
import { randomCode } from '../pegs.ts';
import type { Size } from '../types.ts';
import { keepsToBook } from './book.ts';

const CLASSIC = { pegs: 4, colors: 6, repeats: true };
const SMALL = [
  { pegs: 3, colors: 3, repeats: true },
  { pegs: 4, colors: 2, repeats: true },
  { pegs: 3, colors: 4, repeats: false },
];

// The oracle shares no code with the game.
function allCodes({ pegs, colors, repeats }: Size): string[] {
  const codes = range(pegs).reduce(
    (starts) => starts.flatMap((start) => range(colors).map((color) => start + (color + 1))),
    [''],
  );
  return codes.filter((code) => repeats || new Set(code).size === pegs);
}

function marks(code: string, guess: string): string {
  const blacks = [...code].filter((peg, hole) => peg === guess[hole]).length;
  const count = (pegs: string, color: string) => pegs.split(color).length - 1;
  const common = sum([...new Set(code)].map((c) => Math.min(count(code, c), count(guess, c))));
  return `${blacks},${common - blacks}`;
}

function fitting(codes: readonly string[], secret: string, guesses: readonly string[]) {
  return codes.filter((code) => guesses.every((each) => marks(code, each) === marks(secret, each)));
}

/** The fewest guesses in all that break each of some codes after a given first one, by trying all. */
function totals(all: readonly string[]) {
  const known = new Map<string, number>();
  function least(codes: readonly string[]): number {
    const found = known.get(codes.join()) ?? Math.min(...all.map((guess) => after(codes, guess)));
    known.set(codes.join(), found);
    return found;
  }
  function after(codes: readonly string[], guess: string): number {
    const others = codes.filter((code) => code !== guess);
    const parts = [...new Set(others.map((code) => marks(code, guess)))].map((reply) =>
      others.filter((code) => marks(code, guess) === reply),
    );
    return parts[0]?.length === codes.length ? Infinity : codes.length + sum(parts.map(least));
  }
  return { least, after };
}

function review(code: string, moves: readonly (string | null)[], options: object = {}) {
  const deal = { first: 0, code };
  return reviewOf({ game: 'mastermind', deal, options: { role: 'guesser', ...options }, moves });
}

function hint(code: string, guesses: readonly string[]) {
  const match = play(start(mastermind, { first: 0, code }, { role: 'guesser' }), ...guesses);
  return hintFor('mastermind', match.view(0), contentOf());
}

/** A secret, and up to so many different wrong guesses at it. */
function drawn(size: Size, seed: number, count: number) {
  const [secret = '', ...others] = seededRandom(`game ${seed}`).shuffle(allCodes(size));
  return { secret, guesses: others.slice(0, count) };
}

describe('a hint', () => {
  test('counts the codes that fit, and says when its guess is not one of them', async () => {
    for (const seed of range(40)) {
      const { secret, guesses } = drawn(CLASSIC, seed, seed % 4);
      const codes = fitting(allCodes(CLASSIC), secret, guesses);
      const { facts, say } = await hint(secret, guesses);
      expect(facts.remaining).toBe(codes.length);
      expect(say('en').join().includes('cannot be')).toBe(!codes.includes(String(facts.best)));
    }
  });

  test('names the first row that a draft contradicts, however its holes are filled', async () => {
    const all = allCodes(CLASSIC);
    for (const seed of range(60)) {
      const { secret, guesses } = drawn(CLASSIC, seed, 4);
      const holes = [...at(guesses.splice(3), 0)].map((peg, hole) =>
        hole < seed % 3 ? null : peg,
      );
      const filled = all.filter((code) => holes.every((peg, hole) => !peg || peg === code[hole]));
      const row = 1 + guesses.findIndex((guess) => fitting(filled, secret, [guess]).length === 0);
      const said = (await hint(secret, guesses)).say('en', { holes }).join();
      expect(Number(/contradicts row (\d)/.exec(said)?.[1] ?? 0)).toBe(row);
    }
  });
});

describe('a review', () => {
  test.each([CLASSIC, ...SMALL])('has the counts and the luck of each row at %j', async (size) => {
    for (const seed of range(6)) {
      const { secret, guesses } = drawn(size, seed, 3);
      const moves = [...guesses, secret];
      const { verdicts } = await review(secret, moves, size);
      for (const [row, guess] of moves.entries()) {
        const codes = fitting(allCodes(size), secret, moves.slice(0, row));
        const counts: Record<string, number> = {};
        const alike = (code: string) => counts[marks(code, guess)] ?? 0;
        for (const code of codes) counts[marks(code, guess)] = alike(code) + 1;
        const left = (code: string) => (code === guess ? 0 : alike(code));
        const luck = mean(codes.map((code) => (Math.sign(left(code) - left(secret)) + 1) / 2));
        expect(at(verdicts, row).facts).toMatchObject({
          before: codes.length,
          after: alike(secret),
          expected: expect.closeTo(mean(codes.map(alike)), 3),
          luck: expect.closeTo(luck, 3),
        });
      }
    }
  });

  test.each(SMALL)('has the exact rows lost after the first at %j', async (size) => {
    const { least, after } = totals(allCodes(size));
    for (const seed of range(40)) {
      const { secret, guesses } = drawn(size, seed, 3);
      const { verdicts } = await review(secret, guesses, size);
      for (const row of [1, 2]) {
        const codes = fitting(allCodes(size), secret, guesses.slice(0, row));
        const { best, rowsLost } = at(verdicts, row).facts;
        const lost = (after(codes, at(guesses, row)) - least(codes)) / codes.length;
        expect(after(codes, String(best))).toBe(least(codes));
        expect(rowsLost).toBeCloseTo(Math.min(lost, 1), 3);
      }
    }
  });

  test('gives the same verdicts for any two codes that give the same marks', async () => {
    const guesses = ['1122', '3344'];
    const [one = '', ...others] = fitting(allCodes(CLASSIC), '1356', guesses).slice(0, 6);
    expect(others).toHaveLength(5);
    for (const other of others) {
      expect(await review(other, guesses)).toEqual(await review(one, guesses));
      expect((await hint(other, guesses)).facts).toEqual((await hint(one, guesses)).facts);
    }
  });

  test('rates a guess the same whether its marks were lucky or not', async () => {
    const reviews = await Promise.all(['1111', '2345'].map((code) => review(code, ['1111'])));
    const [lucky, unlucky] = reviews.map(({ verdicts }) => at(verdicts, 0));
    expect(lucky?.quality).toBe(unlucky?.quality);
    expect(lucky?.facts.luck).toBeGreaterThan(0.99);
    expect(unlucky?.facts.luck).toBeLessThan(0.3);
  });

  test('quotes as luck only the marks that are strictly worse or better', async () => {
    // 625 of the 1,296 codes have no 1, and every other one leaves fewer.
    const { verdicts } = await review('2345', ['1111']);
    expect(at(verdicts, 0).text.en).toContain('Unlucky marks: 52% of the time they tell you more.');
  });

  test('gives nothing for a row that ran out of time, or that could tell nothing', async () => {
    const { verdicts } = await review('6543', ['1111', null, '1122', '1212'], { seconds: 30 });
    expect([1, 3].map((row) => at(verdicts, row).quality)).toEqual([0, 0]);
    expect(at(verdicts, 1).move).toBeNull();
  });

  test.each([CLASSIC, { pegs: 4, colors: 10, repeats: false }])(
    'gives the master 100 in any disguise at %j',
    async (size) => {
      for (const seed of range(100).map(String)) {
        const code = randomCode(size, seededRandom(seed));
        const match = start(mastermind, { first: 0, code }, { role: 'guesser', ...size });
        const moves: string[] = [];
        while (!match.outcome) {
          moves.push(await masterGuess(size, at(match.view(0).legs, 0).rows, seed));
          play(match, at(moves, -1));
        }
        expect((await review(code, moves, size)).accuracy).toBe(100);
      }
    },
  );

  test('takes only a guess of the same shape for the stored one', async () => {
    const openings = ['1123', '6465', '1122', '1234', '1112'];
    const kept = openings.map((guess) => keepsToBook(CLASSIC, [{ guess, blacks: 0, whites: 0 }]));
    expect(await Promise.all(kept)).toEqual([true, true, false, false, false]);
  });
});

describe('the solver', () => {
  test.each([
    '1122=1,0',
    ' 1122 = 1 0 ',
    '1122 10',
    'red red green green=1,0',
    'Rojo,rojo,verde,verde=1/0',
  ])('reads %j', async (clue) => {
    expect(valueOf(await solved('mastermind', [clue])).facts.remaining).toBe(256);
  });

  test.each(['1122', '1127=1,0', '112=1,0', '1122=3,2', '=1,0'])('refuses %j', async (clue) => {
    expect(await solved('mastermind', ['1122=1,0', clue])).toMatchObject({
      problem: { code: 'not-a-clue', params: { row: 2 } },
    });
  });

  test.each(SMALL)('names just the rows whose removal mends a slip at %j', async (options) => {
    const all = allCodes(options);
    const agree = (clues: readonly string[]) =>
      all.some((code) => clues.every((c) => c.endsWith(marks(code, c.slice(0, options.pegs)))));
    for (const seed of range(60)) {
      const { secret, guesses } = drawn(options, seed, 5);
      const wrong = guesses.pop() ?? '';
      const clues = guesses.map((g, row) => `${g}=${marks(row < seed % 3 ? wrong : secret, g)}`);
      expect(await suspects('mastermind', clues, { options })).toEqual(suspectsBy(clues, agree));
    }
  });

  test('has no more advice once the code is broken', async () => {
    expect(valueOf(await solved('mastermind', ['1122=1,1', '1234=4,0']))).toMatchObject({
      best: null,
      text: { en: ['The code is 1234.'] },
    });
  });
});
