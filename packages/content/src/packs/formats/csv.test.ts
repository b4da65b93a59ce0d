import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { lines, outline } from '../../../test/packs.ts';

const ROWS = [
  ['¿Capital de España?', 'Madrid', 'León', 'Cádiz', 'A'],
  ['Si 3,5 es la mitad, ¿cuál es el todo?', '007', '1/2', '3,5; o 7', 'C'],
  ['¿Qué mide 12" y cuesta 5 €?', 'Un disco', 'Un ñu', '1914', 'A'],
];
const HEADER = ['Pregunta', 'Opción A', 'Opción B', 'Opción C', 'Correcta'];

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

function windows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (sign) => (sign === '€' ? 0x80 : sign.charCodeAt(0)));
}

describe.each([
  ['with a header', [HEADER, ...ROWS]],
  ['with no header', ROWS],
])('a table %s', (_, rows) => {
  const written = (delimiter: string, gap = ''): string =>
    lines(
      ...rows.map((cells) =>
        cells
          .map((cell) => gap + (cell.includes(delimiter) ? `"${cell}"` : cell) + gap)
          .join(delimiter),
      ),
    );
  const text = written(',');

  it('keeps cells as typed', async () => {
    expect(await outline(text)).toEqual([
      '¿Capital de España? *Madrid|León|Cádiz',
      'Si 3,5 es la mitad, ¿cuál es el todo? 007|1/2|*3,5; o 7',
      '¿Qué mide 12" y cuesta 5 €? *Un disco|Un ñu|1914',
    ]);
  });

  it.each<[string, string | Uint8Array]>([
    ['semicolons', written(';')],
    ['tabs', written('\t')],
    ['bars', written('|')],
    ['a sep= line', `sep=;\r\n${written(';')}`],
    ['UTF-8', strToU8(text)],
    ['a byte-order mark', strToU8(`\ufeff${text}`)],
    ['UTF-16 LE', utf16(`\ufeff${written('\t')}`, true)],
    ['UTF-16 BE', utf16(`\ufeff${text}`, false)],
    ['UTF-16 with no mark', utf16(text, true)],
    ['Windows-1252', windows1252(text)],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['empty rows', `\n${text.replaceAll('\n', '\n,,,,\n\n')}`],
    ['a title', `Repaso, tema 3\n\n${text}`],
    ['spaces round cells', written(',', ' ')],
    ['a separator after each row', text.replaceAll('\n', ',\n')],
    [
      'every cell of the sheet',
      text.replaceAll('\n', `${','.repeat(16_000)}\n`) + ',,,\n'.repeat(999),
    ],
    ['decomposed accents', text.normalize('NFD')],
  ])('reads the same with %s', async (_name, file) => {
    expect(await outline(file)).toEqual(await outline(text));
  });
});

describe('a cell', () => {
  const under = (...rows: string[]): Promise<string[]> =>
    outline(lines('Question,A,B,Correct', ...rows, 'Last?,x,y,B'));

  it.each([
    ['"Hamlet" is by?', '"Hamlet" is by?'],
    ['"He said "hi", to whom?"', 'He said "hi", to whom?'],
    ['"Who wrote \\"Emma\\"?"', 'Who wrote "Emma"?'],
    ['"Unclosed?', '"Unclosed?'],
    ['"Two\nlines, ""quoted""?"', 'Two\nlines, "quoted"?'],
    ['<b>x</b> &amp; y?', '<b>x</b> &amp; y?'],
    ['=SUM(A1)', '=SUM(A1)'],
    ["'+' means?", "'+' means?"],
    ['\u001b[31mRed\u0007\u202e?', 'Red?'],
  ])('%j is the text %j', async (cell, text) => {
    expect(await under(`${cell},x,y,A`)).toEqual([`${text} *x|y`, 'Last? x|*y']);
  });

  it('is reported when two stray quotes make it swallow a row', async () => {
    expect(await under('"Open?,x,y,A', 'Size of a 12",x,y,B')).toContain('2: unclosed-quote');
  });

  it('is reported when its accents were mangled earlier', async () => {
    expect(await under('EspaÃ±a?,x,y,A')).toContain('2: damaged-text');
  });
});
