// Text as a table, cut in whichever way makes it most like a pack.
import { count, overHalf } from '../counting.ts';
import { LOST, markIfSpoilt } from '../damage.ts';
import { isFilled } from '../table/cells.ts';
import { findHeader, isOwnHeader } from '../table/header.ts';
import { likeliest } from '../table/read-rows.ts';
import { type Rows, SAMPLE_ROWS, type Table } from '../table/types.ts';
import { cleanLines } from '../text.ts';
import { areTooMany, splitCsv } from './csv-parser.ts';
import { withRowsSplit } from './joined-rows.ts';
import {
  halvedRows,
  MARKDOWN_RULE,
  markdownRows,
  MIDDLES,
  otherDelimiters,
  splitRows,
  stackedCut,
} from './plain-rows.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 30_000;

const ANKI_SETTINGS = /^(?:#(?:separator|html|tags|columns|notetype|deck|\w+ column):.*\n){1,20}/;

/** The line in which Excel names a file's delimiter. */
const DELIMITER_LINE = /^"?sep=([^"\n])"?[^\n]*(?:\n|$)/i;

/** A way to cut text into rows. */
interface Cutter {
  readonly cut: (text: string) => Rows;
  readonly delimiter?: string;
  readonly source?: Table['source'];
}

function byDelimiter(delimiter: string): Cutter {
  return { cut: (text) => splitCsv(text, delimiter), delimiter };
}

/** Whether a cell is really the rest of its row and part of another, between two stray quotes. */
function hasSwallowedRows(cell: string, delimiter: string): boolean {
  const end = cell.indexOf('\n');
  if (end < 0) return false;
  const [first = '', ...rest] = cell.slice(0, end).split(delimiter);
  const endsInKey = /^[A-F]$/.test(rest.at(-1) ?? '') && (rest[0]?.length ?? 0) > 1;
  // In a sentence a space follows each comma, and in a list no item ends as a question does.
  return (/[?:.]$/.test(first) || endsInKey) && count(rest, (piece) => !piece.startsWith(' ')) >= 3;
}

function tableOf(raw: Rows, { delimiter, source = 'text' }: Cutter): Table {
  const mayBeStray = delimiter !== undefined && !isOwnHeader(raw[0] ?? []);
  const cellOf = (cell: string): string =>
    mayBeStray && hasSwallowedRows(cell, delimiter)
      ? LOST['unclosed-quote'] + cleanLines(cell)
      : markIfSpoilt(cleanLines(cell));
  return withRowsSplit({ rows: raw.map((cells) => cells.map(cellOf)), source });
}

function fitsHeader(sample: string, delimiter: string): boolean {
  const [header = [], ...rows] = splitCsv(sample, delimiter).filter(isFilled);
  return overHalf(rows, ({ length }) => length === header.length);
}

/** A parser cannot pick the delimiter: `¿Cuánto es 1,5 + 1?;2,5;3,5` has as many of either. */
function cutterFor(sample: string): Cutter {
  const present = DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  const [firstLine = ''] = sample.split('\n', 1);
  const isHeader = (delimiter: string): unknown => findHeader(splitCsv(firstLine, delimiter));
  if (MARKDOWN_RULE.test(sample) && ![',', ';'].some(isHeader)) return { cut: markdownRows };
  // A spreadsheet pads a row that it took for one cell with its own delimiter.
  if (firstLine.endsWith(';') && isHeader(',')) return byDelimiter(';');
  const evident = present.find((delimiter) => isHeader(delimiter) && fitsHeader(sample, delimiter));
  if (evident) return byDelimiter(evident);
  // Where a delimiter follows the question marks, a colon or a dash is only part of a question.
  const endsQuestions = overHalf(sample.split('\n', SAMPLE_ROWS), (line) =>
    /\?"?[\t;,|]/.test(line),
  );
  const stacked = stackedCut(sample);
  const cutters = [
    ...otherDelimiters(sample).map((other) => ({ cut: (text: string) => splitRows(text, other) })),
    ...(present.length > 0 ? present : [',']).map(byDelimiter),
    ...MIDDLES.filter((middle) => !endsQuestions && middle.test(sample)).map((middle) => ({
      cut: (text: string) => halvedRows(text, middle),
      source: 'flashcards' as const,
    })),
    ...(stacked ? [{ cut: stacked }] : []),
  ];
  const sampleTable = (cutter: Cutter): Table =>
    tableOf(cutter.cut(sample).slice(0, SAMPLE_ROWS), cutter);
  return likeliest(cutters, sampleTable) ?? byDelimiter(',');
}

/** Text with `\n` line ends as a table, or nothing if it has too many rows. */
export async function textTable(text: string): Promise<Table | undefined> {
  const settings = ANKI_SETTINGS.exec(text)?.[0];
  if (settings) return (await import('./anki.ts')).ankiTable(text, settings);
  const [line = '', named] = DELIMITER_LINE.exec(text) ?? [];
  const body = text.slice(line.length);
  const cutter = named ? byDelimiter(named) : cutterFor(body.trimStart().slice(0, SAMPLE_LENGTH));
  const rows = cutter.cut(body);
  return areTooMany(rows) ? undefined : tableOf(rows, cutter);
}
