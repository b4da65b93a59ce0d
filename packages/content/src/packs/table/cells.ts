// Ways to take a table apart, and what can be told of a column from its cells.
import { most } from '../counting.ts';
import { type Cells, MOST_COLUMNS, type NumberedRow, type Rows, SAMPLE_ROWS } from './types.ts';

export function filled(cells: Cells): string[] {
  return cells.filter(Boolean);
}

export function isFilled(cells: Cells): boolean {
  return cells.some(Boolean);
}

/** A column's cells that are not empty. */
export function columnOf(rows: Rows, column: number | undefined): string[] {
  return filled(rows.map((cells) => cells[column ?? -1] ?? ''));
}

export function widthOf(rows: Rows): number {
  return rows.reduce((width, cells) => Math.max(width, cells.findLastIndex(Boolean) + 1), 0);
}

/** The rows below a header that are not empty. */
export function rowsBelow(rows: Rows, header: number, limit = Infinity): NumberedRow[] {
  const found: NumberedRow[] = [];
  for (let index = header; index < rows.length && found.length < limit; index++) {
    const cells = rows[index];
    if (cells && isFilled(cells)) found.push({ row: index + 1, cells });
  }
  return found;
}

/** As much of those rows as a table is judged by. */
export function sampleOf(rows: Rows, header = 0, limit = SAMPLE_ROWS): NumberedRow[] {
  return rowsBelow(rows, header, limit).map(({ row, cells }) => ({
    row,
    cells: cells.slice(0, MOST_COLUMNS),
  }));
}

export function meanWords(cells: Cells): number {
  return cells.reduce((sum, cell) => sum + cell.split(' ', 100).length, 0) / (cells.length || 1);
}

/** Categories come again and again, as words, questions and clues do not. */
export function repeats(cells: Cells): boolean {
  return cells.length > 1 && new Set(cells).size <= cells.length * 0.75;
}

const ROW_CODE = /^[a-z]{1,4}[-_]?\d+$/i;
const ROW_MARK = /^(?:\d+(?:\.?-|[.)])?|[-*•·◦▪o–\uf0b7\uf0a7])$/;

/** Whether a column only numbers the rows, or holds their bullets or codes. */
export function isMargin(cells: Cells): boolean {
  const hasCodes = most(cells, (cell) => ROW_CODE.test(cell)) && !repeats(cells);
  return hasCodes || most(cells, (cell) => ROW_MARK.test(cell));
}
