import { describe, expect, test } from 'vitest';
import { battleship } from '../games/battleship/index.ts';
import { hangman } from '../games/hangman/index.ts';
import { mastermind } from '../games/mastermind/index.ts';
import { ticTacToe } from '../games/tic-tac-toe/index.ts';
import { seededRandom } from '../kit/random.ts';
import { LONGEST_MOVE } from './match-rules.ts';
import { Match } from './match.ts';

function after(...moves: string[]) {
  const match = new Match(ticTacToe, { first: 'me' }, { first: 0 });
  moves.forEach((move, turn) => match.play(turn % 2 === 0 ? 0 : 1, move));
  return match;
}

const refusal = (code: string) => ({ ok: false, problem: { code } });

test('logs a move in notation, however it was typed', () => {
  expect(after(' 5 ').entries).toEqual([{ kind: 'move', seat: 0, move: '5' }]);
});

test.each([
  [0, '1', 'not-your-turn'],
  [1, '5', 'cell-taken'],
  [1, 'banana', 'not-a-cell'],
  [1, '1'.padEnd(LONGEST_MOVE + 1), 'too-long'],
] as const)('a refused move changes nothing (%#)', (seat, text, code) => {
  const match = after('5');
  expect(match.play(seat, text)).toMatchObject(refusal(code));
  expect([match.entries.length, match.toAct]).toEqual([1, [1]]);
});

test('a seat can resign out of turn, and nothing can follow', () => {
  const match = after('5');
  match.enter({ kind: 'resign', seat: 0 });
  expect([match.outcome, match.toAct]).toEqual([['loss', 'win'], []]);
  expect(match.enter({ kind: 'resign', seat: 1 })).toMatchObject(refusal('not-your-turn'));
});

test("an undo takes back the seat's last move and all after it, and stays in the log", () => {
  const match = after('5', '1', '9', '3');
  match.enter({ kind: 'undo', seat: 0 });
  expect(match.view(0)).toEqual(after('5', '1').view(0));
  expect(match.entries).toHaveLength(5);
});

test('an undo needs a move, and a game that allows it', () => {
  expect(after('5').enter({ kind: 'undo', seat: 1 })).toMatchObject(refusal('nothing-to-undo'));
  const entries = [{ kind: 'undo', seat: 0 }] as const;
  const record = { options: {}, deal: { first: 0, code: '1234' }, entries };
  expect(Match.replay(mastermind, record)).toMatchObject(refusal('no-undo'));
});

test('a random fleet is drawn before it is logged', () => {
  const match = new Match(battleship, { first: 'me', touching: true }, { first: 0, fleet: null });
  match.play(0, 'random', seededRandom('fleet'));
  expect(match.entries).toMatchObject([{ move: expect.stringMatching(/^([A-J]\d+[hv] ?){5}$/) }]);
});

describe('replay refuses', () => {
  test.each([
    ['option-choice', { options: { first: 'nobody' } }],
    ['bad-deal', { deal: { first: 2 } }],
    ['not-a-cell', { entries: [{ kind: 'move', seat: 0, move: '0' }] }],
    ['not-your-turn', { entries: [{ kind: 'timeout', seat: 0 }] }],
  ] as const)('%s', (code, change) => {
    const record = { options: {}, deal: { first: 0 }, entries: [], ...change };
    expect(Match.replay(ticTacToe, record)).toMatchObject(refusal(code));
  });
});

test('options that are left out take their defaults', () => {
  const match = new Match(hangman, {}, { language: 'en', word: 'otter', category: null });
  expect(match.view(0).lives).toBe(6);
});
