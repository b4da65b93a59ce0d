import { expect, it } from 'vitest';
import { outline, problemIn, questionsIn } from '../../../test/packs.ts';

it("decodes Open Trivia DB's entities, once", async () => {
  const result = {
    type: 'multiple',
    difficulty: 'medium',
    category: 'Art &amp; maps',
    question: 'Espa&ntilde;a, 30&deg;, d&#039;Or',
    correct_answer: 'Le&oacute;n',
    incorrect_answers: ['&amp;lt;'],
  };
  expect(await questionsIn(JSON.stringify({ response_code: 0, results: [result] }))).toEqual([
    {
      type: 'choice',
      question: "España, 30°, d'Or",
      answers: ['León', '&lt;'],
      correct: 0,
      category: 'Art & maps',
      difficulty: 2,
      explanation: null,
    },
  ]);
});

it.each([
  ['{"response_code":5,"results":[]}', 'pack-error-reply'],
  ['{"response_code":0,"results":[', 'pack-bad-json'],
  ['{"name":"other"}', 'pack-nothing-usable'],
])('refuses %s', async (file, code) => {
  expect((await problemIn(file)).code).toBe(code);
});

it.each([
  ['base64', (text: string) => Buffer.from(text).toString('base64')],
  ['URL escapes', encodeURIComponent],
])("decodes Open Trivia DB's %s", async (_, encode) => {
  const result = {
    type: encode('multiple'),
    question: encode('Is 1+1 π?'),
    correct_answer: encode('Sí'),
    incorrect_answers: [encode('No way')],
  };
  expect(await outline(JSON.stringify({ results: [result] }))).toEqual(['Is 1+1 π? *Sí|No way']);
});

it.each([
  [{ question: 'Q?', options: ['x, y', 'z'], answer: 'z' }],
  [{ pregunta: 'Q?', opciones: { a: 'x, y', b: 'z' }, correcta: 'b' }],
])('reads the record %j', async (record) => {
  expect(await outline(JSON.stringify({ quiz: [record] }))).toEqual(['Q? x, y|*z']);
});

it('does not assume that a program counts from 1', async () => {
  const file = (...keys: number[]) =>
    JSON.stringify(keys.map((answer) => ({ question: 'Q?', options: ['x', 'y', 'z'], answer })));
  expect(await outline(file(1, 0))).toEqual(['Q? x|*y|z', 'Q? *x|y|z']);
  expect(await problemIn(file(1, 2))).toMatchObject({
    code: 'pack-first-number-unknown',
    settledBy: 'key',
  });
});

it.each([
  ['lists by category', { Fish: ['cod'], Birds: ['owl'] }, ['cod (Fish)', 'owl (Birds)']],
  ['rows', [['Q?', 'x', 'y', 'B']], ['Q? x|*y']],
  [
    'options by letter',
    [{ question: 'Q?', answers: { b: 'y', a: 'x' }, correct: 'b' }],
    ['Q? x|*y'],
  ],
  [
    'flagged options in groups',
    [true, false].map((isFirst) => ({
      questions: [
        {
          question: 'Q?',
          options: [
            { text: 'x', isCorrect: isFirst },
            { text: 'y', isCorrect: !isFirst },
          ],
        },
      ],
    })),
    ['Q? *x|y', 'Q? x|*y'],
  ],
  [
    'questions by their texts',
    { 'Q?': 'x', 'R?': { options: ['x', 'y'], answer: 'y' } },
    ['Q? [typed] x', 'R? x|*y'],
  ],
])('reads %s', async (_, value, items) => {
  expect(await outline(JSON.stringify(value))).toEqual(items);
});

it.each([
  {
    text: 'Q?',
    answers: [
      { text: 'x', incorrect: true },
      { text: 'y', correct: true },
    ],
  },
  {
    question: 'Q?',
    tags: ['fish'],
    answers: [
      { answer_id: 7, content: 'x' },
      { answer_id: 8, content: 'y', is_correct: 'true' },
    ],
  },
  {
    question: { text: 'Q?' },
    options: [
      { value: 'x', label: 'A' },
      { value: 'y', label: 'B' },
    ],
    answer: 'B',
  },
  { question: 'Q?', answers: { x: false, y: true } },
  { question: 'Q?', answers: ['x', 'y'], correct_answers: [false, true] },
])('finds the right option of %j, a level down', async (record) => {
  const file = JSON.stringify({ quiz: { title: 'Unit 1', questions: [record] } });
  expect(await outline(file)).toEqual(['Q? x|*y']);
});

it.each([
  [{ options: { correct: ['x', 'y'], incorrect: ['z'] } }, 'Q? [several] *x|*y|z'],
  [{ answer: ['x', 'y'] }, 'Q? [typed] x|y'],
])('reads the lists of %j', async (fields, item) => {
  expect(await outline(JSON.stringify([{ question: 'Q?', ...fields }]))).toEqual([item]);
});

it('does not accept every one of some answers that may be options', async () => {
  expect((await problemIn('[{"question":"Q?","answers":["x","y"]}]')).code).toBe(
    'pack-no-answer-column',
  );
});

it('reads JSON Lines', async () => {
  const file = '{"question":"Q?","answer":"x"}\n{"question":"R?","answer":"y"}\n';
  expect(await outline(file)).toEqual(['Q? [typed] x', 'R? [typed] y']);
});
