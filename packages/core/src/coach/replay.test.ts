import { expect, test } from 'vitest';
import { recordOf, reviewOf } from '../../test/coach.ts';
import { loadGame } from '../catalogue.ts';
import { isSlip, replayOf } from './index.ts';

test("a replay dwells on the seat's own move that ends a leg, and on no other", async () => {
  const record = await recordOf({
    game: 'mastermind',
    options: { role: 'guesser' },
    deal: { first: 0, code: '1234' },
    moves: ['1122', '1234'],
  });
  const module = await loadGame('mastermind');
  const pausesOf = (seat: 0 | 1) => replayOf(module, record, seat)?.map(({ paused }) => paused);
  expect(pausesOf(0)).toEqual([false, false, true]);
  expect(pausesOf(1)).toEqual([false, false, false]);
});

test('a move that throws the game away is a slip, and a sound one is not', async () => {
  // With O on 1 and 7, X fails to block at 4.
  const moves = ['5', '1', '9', '7', '2', '4'];
  const { verdicts } = await reviewOf({ game: 'tic-tac-toe', deal: { first: 0 }, moves });
  expect(verdicts.filter(isSlip).map(({ move }) => move)).toEqual(['2']);
});
