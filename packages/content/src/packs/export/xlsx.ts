import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { unzipWithinLimit } from '../formats/zip.ts';
import type { Rows } from '../table/types.ts';

/** A column's width in characters, and how many rows it is judged by. */
const NARROWEST = 13;
const WIDEST = 70;
const MARGIN = 3;
const MEASURED_ROWS = 100;

function widthOf(rows: Rows, column: number): number {
  const lengths = rows.slice(0, MEASURED_ROWS).map((cells) => cells[column]?.length ?? 0);
  return Math.min(WIDEST, Math.max(NARROWEST, MARGIN + Math.max(...lengths)));
}

/** Every cell has the text format, so that a spreadsheet keeps `1/2` and `007` as they are typed. */
function sheetOf(rows: Rows, blankRows: number): WorkSheet {
  const [header = []] = rows;
  const blanks = Array.from({ length: blankRows }, () => header.map(() => ''));
  const cellOf = (text: string): CellObject | null =>
    text === '' && blankRows === 0 ? null : { t: 's', v: text, z: '@' };
  const cells = [...rows, ...blanks].map((texts) => texts.map(cellOf));
  const sheet = utils.aoa_to_sheet(cells, { dense: true });
  sheet['!cols'] = header.map((_, column) => ({ wch: widthOf(rows, column) }));
  return sheet;
}

export interface Sheet {
  readonly name: string;
  readonly rows: Rows;
  readonly blankRows?: number;
}

export function writeWorkbook(sheets: readonly Sheet[]): {
  bytes: Uint8Array<ArrayBuffer>;
  isTooBig: boolean;
} {
  const book = utils.book_new();
  for (const { name, rows, blankRows = 0 } of sheets)
    utils.book_append_sheet(book, sheetOf(rows, blankRows), name);
  const bytes = new Uint8Array(
    write(book, { type: 'array', bookSST: true, compression: true }) as ArrayBuffer,
  );
  return { bytes, isTooBig: !unzipWithinLimit(bytes) };
}
