import type { QuizReport } from '@worldcraft/core/quiz';

const notes = { id: 'q', category: '', difficulty: 2, explanation: '' };
const counts = { marked: true, skipped: false };

/** What a spreadsheet would run, change or split if it could. */
export const AWKWARD = [
  ...[
    '=1+1',
    '+34',
    '-5',
    '@x',
    '＝1+1',
    '007',
    '1/2',
    '1e3',
    '3,5',
    '3.5',
    '1.000',
    '50%',
    '10:30',
  ],
  ...['12/10/1492', '2027-03-05', '5 €', '(5)', '1-ene', 'May 5', '5 pm', 'TRUE', 'verdadero'],
  ...[
    '12345678901234567',
    '"Hi"',
    'a, b',
    'a;b',
    "O'Neil",
    '<b>&amp;',
    '🦊 Zoe',
    '_x000D_',
    '_x005F_',
  ],
];

/** One typed question, to which each pupil answered with their own name. */
export function reportOfTyping(texts: readonly string[]): QuizReport {
  const given = texts.map((text) => ({ given: text, right: false, count: 1 }));
  const key = { type: 'typed', question: '=2+2', answers: ['007'], exact: true } as const;
  return {
    players: texts.map((name) => ({
      ...{ name, score: 0, right: 0, percent: 0 },
      answers: [{ given: name, right: false, points: 0 }],
    })),
    questions: [{ ...notes, ...counts, ...key, answered: texts.length, right: 0, given }],
    over: true,
  };
}

const right = (given: string) => ({ given, right: true, points: 1000 });
const wrong = (given: string) => ({ given, right: false, points: 0 });
const row = (given: string, isRight: boolean | null, count = 1) => ({
  given,
  right: isRight,
  count,
});

/** Three pupils, a choice, an order, a poll and a question that was skipped. */
export const LESSON: QuizReport = {
  players: [
    {
      name: 'Zoe',
      score: 2000,
      right: 2,
      percent: 100,
      answers: [right('B'), right('B,A'), null, null],
    },
    {
      name: 'Íñigo',
      score: 0,
      right: 0,
      percent: 0,
      answers: [wrong('A'), null, null, wrong('9')],
    },
    {
      ...{ name: 'ana', score: 1000, right: 1, percent: 50 },
      answers: [wrong('A'), right('B,A'), { given: 'A', right: null, points: 0 }, null],
    },
  ],
  questions: [
    {
      ...{
        ...notes,
        ...counts,
        question: 'Capital of\nPeru?',
        answers: ['Quito', 'Lima'],
        correct: 1,
      },
      ...{ answered: 3, right: 1, given: [row('A', false, 2), row('B', true)] },
    },
    {
      ...{
        ...notes,
        ...counts,
        question: 'Smallest first',
        answers: ['cow', 'ant'],
        correct: [1, 0],
      },
      ...{ type: 'order', answered: 2, right: 2, given: [row('B,A', true, 2)] },
    },
    {
      ...{ ...notes, type: 'poll', question: 'Fun?', answers: ['Lots', 'No'] },
      ...{ marked: false, skipped: false, answered: 1, right: 0, given: [row('A', null)] },
    },
    {
      ...{ ...notes, type: 'number', question: '$2^3$', answers: ['8'], tolerance: 0 },
      ...{ marked: false, skipped: true, answered: 1, right: 0, given: [row('9', false)] },
    },
  ],
  over: true,
};
