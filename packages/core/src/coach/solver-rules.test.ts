import { describe, expect, test } from 'vitest';
import { solved, suspects } from '../../test/coach.ts';
import { contentOf, valueOf } from '../../test/games.ts';
import type { GameId } from '../catalogue.ts';
import { type Options, readOptions } from '../kit/options.ts';
import { solverRules } from './index.ts';
import type { TypedRow } from './solver-rules.ts';

/** The row that is read, or else the reason, in English. */
async function read(game: GameId, typed: TypedRow, rows: string[] = [], given: Options = {}) {
  const rules = await solverRules(game);
  const options = valueOf(readOptions(rules.options, given));
  const row = rules.readRow(typed, rows, { options, language: 'en', content: contentOf() });
  return row.ok ? row.value : row.problem.params.reason.en;
}

describe('hangman, with E advised', () => {
  const answer = (reply: string, rows = ['4']) => read('hangman', { reply, advised: 'e' }, rows);

  test.each(['no', 'e=no', 'e no', 'Nada', 'no está', 'No, no está.', "it's not there", 'nope'])(
    '"%s" is a miss',
    async (reply) => {
      const { view } = valueOf(await solved('hangman', ['4', await answer(reply)]));
      expect(view).toMatchObject({ pattern: '____', guesses: [{ text: 'e', right: false }] });
    },
  );

  test.each(['yes', 'sí', 'está'])('"%s" is asked where', async (reply) => {
    expect(await answer(reply, ['3'])).toMatch(/^So E is in the word\. Where\?/);
  });

  test.each(['what', 'maybe'])('"%s" is not taken for the word', async (reply) => {
    expect(await answer(reply)).toMatch(/^Give the word's length/);
  });

  test('a word that is also an answer is the word where it fills the gaps', async () => {
    expect(valueOf(await solved('hangman', ['y_s', 'e=yes'])).best).toBeNull();
    expect(valueOf(await solved('hangman', ['n_d_', 'a=nada'])).best).toBeNull();
  });

  test("a pattern that shows another letter is that letter's row", async () => {
    expect(await answer('_a_a')).toBe('a=_a_a');
    expect(await answer('_e_a')).toBe('e=_e_a');
    expect(await answer('_a_a', ['_a_a'])).toBe('e=_a_a');
    expect(await answer('a _a_a')).toBe('a _a_a');
    expect(await read('hangman', { move: 'o', reply: '_a_a', advised: 'e' }, ['4'])).toBe('o=_a_a');
  });
});

test.each(['no', 'no está', 'No hay.', 'sí, está', 'not there'])(
  'in hangman with no letter advised, "%s" is asked for its letter',
  async (reply) => {
    expect(await read('hangman', { reply }, ['4'])).toMatch(/^Which letter/);
  },
);

test.each([
  ['1122=1,0', { repeats: false }, 'may not repeat'],
  ['1122=1,0', { pegs: 5 }, 'has 5 pegs'],
  ['1177=1,0', {}, 'from 1 to 6'],
  ['1122=3,2', {}, '4 marks at most'],
])('Mastermind says which rule %s breaks with %j', async (reply, options, rule) => {
  expect(await read('mastermind', { reply, advised: '1234' }, [], options)).toContain(rule);
});

test.each([{}, { repeats: false }, { pegs: 3, colors: 3 }, { pegs: 6, colors: 6, repeats: false }])(
  "Mastermind's example is a row that %j allows",
  async (options) => {
    const example =
      /\d+=1,0/.exec(await read('mastermind', { reply: '?' }, [], options))?.[0] ?? '';
    expect(await read('mastermind', { reply: example }, [], options)).toBe(example);
  },
);

test.each([
  ['E5=miss A1=miss E6=hit E7=sunk-submarine', [1, 4]],
  ['A5=hit A1=miss E6=hit E7=sunk-submarine', [1, 4]],
  ['E5=hit E6=sunk-patrol E7=sunk-submarine', [2, 3]],
])('battleship blames every row of %s that may be the slip', async (rows, expected) => {
  expect(await suspects('battleship', rows.split(' '))).toEqual(expected);
});
