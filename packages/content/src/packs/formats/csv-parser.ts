import Papa from 'papaparse';
import { count } from '../counting.ts';
import { type Cells, MOST_ROWS } from '../table/types.ts';

/** The parser searches ahead for a delimiter after each quoted cell, so it is given a piece at a time. */
const PIECE = 50_000;

/** `"As CSV ""should"" be"`. */
const WELL_QUOTED = '"[^"]{0,50000}(?:""[^"]{0,50000}){0,2000}"';

/** `"With "inner" quotes, or \"these\", left as they are"`. */
const LOOSELY_QUOTED = String.raw`"((?:[^"\n]*[ (¿¡\\]"[^"\n]+"){1,9}[^"\n]*)"`;

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * Quotes again each cell that begins with a quote, as the parser expects it. In one such as
 * `"Hamlet" is by`, the quote is text, and must not swallow the rows that follow.
 */
function withQuotesMended(text: string, delimiter: string): string {
  const stop = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}\\n`;
  const closed = `(?:(${WELL_QUOTED})|${LOOSELY_QUOTED}) *(?=[${stop}]|$)`;
  const cell = new RegExp(`(?<=^|[${stop}]) {0,20}(?:${closed}|("[^${stop}]*))`, 'g');
  return text.replace(
    cell,
    (_, well?: string, loose?: string, bare?: string) =>
      well ?? quoted(loose?.replaceAll('\\"', '"') ?? bare ?? ''),
  );
}

function hasText(cells: Cells): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

/** Whether there are more rows than a pack can have. `splitCsv` stops once there are. */
export function areTooMany(rows: readonly Cells[]): boolean {
  return count(rows, hasText) > MOST_ROWS;
}

/** Cuts CSV into cells as people write it: rows of any width, stray quotes, and spaces round cells. */
export function splitCsv(text: string, delimiter: string): string[][] {
  const pieces: string[][][] = [];
  let filledRows = 0;
  Papa.parse<string[]>(withQuotesMended(text, delimiter), {
    delimiter,
    newline: '\n',
    chunkSize: PIECE,
    chunk({ data }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
      pieces.push(data);
      filledRows += count(data, hasText);
      if (filledRows > MOST_ROWS) parser.abort();
    },
  } as Papa.ParseConfig<string[]>);
  return pieces.flat();
}
