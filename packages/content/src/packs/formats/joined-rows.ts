// A spreadsheet that expects another separator puts each row of a CSV in one cell, and people then add
// rows of either kind.
import { markIfSpoilt } from '../damage.ts';
import { notice } from '../drafts.ts';
import { filled } from '../table/cells.ts';
import { findHeader } from '../table/header.ts';
import type { Cells, NumberedRow, Rows, Table } from '../table/types.ts';
import { cleanLines } from '../text.ts';
import { splitCsv } from './csv-parser.ts';

const DELIMITERS = [',', ';'];
const HEADER_DEPTH = 10;

function split(text: string, delimiter: string): string[] {
  const [cells = [], ...more] = text.includes(delimiter) ? splitCsv(text, delimiter) : [];
  return more.length > 0 ? [] : cells.map((cell) => markIfSpoilt(cleanLines(cell)));
}

/** The header, whether it is in its columns or in one cell. */
function headerOf(rows: Rows): NumberedRow | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const splitAt = (delimiter: string): Rows =>
    top.map((cells) => (filled(cells).length === 1 ? split(cells[0] ?? '', delimiter) : []));
  return [top, ...DELIMITERS.map(splitAt)].map(findHeader).find(Boolean);
}

/** The cells of a row that has far too few, if splitting it gives about as many as the header has. */
function splitToFit(cells: Cells, width: number): Cells | undefined {
  const parts = filled(cells);
  if (!cells[0] || (parts.length > 1 && parts.length * 3 > width)) return undefined;
  // The spreadsheet also cut the row wherever a text had its own separator.
  const cuts = DELIMITERS.map((delimiter) => split(parts.join('; '), delimiter));
  const isNear = ({ length }: Cells): boolean =>
    parts.length === 1 && length > Math.max(2, width / 2);
  return cuts.find(({ length }) => length === width) ?? cuts.find(isNear);
}

/** Under a header, cuts the rows that are in one cell into their cells. */
export function withRowsSplit(table: Table): Table {
  const header = headerOf(table.rows);
  if (!header) return table;
  const width = filled(header.cells).length;
  const changed: number[] = [];
  const rows = table.rows.map((cells, index) => {
    const cut = index + 1 < header.row ? undefined : splitToFit(cells, width);
    if (cut) changed.push(index + 1);
    return cut ?? cells;
  });
  const [first] = changed;
  if (first === undefined) return table;
  const notices = [...(table.notices ?? []), notice(first, 'rows-split')];
  return { ...table, rows, source: 'text', splitRows: changed.length, notices };
}
