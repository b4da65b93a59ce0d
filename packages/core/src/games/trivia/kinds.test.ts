import { expect, test } from 'vitest';
import { reviewOf } from '../../../test/coach.ts';
import { play, replies, start, steer } from '../../../test/games.ts';
import { trivia } from './index.ts';

const answers = ['Lima', 'Quito', 'Cali'];

const KEYS = {
  choice: { answers, correct: 1 },
  several: { type: 'several', answers, correct: [0, 1] },
  order: { type: 'order', answers, correct: [2, 0, 1] },
  typed: { type: 'typed', answers: ['Bogotá'], exact: false },
  number: { type: 'number', answers: ['-56'], tolerance: 0 },
};

function quiz(keys, options = {}) {
  const filed = { category: '', difficulty: 1, question: '7 × 8?', explanation: '' };
  const questions = keys.map((key, index) => ({ id: `q${index}`, ...filed, ...key }));
  return start(trivia, { questions }, options);
}

const ALL = Object.values(KEYS);

test('every kind can be got right', () => {
  expect(play(quiz(ALL), 'b', 'b a', 'cab', 'bogota', '-56,0').outcome).toEqual(['win']);
});

test('a wrong answer is replied to with the right one, and listed with no dash', () => {
  const match = quiz(ALL, { lives: 0 });
  expect(replies(match, 'A', 'A', 'A,B,C', 'Cali', '56')).toEqual([
    'wrong B',
    'wrong A,B',
    'wrong C,A,B',
    'wrong Bogotá',
    'wrong -56',
  ]);
  expect(trivia.texts.en.misses(match.view(0))).toEqual([
    '7 × 8? Quito',
    '7 × 8? Lima, Quito',
    '7 × 8? Cali, Lima, Quito',
    '7 × 8? Bogotá',
    '7 × 8? -56',
  ]);
});

test.each(Object.entries(KEYS))('the view of a %s holds no key', (type, key) => {
  const view = quiz([key]).view(0);
  expect(view.type).toBe(type);
  expect(JSON.stringify(view)).not.toMatch(/correct|Bogot|56/);
});

test.each([
  [{ lives: 2 }, 'ABB', ['win']],
  [{ lives: 2 }, 'ABA', ['loss']],
  [{ lives: 2 }, 'AA', ['loss']],
  [{ lives: 5 }, 'AAA', ['loss']],
  [{ lives: 0 }, 'AA', undefined],
])('with %j, the answers %s end in %j', (options, moves, outcome) => {
  const { choice } = KEYS;
  expect(play(quiz([choice, choice, choice], options), ...moves).outcome).toEqual(outcome);
});

test.each([
  [{}, 15],
  [{ seconds: 60 }, 60],
  [{ practice: true }, null],
])("with %j, a question's own 15 seconds give a limit of %s", (options, limit) => {
  const view = quiz([{ ...KEYS.choice, seconds: 15 }], options).view(0);
  expect(trivia.game.timeLimit(view)).toBe(limit);
});

test('the fifty-fifty is kept for a choice', () => {
  const { game } = trivia;
  const deal = { questions: [KEYS.several], decoys: [null] };
  expect(game.hint(game.start({ lives: 1 }, deal)).problem.code).toBe('not-a-choice');
});

test.each([
  ['several', 'confirm', undefined],
  ['several', 'confirm down down confirm down confirm', 'A,C'],
  ['several', 'A B A down down down confirm', 'B'],
  ['order', 'C B back A B confirm', 'C,A,B'],
  ['typed', 'confirm', undefined],
])('in a %s, the gestures "%s" answer %s', (type, gestures, move) => {
  expect(steer(trivia.controls, quiz([KEYS[type]]).view(0), gestures).move).toBe(move);
});

test('a question with no closing sign does not run into what the review says of it', async () => {
  const filed = { id: 'q', category: '', difficulty: 1, explanation: '' };
  const questions = [{ ...filed, ...KEYS.typed, question: 'Capital of Colombia' }];
  const { summary } = await reviewOf({ game: 'trivia', deal: { questions }, moves: ['Cali'] });
  expect(summary.en[1]).toBe('Capital of Colombia: You said "Cali". The answer was "Bogotá".');
});
