import { expect, it } from 'vitest';
import { lines, outline, problemIn } from '../../test/packs.ts';

it('reads both styles of option, with or without a gap between questions', async () => {
  const file = lines(
    'Unit 3',
    '',
    'Peru, then?',
    'A. Lima',
    'B. Quito',
    'ANSWER: A',
    'A. A. Milne',
    'wrote?',
    'A) Emma',
    'B) Pooh',
    '\tanswer: b',
  );
  expect(await outline(file)).toEqual(['Peru, then? *Lima|Quito', 'A. A. Milne wrote? Emma|*Pooh']);
});

it.each([
  ['', 'no-right-answer'],
  ['ANSWER: A, B', 'several-right-answers'],
  ['ANSWER: A) x, B) y', 'several-right-answers'],
  ['ANSWER: A. and B.', 'several-right-answers'],
  ['ANSWER: B) x', 'unknown-right-answer'],
  ['ANSWER: C', 'unknown-right-answer'],
])('skips a question that ends in %j', async (end, code) => {
  const file = lines('Q?', 'A. x', 'B. y', 'ANSWER: B', '', 'R?', 'A. x', 'B. y', end);
  expect(await outline(file)).toEqual(['Q? x|*y', `6: ${code}`]);
});

it.each(['B) y', 'B. Y', 'B. It is not x, a common slip.'])('reads the answer %j', async (key) => {
  expect(await outline(lines('Q?', 'A. x', 'B. y', `ANSWER: ${key}`))).toEqual(['Q? x|*y']);
});

it('names the cause when no question has its answer', async () => {
  expect((await problemIn(lines('Q?', 'A. x', 'B. y'))).params).toEqual({
    cause: { row: 1, code: 'no-right-answer' },
  });
});
