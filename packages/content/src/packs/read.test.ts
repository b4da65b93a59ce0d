import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { packIn, problemIn } from '../../test/packs.ts';
import { workbook } from '../../test/workbooks.ts';
import { explainPackProblem, MAX_PACK_BYTES, readPack } from './index.ts';
import { MAX_ITEMS, MAX_TEXT } from './types.ts';

const HEADER = 'Question,A,B,Correct\n';

it.each<[string, string | Uint8Array]>([
  ['pack-empty', ' \n'],
  ['pack-not-text', strToU8('%PDF-1.7\nstream\nendstream')],
  ['pack-old-excel', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
  ['pack-encoding', Uint8Array.from('ara\u00a4a', (sign) => sign.charCodeAt(0))],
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

describe('any file is read or explained on one line', () => {
  const check = async (file: string | Uint8Array): Promise<void> => {
    const reading = await readPack(file);
    // That code is what a thrown error becomes.
    expect(reading).not.toMatchObject({ problem: { code: 'pack-unreadable' } });
    for (const problem of reading.ok ? reading.value.skipped : [reading.problem])
      expect(explainPackProblem(problem, 'es')).toMatch(/^\P{Cc}+$/u);
  };
  const pieces = fc.constantFrom(
    ...Array.from(',;\t\n\r"{}[]=~#\\ AB12ñ\0'),
    ...[HEADER, 'sep=', '::', 'A. ', '\nB. ', '\nANSWER: ', '{"results":', 'word', '%50%'],
  );
  const book = workbook([['Q?', 'x', 'y', 'A']]);

  it.each<[string, fc.Arbitrary<string | Uint8Array>]>([
    ['bytes', fc.uint8Array()],
    ['pieces of every format', fc.string({ unit: pieces, maxLength: 60, size: 'max' })],
    ['JSON', fc.jsonValue().map((items) => JSON.stringify({ kind: 'questions', items }))],
    ['a damaged workbook', fc.nat(book.length - 1).map((at) => book.with(at, 1))],
  ])('%s', async (_, files) => {
    await fc.assert(fc.asyncProperty(files, check), { seed: 1, numRuns: 300 });
  });

  // A pattern that backtracks would take minutes over these, and so run into the timeout.
  it.each([
    ['', '\r'],
    ['', ':'],
    ['a', '\u0301\u0323'],
    ['', ',"'],
    ['Q?\nA. x\nB. y\nANSWER: a', ' y'],
    ['Q?{=x ~y}', '{ '],
  ])('%j and a long run of %j', async (start, run) => {
    await check(`${start}${run.repeat(300_000)}!`);
  });
});
