import { expect, test } from 'vitest';
import { context, mean, play, start, valueOf } from '../../../test/games.ts';
import type { Difficulty } from '../../kit/common-options.ts';
import { at, range } from '../../kit/lists.ts';
import { Random } from '../../kit/random.ts';
import { freeCells } from './board.ts';
import { ticTacToe, type TicTacToeView } from './index.ts';

const { game } = ticTacToe;

/** Every cell that a bot might choose, found by giving it each random value in turn. */
async function choices(difficulty: Difficulty, view: TicTacToeView) {
  const cells = range(9).map((roll) => {
    const random = new Random(() => (roll + 0.5) / 9);
    return ticTacToe.createBot(difficulty, context(0, { random })).move(view);
  });
  return [...new Set(await Promise.all(cells))];
}

test.each([
  ['easy', 'plays any free cell', '1425', [3, 6, 7, 8, 9]],
  ['normal', 'wins rather than blocks', '1425', [3]],
  ['normal', 'blocks when it cannot win', '152', [3]],
  ['normal', 'otherwise plays any free cell', '1', [2, 3, 4, 5, 6, 7, 8, 9]],
  ['master', 'opens in any corner', '', [1, 3, 7, 9]],
  ['master', 'answers a corner in the centre', '1', [5]],
  ['master', 'wins at once rather than by a fork', '1253', [9]],
] as const)('%s %s', async (difficulty, _, moves, cells) => {
  const match = play(start(ticTacToe, { first: 0 }), ...moves);
  expect(await choices(difficulty, match.view(at(match.toAct, 0)))).toEqual(cells);
});

test.each([0, 1] as const)('master never loses when seat %i starts', async (first) => {
  const visited = new Set();
  const results = new Set();
  async function explore(state: unknown) {
    const view = game.view(state, 1);
    if (visited.has(view.board.join())) return;
    visited.add(view.board.join());
    const [seat] = game.toAct(state);
    if (seat === undefined) {
      results.add(game.outcome(state)?.[1]);
      return;
    }
    const cells = seat === 1 ? await choices('master', view) : freeCells(view.board);
    for (const cell of cells) await explore(valueOf(game.apply(state, seat, cell)));
  }

  await explore(game.start({ first: 'random' }, { first }));
  expect(results).toEqual(new Set(['win', 'draw']));
});

test.each([
  [1, 191 / 192],
  [0, 866 / 945],
] as const)(
  'master beats a random player as often as can be when seat %i starts',
  async (first, rate) => {
    async function chance(state: unknown): Promise<number> {
      const [seat] = game.toAct(state);
      if (seat === undefined) return Number(game.outcome(state)?.[1] === 'win');
      const view = game.view(state, 1);
      const cells = seat === 1 ? await choices('master', view) : freeCells(view.board);
      return mean(
        await Promise.all(cells.map((cell) => chance(valueOf(game.apply(state, seat, cell))))),
      );
    }

    expect(await chance(game.start({ first: 'random' }, { first }))).toBeCloseTo(rate, 12);
  },
);
