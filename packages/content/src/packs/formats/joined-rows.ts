import { markIfSpoilt } from '../damage.ts';
import { notice } from '../drafts.ts';
import { findHeader } from '../table/headers.ts';
import { filled, type Table } from '../table/types.ts';
import { cleanLines } from '../text.ts';
import { splitCsv } from './csv-parser.ts';

const DELIMITERS = [',', ';'];
const HEADER_DEPTH = 10;

function split(text: string, delimiter: string): string[] {
  const [cells = [], ...more] = text.includes(delimiter) ? splitCsv(text, delimiter) : [];
  return more.length > 0 ? [] : cells.map((cell) => markIfSpoilt(cleanLines(cell)));
}

/**
 * A spreadsheet that expects another separator puts each row of a CSV in one cell, and people then add
 * rows of either kind. Under a header, this cuts such rows into their cells.
 */
export function withRowsSplit(table: Table): Table {
  const top = table.rows.slice(0, HEADER_DEPTH);
  const header = [
    top,
    ...DELIMITERS.map((delimiter) =>
      top.map((cells) => (filled(cells).length === 1 ? split(cells[0] ?? '', delimiter) : [])),
    ),
  ]
    .map(findHeader)
    .find((found) => found && filled(found.cells).length > 1);
  if (!header) return table;
  const width = filled(header.cells).length;
  let first: number | undefined;
  const rows = table.rows.map((cells, index) => {
    const parts = filled(cells);
    if (index < header.index || !cells[0] || (parts.length > 1 && parts.length * 3 > width))
      return cells;
    // The spreadsheet also cut the row wherever a text had its own separator.
    const cuts = DELIMITERS.map((delimiter) => split(parts.join('; '), delimiter));
    const cut =
      cuts.find(({ length }) => length === width) ??
      (parts.length === 1 ? cuts.find(({ length }) => length > Math.max(2, width / 2)) : undefined);
    if (cut) first ??= index + 1;
    return cut ?? cells;
  });
  return first === undefined
    ? table
    : {
        ...table,
        rows,
        source: 'text',
        notices: [...(table.notices ?? []), notice(first, 'rows-split')],
      };
}
