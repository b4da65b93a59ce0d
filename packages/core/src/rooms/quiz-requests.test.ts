import { expect, test } from 'vitest';
import { QUESTIONS } from '../../test/quiz.ts';
import { readRequest } from './requests.ts';

const CHOICE = { question: 'Capital of Peru?', answers: ['Quito', 'Lima'], correct: 1 };

function create(fields: object) {
  const request = { protocol: 1, id: 'a-long-secret', kind: 'quiz', language: 'es' };
  return readRequest('create', { ...request, questions: [CHOICE], ...fields });
}

test('a quiz takes every kind of item, with or without its notes', () => {
  expect(create({ questions: QUESTIONS })).toMatchObject({ value: { questions: QUESTIONS } });
  const bare = [
    { ...CHOICE, id: 'geo-1', seconds: null },
    { type: 'typed', question: '', answers: ['búho'], spoken: 'es' },
    { type: 'number', question: '7 × 8', answers: ['56'] },
  ];
  expect(create({ questions: bare, options: { seconds: null, due: null } }).ok).toBe(true);
});

test.each([
  [{ questions: [] }, 'questions'],
  [{ questions: Array(201).fill(CHOICE) }, 'questions'],
  [{ questions: [CHOICE, { ...CHOICE, correct: 2 }] }, 'questions.1'],
  [{ questions: [{ ...CHOICE, question: ' ' }] }, 'questions.0'],
  [{ questions: [{ ...CHOICE, spoken: 'es' }] }, 'questions.0'],
  [{ questions: [{ type: 'number', question: 'Pi?', answers: ['three'] }] }, 'questions.0'],
  [{ questions: [{ ...CHOICE, type: 'essay' }] }, 'questions.0.type'],
  [{ options: { seconds: -1 } }, 'options.seconds'],
  [{ options: { due: '2027-03-05T10:00' } }, 'options.due'],
  [{ options: { seed: 'mine' } }, 'options.seed'],
  [{ seed: 'mine' }, 'seed'],
])('a faulty quiz is refused by its field: %#', (fields, field) => {
  expect(create(fields)).toMatchObject({ problem: { code: 'invalid', params: { field } } });
});

test.each(['timeout', 'outage', 'enrol', 'enter', 'take-seat'])('no client can send %s', (kind) => {
  const action = { kind, seat: 1, move: 'A', key: 'k', name: 'Ana' };
  expect(readRequest('act', { id: 'x', action }).ok).toBe(false);
});
