// What there is to say of a layout that was not chosen: what it guessed, and what it leaves out.
import { overHalf } from '../counting.ts';
import { notice } from '../drafts.ts';
import { letterOf } from '../labels.ts';
import { asks, excerpt } from '../text.ts';
import type { PackNotice } from '../types.ts';
import { columnOf, filled, isMargin, sampleOf } from './cells.ts';
import type { Cells, KnownRoles, Rows, Table } from './types.ts';

const LETTERS = 26;

export interface Decision {
  /** The first row that is read, as a header or an item. */
  readonly row: number;
  readonly headings: Cells;
  readonly body: Rows;
  /** The roles that the header gave, and those that were decided. */
  readonly known: KnownRoles;
  readonly roles: KnownRoles;
}

/** A column's heading, or else its letter in a spreadsheet. */
function columnName(headings: Cells, column: number): string {
  return excerpt(headings[column] ?? '') || (column < LETTERS ? letterOf(column) : `${column + 1}`);
}

function usedColumns(roles: KnownRoles): number[] {
  return [...roles.keys()].filter((column) => (roles[column] ?? '-') !== '-');
}

/** A word alone, or a question, options and a letter, are the layouts that need no header. */
function isPlain({ known, roles, body }: Decision): boolean {
  const used = usedColumns(roles).map((column) => roles[column]);
  const questions = columnOf(body, roles.indexOf('question'));
  const isLettered = overHalf(columnOf(body, roles.indexOf('key')), (key) => /^[a-f]\b/i.test(key));
  const isWorded = overHalf(questions, (question) => asks(question) || question.includes(' '));
  const isUsual = /^question(?: option)* key$/.test(used.join(' ')) && isLettered && isWorded;
  return known.length === 0 && (used.length === 1 || isUsual);
}

function guessedColumns(decision: Decision): PackNotice[] {
  const { row, headings, known, roles } = decision;
  // Two keys under one heading may be two right answers, or an old column that was only hidden.
  const keys = headings.filter((_, column) => roles[column] === 'key');
  const isTwinKey = (column: number): boolean =>
    roles[column] === 'key' &&
    keys.filter((key) => key !== '' && key === headings[column]).length > 1;
  const columns = usedColumns(roles)
    .filter((column) => known[column] !== roles[column] || isTwinKey(column))
    .map((column) => ({ name: columnName(headings, column), role: roles[column] ?? '-' }));
  return columns.length > 0 && !isPlain(decision)
    ? [{ row, code: 'columns-guessed', columns }]
    : [];
}

function leftOutColumns({ row, headings, body, roles }: Decision, { source }: Table): PackNotice[] {
  const [firstUsed = 0] = usedColumns(roles);
  const isLoss = (column: number): boolean => {
    const cells = columnOf(body, column);
    const isNumbering = column < firstUsed && isMargin(cells);
    // A row that is longer than its header is skipped. With none, it may have more options.
    const isOverflow =
      headings.length > 0
        ? column >= headings.length
        : roles.includes('key') && cells.every((cell) => /^[a-f]$/i.test(cell));
    return cells.length > 0 && !isNumbering && !(isOverflow && source === 'text');
  };
  return [...roles.keys()]
    .filter((column) => !roles[column] && isLoss(column))
    .map((column) => notice(row, 'column-left-out', columnName(headings, column)));
}

export function columnNotices(decision: Decision, table: Table): PackNotice[] {
  return [...guessedColumns(decision), ...leftOutColumns(decision, table)];
}

/** One for the title and its instructions, and one for each row above the items that could be one. */
export function titleNotices(rows: Rows, firstRead: number): PackNotice[] {
  return sampleOf(rows.slice(0, firstRead - 1))
    .filter(({ cells }, place) => place === 0 || filled(cells).length > 2)
    .map(({ row, cells }) => notice(row, 'text-left-out', filled(cells).join(' ')));
}
