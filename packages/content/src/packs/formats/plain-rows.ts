// Rows that are not CSV: a Markdown table, lines in two halves or with another delimiter, and a line for each cell.
import { median, most, nearlyAll, overHalf, placesWhere } from '../counting.ts';
import { readOptionLabel } from '../labels.ts';
import { type Cells, MOST_COLUMNS, type Rows, SAMPLE_ROWS } from '../table/types.ts';
import { asks } from '../text.ts';

/** The line under a Markdown table's header. */
export const MARKDOWN_RULE = /^ {0,8}\|? ?:?-{2,}:? ?\| ?:?-{2,}/m;

/** `word - meaning`, `word: meaning`, `word // meaning`, `word -> meaning` and `Question? Answer`. */
export const MIDDLES = [
  /(?<=\p{L}[\p{L}.)]) [-–—=] /u,
  /(?<=\p{L}): /u,
  /(?<=[\p{L}.?!)]) ?(?:[/#@*]{2,9}|::|[-=]>|→) ?/u,
  /(?<=\?) (?:[-–—=] )?(?![^?]{0,1000}\?)/,
];

function markdownCell(cell: string): string {
  return cell
    .trim()
    .replaceAll('\\|', '|')
    .replace(/^\*\*(.+)\*\*$/, '$1')
    .replace(/<br ?\/?>/g, '\n');
}

export function markdownRows(text: string): Rows {
  return text.split('\n').map((line) => {
    if (/^[|:\-\s]*$/.test(line)) return [];
    const inside = line.trim().replace(/^\||(?<!\\)\|$/g, '');
    return inside.split(/(?<!\\)\|/).map(markdownCell);
  });
}

export function halvedRows(text: string, middle: RegExp): Rows {
  return text.split('\n').map((line) => {
    const found = middle.exec(line);
    return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
  });
}

/** A wide gap between columns, or the number of a list's next word. */
const COLUMN_GAP = /(?<=[\p{L}?])(?: {3,}(?=[\p{L}\d])| +(?=\d+[.)] ?\p{L}))/u;

/** A sign, or a run of them, that a program's author chose to part the cells. */
const OWN_DELIMITER = /[#@$%&*~^_/\\:=+|;<>-]{2,5}|[#@$%&*~^_/\\:]/g;

/** A question, two options and a key. */
const LEAST_CELLS = 4;
const MOST_CELLS = 8;

function filledLines(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

export function splitRows(text: string, delimiter: string | RegExp): Rows {
  return text.split('\n').map((line) => line.split(delimiter, MOST_COLUMNS));
}

/** What most lines are parted by, other than the delimiters of CSV. */
export function otherDelimiters(text: string): (string | RegExp)[] {
  const lines = filledLines(text).slice(0, SAMPLE_ROWS);
  const signs = [...new Set(lines.slice(0, 2).join(' ').match(OWN_DELIMITER))].slice(0, MOST_CELLS);
  return [
    ...signs.filter((sign) =>
      most(lines, (line) => line.split(sign, LEAST_CELLS).length === LEAST_CELLS),
    ),
    ...(overHalf(lines, (line) => COLUMN_GAP.test(line) && !/[\t,;|]/.test(line))
      ? [COLUMN_GAP]
      : []),
  ];
}

/**
 * Each paragraph is a row, in the place of its first line, and each of its lines a cell. With a
 * `height`, a row also ends after so many lines, or before a question.
 */
function stackedRows(text: string, height?: number): Rows {
  let open: string[] | undefined;
  return text.split('\n').map((line) => {
    if (height && (open?.length === height || asks(line.trim()))) open = undefined;
    if (line.trim() === '') open = undefined;
    else if (open) open.push(line);
    else return (open = [line]);
    return [];
  });
}

/** Such as `b) Lima` or `Answer: B`. */
function isLabelled(line: string): boolean {
  const text = line.replace(/^[^\p{L}(]{0,8}/u, '');
  return (
    readOptionLabel(text)?.place === 1 || /^(?:answer|respuesta|correct)[^:]{0,12}:/i.test(text)
  );
}

function wordsIn(line: string): number {
  return line.trim().split(' ').length;
}

/** Whether rows are each a question, or a sentence far longer than its answers, with no labels. */
function areStacked(rows: Rows): boolean {
  const paragraphs = rows.filter((cells) => cells.length > 0);
  const isQuestion = ([first = '', ...rest]: Cells): boolean =>
    (asks(first.trim()) || (rest.length === 1 && wordsIn(first) > wordsIn(rest[0] ?? '') + 3)) &&
    rest.length > 0 &&
    !rest.some((line) => asks(line.trim()) || isLabelled(line));
  return paragraphs.length > 1 && most(paragraphs, isQuestion);
}

/** How to cut a text that has a line for each cell, if it has: at blank lines, or every so many. */
export function stackedCut(text: string): ((text: string) => Rows) | undefined {
  if (areStacked(stackedRows(text))) return (whole) => stackedRows(whole);
  const asking = placesWhere(filledLines(text), (line) => asks(line.trim()));
  const gaps = asking.slice(1).map((place, at) => place - (asking[at] ?? 0));
  const height = median(gaps);
  const isRegular =
    asking[0] === 0 && height <= MOST_CELLS && nearlyAll(gaps, (gap) => gap % height === 0);
  return isRegular && areStacked(stackedRows(text, height))
    ? (whole) => stackedRows(whole, height)
    : undefined;
}
