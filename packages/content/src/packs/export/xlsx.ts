import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { unzipWithinLimit } from '../formats/zip.ts';
import type { Cell, Table } from './files.ts';
import { withHeadings } from './headings.ts';

/** A column's width in characters, and how many rows it is judged by. */
const NARROWEST = 13;
const WIDEST = 70;
const MARGIN = 3;
const MEASURED_ROWS = 100;

export interface Sheet {
  readonly name: string;
  readonly rows: Table;
  readonly blankRows?: number;
  /** The bounds of a column's width, in characters. */
  readonly widths?: readonly [narrowest: number, widest: number];
}

function widthOf({ rows, widths = [NARROWEST, WIDEST] }: Sheet, column: number): number {
  const [narrowest, widest] = widths;
  const lengths = rows.slice(0, MEASURED_ROWS).map((cells) => String(cells[column] ?? '').length);
  return Math.min(widest, Math.max(narrowest, MARGIN + Math.max(...lengths)));
}

/** A workbook reads `_x000D_` as one character, and has no other way to hold those that XML forbids. */
function escaped(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|[\ufffe\uffff]/gi,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** Every text has the text format, so that a spreadsheet keeps `1/2` and `007` as they are typed. */
function sheetOf(source: Sheet): WorkSheet {
  const { rows, blankRows = 0 } = source;
  const [header = []] = rows;
  const blanks = Array.from({ length: blankRows }, () => header.map(() => ''));
  const cellOf = (cell: Cell): CellObject | null => {
    if (typeof cell === 'number') return { t: 'n', v: cell, z: '0' };
    return cell === '' && blankRows === 0 ? null : { t: 's', v: escaped(cell), z: '@' };
  };
  const cells = [...rows, ...blanks].map((row) => row.map(cellOf));
  const sheet = utils.aoa_to_sheet(cells, { dense: true });
  sheet['!cols'] = header.map((_, column) => ({ wch: widthOf(source, column) }));
  return sheet;
}

function bytesOf(sheets: readonly Sheet[], compression: boolean): Uint8Array<ArrayBuffer> {
  const book = utils.book_new();
  for (const sheet of sheets) utils.book_append_sheet(book, sheetOf(sheet), sheet.name);
  // The type `array` goes by way of a string, which takes a gigabyte for the largest report.
  return new Uint8Array(write(book, { type: 'buffer', bookSST: true, compression }) as Uint8Array);
}

export function writeWorkbook(sheets: readonly Sheet[]): Uint8Array<ArrayBuffer> {
  return bytesOf(sheets, true);
}

/** For sheets that have headings along the top and down the side. */
export function writeHeadedWorkbook(sheets: readonly Sheet[]): Uint8Array<ArrayBuffer> {
  return withHeadings(bytesOf(sheets, false));
}

export function isTooBigToRead(workbook: Uint8Array): boolean {
  return !unzipWithinLimit(workbook);
}
