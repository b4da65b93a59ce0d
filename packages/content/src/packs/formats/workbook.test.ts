import { utils, write } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { outline, problemIn, questionsIn } from '../../../test/packs.ts';
import { type Cell, type Sheet, workbook } from '../../../test/workbooks.ts';
import { MAX_PACK_BYTES } from '../types.ts';

const HEADER = ['Question', 'A', 'B', 'Correct'];
const QUIZ: Sheet = [HEADER, ['Q?', 'x', 'y', 'A'], ['R?', 'x', 'y', 'B']];

it("reads Kahoot's template, and counts rows as the sheet does", async () => {
  const answers = [1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`);
  const file = workbook([
    [],
    [null, 'Quiz template'],
    [null, 'Add questions, and at least two answers.'],
    [],
    [],
    [],
    [],
    [
      null,
      'Question - max 120 characters',
      ...answers,
      'Time limit (sec) – 5, 10, 20',
      'Correct answer(s) - choose at least one',
    ],
    [1, 'Q?', 3, 1, 2, 4, 20, 2],
    [2, 'R?', 'x', 'y', null, null, 20, '1,2'],
    [3, 'S?', 1.2, 5, null, null, 20, 1.2],
    [4],
  ]);
  expect(await outline(file)).toEqual([
    'Q? 3|*1|2|4',
    'R? [several] *x|*y',
    'S? [several] *1.2|*5',
  ]);
});

it("reads Quizizz's template", async () => {
  const options = [1, 2, 3, 4, 5].map((n) => `Option ${n}`);
  const file = workbook([
    [
      'Question Text',
      'Question Type',
      ...options,
      'Correct Answer',
      'Time in seconds',
      'Image Link',
      'Answer explanation',
    ],
    [
      'Text of the question\n(required)',
      'Question Type',
      ...options.map(() => 'Text (optional)'),
      'The correct option (1-5)',
    ],
    ['Q?', 'Multiple Choice', 3, 1, 2, 4, null, 2, 30, null, 'Because'],
    ['R?', 'Open-Ended'],
  ]);
  expect(await outline(file)).toEqual(['Q? 3|*1|2|4', '4: unsupported-type']);
  expect(await questionsIn(file)).toMatchObject([{ explanation: 'Because' }]);
});

it.each<[Cell, string]>([
  ['007', '007'],
  ['1/2', '1/2'],
  ['3,5', '3,5'],
  [1914, '1914'],
  [0, '0'],
  [0.1 + 0.2, '0.3'],
  [true, 'True'],
  [{ value: 7, format: '000' }, '007'],
  [{ value: 0.5, format: 9 }, '50%'],
  [{ value: 0.5, format: 12 }, '1/2'],
  [{ value: 5, format: '0" < km"' }, '5 < km'],
  [{ type: 'n', xml: '<f>1+1</f><v>2</v>' }, '2'],
  [{ type: 'inlineStr', xml: '<is><t>inline</t></is>' }, 'inline'],
])('shows the cell %j as %j', async (cell, text) => {
  expect(await outline(workbook([HEADER, ['Q?', cell, 'y', 'A']]))).toEqual([`Q? *${text}|y`]);
});

it.each<[Cell, string]>([
  [{ value: 45_000, format: 16 }, 'date-cell'],
  [{ value: 45_000, format: 'd/m' }, 'date-cell'],
  [{ value: 0.5, format: 20 }, 'date-cell'],
  [{ type: 'e', xml: '<f>1/0</f><v>#DIV/0!</v>' }, 'error-cell'],
  [{ type: 'n', xml: '<f>SUM(A1)</f><v></v>' }, 'error-cell'],
])('skips a row with the cell %j', async (cell, code) => {
  expect(await outline(workbook([...QUIZ, ['S?', cell, 'y', 'B']]))).toContain(`4: ${code}`);
});

it('passes over empty sheets and instructions with an example', async () => {
  const file = workbook(
    [],
    [['Fill in the next sheet'], HEADER, ['Like so?', 'x', 'y', 'A']],
    QUIZ,
  );
  expect(await outline(file)).toEqual(['Q? *x|y', 'R? x|*y']);
});

it("reads Socrative's template, whose keys have no heading", async () => {
  const file = workbook([
    ['1. Quiz Name:', 'Rivers'],
    [
      '2. Question Type:',
      '3. Question:',
      'Answer A:',
      'Answer B:',
      'Answer C:',
      null,
      null,
      '6. Explanation (Optional):',
    ],
    ['Multiple choice', 'Q?', 'x', 'y', 'z', 'B'],
    ['Multiple choice', 'R?', 'x', 'y', 'z', 'A', 'C'],
    ['Open-ended', 'S?', 'Nile'],
  ]);
  expect(await outline(file)).toEqual(['Q? x|*y|z', 'R? [several] *x|y|*z', 'S? [typed] Nile']);
});

it("shows numbers in the user's language where the sheet has none", async () => {
  const file = workbook([['7/2?', 3.5, 4, 'A']]);
  expect(await outline(file, { language: 'es' })).toEqual(['7/2? *3,5|4']);
  expect(await outline(file, { language: 'en' })).toEqual(['7/2? *3.5|4']);
});

it('does not take the thousands of a numeric answer for decimals', async () => {
  const file = workbook([
    ['Pregunta', 'Tipo', 'Respuesta'],
    ['¿Metros?', 'número', { value: 1000, format: 3 }],
  ]);
  expect(await outline(file)).toEqual(['¿Metros? [number ±0] 1000']);
});

it('asks which sheet, if several have questions', async () => {
  const file = workbook(QUIZ, [HEADER, ['S?', 'x', 'y', 'A'], ['T?', 'x', 'y', 'A']]);
  expect(await problemIn(file)).toMatchObject({
    code: 'pack-several-sheets',
    settledBy: 'sheet',
    layout: { sheets: ['Sheet1', 'Sheet2'] },
  });
  for (const sheet of ['sheet2', '2'])
    expect(await outline(file, { sheet })).toEqual(['S? *x|y', 'T? *x|y']);
  expect((await problemIn(file, { sheet: 'Other' })).code).toBe('pack-unknown-sheet');
});

it('refuses a zip that is cut short or holds no workbook', async () => {
  expect((await problemIn(workbook(QUIZ).slice(0, 300))).code).toBe('pack-bad-workbook');
  expect((await problemIn(zipSync({ 'a.txt': new Uint8Array(3) }))).code).toBe('pack-not-workbook');
});

it('refuses a workbook whose one text is shared past the limit', async () => {
  const shared = { type: 's', xml: '<v>0</v>' };
  const file = workbook([['x'.repeat(100_000)], ...Array.from({ length: 300 }, () => [shared])]);
  expect((await problemIn(file)).code).toBe('pack-too-big');
});

it('reads an option in each row, with a star on the right one', async () => {
  const file = workbook([
    [1, 'Q?'],
    ['a', 'x'],
    ['b', '*y'],
    [2, 'R?'],
    ['a', '*x'],
    ['b', 'y'],
  ]);
  expect(await outline(file)).toEqual(['Q? x|*y', 'R? *x|y']);
});

it('reads an old xls', async () => {
  const book = utils.book_new(utils.aoa_to_sheet(QUIZ.map((cells) => [...cells])));
  const file = new Uint8Array(write(book, { type: 'array', bookType: 'xls' }));
  expect(await outline(file)).toEqual(['Q? *x|y', 'R? x|*y']);
});

it('refuses a workbook that unpacks past the limit', async () => {
  const file = zipSync({ 'xl/a.xml': new Uint8Array(MAX_PACK_BYTES + 1) }, { level: 1 });
  expect((await problemIn(file)).code).toBe('pack-too-big');
});
