// A separator inside an unquoted cell cuts it in two, and pushes the rest of its row to the right.
// Read as it stands, such a row would have the wrong option marked right.
import { count, median } from '../counting.ts';
import { notice } from '../drafts.ts';
import type { NoticeCode } from '../types.ts';
import { isFilled } from './cells.ts';
import { isOwnHeader } from './header.ts';
import { keyWay, type KeyWay } from './key-column.ts';
import { isDoubtful } from './option-lists.ts';
import type { Cells, Line, Plan, Table } from './types.ts';

const OPTION_COUNTS = [2, 3, 4, 5, 6, 7];

/** What is left of `10,000`. */
const THOUSANDS = /^0\d\d$/;

function asCut(line: Line): Line {
  return { ...line, fault: line.fault ?? 'extra-cells' };
}

function withNotice(line: Line, code: NoticeCode): Line {
  return { ...line, notices: [notice(line.row, code)] };
}

function isUnfinished(question: string): boolean {
  return !/[?:.]$/.test(question);
}

/** Whether the cell after an unfinished question is the only one that ends as a question does. */
function endsInNextCell({ question, cells }: Line, { columns }: Plan): boolean {
  const next = cells[columns.indexOf('question') + 1] ?? '';
  return (
    next.endsWith('?') && isUnfinished(question) && count(cells, (cell) => cell.endsWith('?')) === 1
  );
}

function underHeader(lines: readonly Line[], plan: Plan): Line[] {
  const width = plan.headings.length;
  const isOwn = isOwnHeader(plan.headings);
  // Some programs end every row with a separator, but not the header.
  const usual = Math.max(width, median(lines.map(({ cells }) => cells.length)));
  return lines.map((line) => {
    const isWider = line.cells.length > usual;
    if (isFilled(line.cells.slice(width)) || (isWider && isUnfinished(line.question)))
      return asCut(line);
    if (isWider) return withNotice(line, 'wider-row');
    return !isOwn && endsInNextCell(line, plan) ? withNotice(line, 'maybe-cut') : line;
  });
}

function lastFilled(cells: Cells): number {
  return cells.findLastIndex(Boolean);
}

/** With no header, a row may have more or fewer options than is usual, and its key elsewhere. */
function withNoHeader(lines: readonly Line[], plan: Plan): readonly Line[] {
  const [first, usual] = [plan.columns.indexOf('option'), plan.columns.indexOf('key')];
  const between = plan.columns.slice(first, Math.max(0, usual));
  if (first < 0 || between.length < 2 || between.some((role) => role !== 'option')) return lines;
  const wayAt = (cells: Cells, column: number): KeyWay | undefined =>
    keyWay(cells.slice(first, column), cells[column] ?? '');
  const ways = lines.map(({ cells }) => wayAt(cells, usual));
  const byLetter = count(ways, (way) => way === 'letter') * 2 >= count(ways, Boolean);
  const isKey = (way: KeyWay | undefined): boolean => (byLetter ? way === 'letter' : Boolean(way));
  const usualLast = median(lines.map(({ cells }) => lastFilled(cells)));
  const mostAfterKey = lines
    .filter((_, index) => ways[index])
    .reduce((top, { cells }) => Math.max(top, lastFilled(cells) - usual), 0);
  const keyElsewhere = (cells: Cells): number | undefined => {
    const found = OPTION_COUNTS.map((options) => first + options).filter(
      (column) => isKey(wayAt(cells, column)) && lastFilled(cells) - column <= mostAfterKey,
    );
    return found.length === 1 ? found[0] : undefined;
  };

  return lines.map((line, index) => {
    const { cells, question } = line;
    const column = isKey(ways[index]) ? usual : (keyElsewhere(cells) ?? usual);
    const options = cells.slice(first, column);
    const read = { ...line, options, key: cells[column] ?? '' };
    const isWider = column > usual || (lastFilled(cells) > usualLast && !byLetter);
    // A longer row has more options, unless its question or a number in it was cut in two.
    const isQuestionCut = (column > usual && isUnfinished(question)) || endsInNextCell(line, plan);
    if (isQuestionCut || (isWider && options.some((option) => THOUSANDS.test(option))))
      return asCut(read);
    return isWider ? withNotice(read, 'wider-row') : read;
  });
}

/** The same can happen inside a cell that lists the options. */
function inLists(lines: readonly Line[]): Line[] {
  const usual = median(lines.map(({ options }) => options.length));
  return lines.map((line) => (line.options.length > usual ? withNotice(line, 'wider-row') : line));
}

/** Gives a fault to each row that was cut, and a notice to each that may have been. */
export function withCutsFound(
  lines: readonly Line[],
  { source }: Table,
  plan: Plan,
): readonly Line[] {
  const check = plan.headings.length > 0 ? underHeader : withNoHeader;
  const checked = source === 'text' ? check(lines, plan) : lines;
  return isDoubtful(plan.separator) ? inLists(checked) : checked;
}
