import { findQuestionFault, MAX_TEXT } from '@worldcraft/core/questions';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { outline, packIn, problemIn } from '../../test/packs.ts';
import { workbook } from '../../test/workbooks.ts';
import {
  COLUMN_ROLES,
  explainPackNotice,
  explainPackProblem,
  KEY_STYLES,
  type PackChoices,
  MAX_PACK_BYTES,
  readPack,
} from './index.ts';
import { MAX_ITEMS } from './types.ts';

const HEADER = 'Question,A,B,Correct\n';

it.each<[string, string | Uint8Array]>([
  ['pack-empty', ' \n'],
  ['pack-not-text', strToU8('%PDF-1.7\nstream\nendstream')],
  ['pack-old-excel', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
  ['pack-no-items-yet', HEADER],
  ['pack-no-items-yet', 'Palabra;Categoría'],
  ['pack-bad-xml', '<quiz><question type="essay">'],
  ['pack-bad-json', '// Mine\n{"question": "Q?",'],
  ['pack-too-many', 'Q?\nA. x\nB. y\nANSWER: A\n'.repeat(MAX_ITEMS + 1)],
  ['pack-too-many', 'Q?{T}\n\n'.repeat(MAX_ITEMS + 1)],
  ['pack-text-too-long', 'a,'.repeat(1_000_000)],
  ['pack-too-big', new Uint8Array(MAX_PACK_BYTES + 1)],
  ['pack-too-many', HEADER + 'Q?,x,y,A\n'.repeat(MAX_ITEMS + 1)],
  ['pack-text-too-long', `${HEADER}${'x'.repeat(MAX_TEXT + 1)},x,y,A`],
])('refuses a file as %s', async (code, file) => {
  expect((await problemIn(file)).code).toBe(code);
});

it('reads a file that is at the limits', async () => {
  const file = `${HEADER}${'😀'.repeat(MAX_TEXT)},x,y,A\n${'Q?,x,y,A\n'.repeat(MAX_ITEMS - 1)}`;
  expect((await packIn(file)).items.length).toBe(MAX_ITEMS);
});

it('gives the commonest cause and a model row when nothing is usable', async () => {
  const problem = await problemIn(`${HEADER}Q?,x,x,A\nR?,x,y,\nS?,x,y,`);
  expect(explainPackProblem(problem, 'en')).toMatch(/Row 3: It does not say.*A model row/);
  expect(explainPackProblem(problem, 'es')).toMatch(/Fila 3: No dice.*Una fila modelo/);
});

it('skips the rows that an old Mac wrote, and no others', async () => {
  const bytes = (text: string) => Uint8Array.from(text, (sign) => sign.charCodeAt(0));
  expect(await outline(bytes(`${HEADER}Q?,ÀSIA,y,A`))).toEqual(['Q? *ÀSIA|y']);
  expect(await outline(bytes(`${HEADER}WhatÕs it?,x,y,A\nEspa\x96a?,x,y,A\nQ?,x,y,A`))).toEqual([
    'Q? *x|y',
    '2: damaged-text',
    '3: damaged-text',
  ]);
  expect((await problemIn(bytes('ara¤a'))).params).toEqual({
    cause: { row: 1, code: 'damaged-text' },
  });
});

it('finds the encoding of a file whose only accent comes late', async () => {
  const text = `${HEADER}${'Question?,x,y,A\n'.repeat(20_000)}Ñu?,x,y,A`;
  for (const encoding of ['utf8', 'latin1'] as const)
    expect((await outline(Buffer.from(text, encoding))).at(-1)).toBe('Ñu? *x|y');
});

it('gives what it could read of a skipped row', async () => {
  const { skipped } = await packIn(`${HEADER}Q?,x,y,A\nR?,x,y,\nS?,01-feb,y,B`);
  expect(skipped).toMatchObject([
    { row: 3, draft: { type: 'choice', question: 'R?', answers: ['x', 'y'], correct: -1 } },
    { row: 4, draft: { answers: ['01-feb', 'y'], correct: 1 } },
  ]);
});

it('keeps the options in order when asked', async () => {
  expect((await packIn(`${HEADER}Q?,x,y,A`, { keepOrder: true })).items).toMatchObject([
    { keepOrder: true },
  ]);
});

describe('any file is read or explained on one line', () => {
  const check = async (file: string | Uint8Array, choices?: PackChoices): Promise<void> => {
    const reading = await readPack(file, choices);
    // That code is what a thrown error becomes.
    expect(reading).not.toMatchObject({ problem: { code: 'pack-unreadable' } });
    for (const problem of reading.ok ? reading.value.skipped : [reading.problem])
      expect(explainPackProblem(problem, 'es')).toMatch(/^\P{Cc}+$/u);
    if (!reading.ok) return;
    for (const notice of reading.value.notices)
      expect(explainPackNotice(notice, 'en')).toMatch(/^\P{Cc}+$/u);
    if (reading.value.kind === 'questions')
      expect(reading.value.items.flatMap((item) => findQuestionFault(item) ?? [])).toEqual([]);
  };
  const choices = fc.record(
    {
      as: fc.constantFrom('questions', 'words'),
      header: fc.nat(3),
      columns: fc.array(fc.constantFrom(...COLUMN_ROLES)),
      separator: fc.constantFrom('', '|', ' '),
      key: fc.constantFrom(...KEY_STYLES),
    },
    { requiredKeys: [] },
  );
  const pieces = fc.constantFrom(
    ...Array.from(',;\t\n\r"{}[]=~#\\ AB12ñ\0'),
    ...[HEADER, 'sep=', '::', 'A. ', '\nB. ', '\nANSWER: ', '{"results":', 'word', '%50%'],
    ...['<quiz>', '</quiz>', '<question type="numerical">', '[html]', '|--|--|', '?', '*'],
  );
  const book = workbook([['Q?', 'x', 'y', 'A']]);

  it.each<[string, fc.Arbitrary<string | Uint8Array>]>([
    ['bytes', fc.uint8Array()],
    ['pieces of every format', fc.string({ unit: pieces, maxLength: 60, size: 'max' })],
    ['JSON', fc.jsonValue().map((items) => JSON.stringify({ kind: 'questions', items }))],
    ['a damaged workbook', fc.nat(book.length - 1).map((at) => book.with(at, 1))],
  ])('%s', async (_, files) => {
    await fc.assert(fc.asyncProperty(files, fc.oneof(fc.constant({}), choices), check), {
      seed: 1,
      numRuns: 300,
    });
  });

  // A pattern that backtracks would take minutes over these, and so run into the timeout.
  it.each([
    ['', '\r'],
    ['', ':'],
    ['a', '\u0301\u0323'],
    ['', ',"'],
    ['Q?\nA. x\nB. y\nANSWER: a', ' y'],
    ['Q?{=x ~y}', '{ '],
    ['Q?{=x ~y}', '::'],
    ['Q?\nA. x', ' '],
    ['Q?\nA. x\nB. ', 'y*'],
    [`${HEADER}Q?,x,y,`, 'a '],
    ['', '? '],
    ['', ', "a "b" '],
    ['Q?\nA. x\nB. y\n', '<summary>'],
    ['Q?\nA. ', 'a) '],
    ['', '\u001b]'],
  ])('%j and a long run of %j', async (start, run) => {
    // A line over the limit is refused unread, so these are just under it.
    const line = `${start}${run.repeat(99_000 / run.length)}!\n`;
    await check(line.repeat(10));
  });
});
