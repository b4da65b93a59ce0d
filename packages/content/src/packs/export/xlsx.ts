import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { unzipWithinLimit } from '../formats/zip.ts';

/** Every cell has the text format, so that a spreadsheet keeps `1/2` and `007` as they are typed. */
function sheetOf(rows: readonly (readonly string[])[], blankRows: number): WorkSheet {
  const [header = []] = rows;
  const all = [...rows, ...Array.from({ length: blankRows }, () => header.map(() => ''))];
  const sheet = utils.aoa_to_sheet(
    all.map((cells) =>
      cells.map((text): CellObject | null =>
        text === '' && blankRows === 0 ? null : { t: 's', v: text, z: '@' },
      ),
    ),
    { dense: true },
  );
  sheet['!cols'] = header.map((_, column) => ({
    wch: Math.min(
      70,
      3 +
        rows.slice(0, 100).reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 10),
    ),
  }));
  return sheet;
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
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
