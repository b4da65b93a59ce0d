import { read } from '@e965/xlsx';
import { afterAll, expect, it } from 'vitest';
import { exportPack, packTemplate } from '../src/packs/index.ts';
import { outline, packIn } from '../test/packs.ts';
import { type Format, LibreOffice } from './libreoffice.ts';

const office = new LibreOffice();
afterAll(() => office.remove());

const EXAMPLES = [
  '¿Cuántos lados tiene un hexágono? Cinco|*Seis|Siete|Ocho',
  'La ballena es un pez. Verdadero|*Falso',
];

async function filledIn(
  kind: 'questions' | 'words',
  from: 'xlsx' | 'csv',
  to: Format,
  rows: string[][],
) {
  const { bytes } = await packTemplate(kind, from, 'es');
  return office.edit({ file: bytes, from, to, rows });
}

it.each<Format>(['xlsx', 'csv', 'csv in Windows-1252'])(
  'the workbook keeps what is typed into it, saved as %s',
  async (to) => {
    const saved = await filledIn('questions', 'xlsx', to, [
      ['¿Cuánto es 7 entre 2?', '3,5', '1/2', '007', '=1+1', 'A'],
      ['¿Qué cuesta 5 €; o más?', 'Un ñu', '«Él»', '1.000', '-ción', 'a,c'],
      ['Dijo "¡tierra!"\n¿Cuándo?', '12/10/1492', '10:30', '50%', '1e3', 'A'],
      ['¿Cuánto vale pi?', '3,14', '', '', '', '', '', '', '', 'número', '', '0,01'],
    ]);
    expect(await outline(saved)).toEqual([
      ...EXAMPLES,
      '¿Cuánto es 7 entre 2? *3,5|1/2|007|=1+1',
      '¿Qué cuesta 5 €; o más? [several] *Un ñu|«Él»|*1.000|-ción',
      'Dijo "¡tierra!"\n¿Cuándo? *12/10/1492|10:30|50%|1e3',
      '¿Cuánto vale pi? [number ±0.01] 3,14',
    ]);
  },
);

// A CSV has no formats, so the spreadsheet keeps as typed only what comes after an apostrophe.
it.each<Format>(['csv', 'xlsx'])('the CSV opens in columns, and is saved as %s', async (to) => {
  const saved = await filledIn('questions', 'csv', to, [
    ['¿Cuánto es 7 entre 2?', '3,5', "'1/2", "'007", "'=1+1", 'A'],
    ['¿Qué río pasa por Ávila, en España?', 'Adaja', 'Miño', '', '', 'A'],
  ]);
  expect((await outline(saved)).slice(EXAMPLES.length)).toEqual([
    '¿Cuánto es 7 entre 2? *3,5|1/2|007|=1+1',
    '¿Qué río pasa por Ávila, en España? *Adaja|Miño',
  ]);
});

it('a cell that the spreadsheet took for a date is reported, and its decimals are Spanish', async () => {
  const saved = await filledIn('questions', 'csv', 'xlsx', [
    ['¿Cuál es la mitad de uno?', '1/2', '2', '', '', 'A'],
    ['¿Cuál es la mitad de siete?', '3,5', '2', '', '', 'A'],
  ]);
  expect((await outline(saved)).slice(EXAMPLES.length)).toEqual([
    '¿Cuál es la mitad de siete? *3,5|2',
    '4: date-cell',
  ]);
  expect((await packIn(saved)).notices).toEqual([{ row: 5, code: 'number-signs', detail: '3,5' }]);
});

it('the template of words keeps its clues', async () => {
  const saved = await filledIn('words', 'xlsx', 'xlsx', [['pingüino', 'Aves', 'No vuela; nada']]);
  expect((await outline(saved)).at(-1)).toBe('pingüino (Aves): No vuela; nada');
});

it.each<Format>(['csv', 'csv with commas'])(
  'an export opened as %s has no formula',
  async (from) => {
    const answers = ['ver;=1+1;fin', 'ver,=1+1,fin', '=1+1', '＝1+1', 'ver";=1+1;"fin'];
    const notes = { category: null, difficulty: null, explanation: null };
    const items = [{ question: '¿Cuál?\n=1+1', answers, correct: 0, ...notes }];
    const { bytes } = await exportPack({ kind: 'questions', items }, 'csv', 'es');
    const book = read(office.edit({ file: bytes, from, to: 'xlsx' }));
    const cells = Object.values(Object.values(book.Sheets)[0]);
    expect(cells.filter((cell) => String(cell.v).includes('1+1')).length).toBeGreaterThan(2);
    expect(cells.filter((cell) => cell.f)).toEqual([]);
  },
);
