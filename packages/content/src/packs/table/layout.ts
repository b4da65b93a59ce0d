// The one step that decides what a table's rows and columns are. What a person chose comes first, then
// what a header says, then what the cells suggest. Each guess from the cells is a notice.
import type { PackItems } from '@worldcraft/core';
import { notice } from '../drafts.ts';
import { asks, excerpt } from '../text.ts';
import type { ColumnRole, PackChoices, PackNotice } from '../types.ts';
import { areComplete, findHeader, rolesNamed } from './headers.ts';
import { columnOf, isMargin, median, share } from './measures.ts';
import { findSeparator } from './option-lists.ts';
import { guessQuestionColumns } from './question-columns.ts';
import {
  CERTAINTY,
  columnsWith,
  filled,
  type KnownRoles,
  MOST_COLUMNS,
  type Plan,
  type Rows,
  sampleOf,
  type Table,
} from './types.ts';
import { findListHeader, guessWordColumns } from './word-columns.ts';

type Kind = PackItems['kind'];

/** A word is the answer to its clue. */
const AS: Readonly<Record<Kind, Partial<Record<ColumnRole, ColumnRole>>>> = {
  words: { question: 'clue', key: 'word', right: 'word' },
  questions: { clue: 'question', word: 'key' },
};

const OF_WORDS: readonly ColumnRole[] = ['word', 'clue', 'category', 'picture'];

function kindOf(roles: KnownRoles): Kind | undefined {
  if (roles.includes('question') || areComplete(roles)) return 'questions';
  return roles.includes('word') ? 'words' : undefined;
}

function convert(roles: KnownRoles, kind: Kind): KnownRoles {
  const converted =
    kindOf(roles) === kind ? roles : roles.map((role) => role && (AS[kind][role] ?? role));
  return converted.map((role) =>
    !role ||
    role === '-' ||
    (kind === 'words' ? OF_WORDS.includes(role) : role !== 'word' && role !== 'clue')
      ? role
      : undefined,
  );
}

function bodyOf(rows: Rows, header: number): Rows {
  return sampleOf(rows, header).map(({ cells }) => cells);
}

interface Outline {
  readonly as: Kind;
  readonly header: number;
  readonly certainty: number;
  readonly notices: readonly PackNotice[];
}

/** What a table with no known header holds, and where its items begin. */
function guessOutline(rows: Rows, chosen: Kind | undefined, from: number | undefined): Outline {
  const sample = sampleOf(rows, from);
  const usual = Math.min(3, median(sample.map(({ cells }) => filled(cells).length)));
  // Rows of a cell or two above the first question are its title.
  const start = Math.max(
    0,
    sample.findIndex(({ cells }) => filled(cells).length >= usual || cells.some(asks)),
  );
  const body = sample.slice(start).map(({ cells }) => cells);
  const { roles, fits } = guessQuestionColumns(body, []);
  const isAsked = share(body, (cells) => asks(cells[roles.indexOf('question')] ?? '')) >= 0.5;
  const as = chosen ?? (fits || isAsked ? 'questions' : 'words');
  const certainty = fits
    ? CERTAINTY.keyed
    : isAsked && roles.includes('key')
      ? CERTAINTY.questions
      : CERTAINTY.words;
  const first = sample[start];
  const isPairs = !chosen && !fits && usual > 1;
  const notices = isPairs && first ? [notice(first.row, `read-as-${as}`)] : [];
  if (from !== undefined || !first) return { as, certainty, notices, header: from ?? 0 };
  if (as === 'words') {
    const list = findListHeader(rows);
    return { as, certainty, header: list.header, notices: [...notices, ...list.notices] };
  }
  // A first row that is unlike the questions below it is a header in words that we do not know.
  const isHeader =
    body.length > 1 &&
    !first.cells.some(asks) &&
    (fits ? !fits(first.cells) : share(body.slice(1), (cells) => cells.some(asks)) > 0.9);
  return isHeader
    ? {
        as,
        certainty,
        header: first.row,
        notices: [...notices, notice(first.row, 'header-guessed', filled(first.cells).join(', '))],
      }
    : { as, certainty, notices, header: sample[start - 1]?.row ?? 0 };
}

function outlineOf({ rows }: Table, choices: PackChoices): Outline {
  const header = choices.header ?? (findHeader(rows)?.index ?? -1) + 1;
  const roles = rolesNamed(rows[header - 1]?.slice(0, MOST_COLUMNS) ?? []);
  const named = kindOf(roles);
  const chosen = choices.as ?? (choices.columns && kindOf(choices.columns));
  if (!named) return guessOutline(rows, chosen, choices.header);
  return {
    as: chosen ?? named,
    header,
    certainty: areComplete(roles) ? CERTAINTY.fullyHeaded : CERTAINTY.headed,
    notices: [],
  };
}

/** A column's heading, or else its letter in a spreadsheet. */
function columnName(headings: readonly string[], column: number): string {
  const heading = excerpt(headings[column] ?? '');
  return (
    heading || (column < 26 ? String.fromCharCode('A'.charCodeAt(0) + column) : String(column + 1))
  );
}

export function decideLayout(table: Table, choices: PackChoices): Plan {
  const { rows } = table;
  const { as, header, certainty, notices: guesses } = outlineOf(table, choices);
  const body = bodyOf(rows, header);
  const top = header > 0 ? (rows[header - 1] ?? []) : [];
  const named = rolesNamed(top.slice(0, MOST_COLUMNS));
  const isTitle =
    filled(top).length <
      Math.min(3, Math.max(2, median(body.map((cells) => filled(cells).length)))) &&
    certainty < CERTAINTY.headed &&
    !named.includes('word');
  const headings = isTitle ? [] : top;
  const known = isTitle || !kindOf(named) ? [] : convert(named, as);
  const roles = choices.columns
    ? convert(choices.columns, as)
    : as === 'words'
      ? guessWordColumns(body, known, headings, table.source)
      : guessQuestionColumns(body, known).roles;
  const columns = roles.map((role) => role ?? '-');

  const firstRow = sampleOf(rows, headings.length > 0 ? header - 1 : header, 1)[0]?.row ?? 1;
  const notices = [...(table.notices ?? []), ...guesses];
  const [title] = sampleOf(rows, 0, 1);
  if (title && title.row < firstRow && choices.header === undefined)
    notices.push(notice(title.row, 'text-left-out', filled(title.cells).join(' ')));
  if (!choices.columns) {
    const used = [...roles.keys()].filter((column) => roles[column] && roles[column] !== '-');
    const guessed = used.filter((column) => !known[column]);
    // Question, options and a letter, or a word alone, are the layouts that need no header.
    const isPlain =
      known.length === 0 &&
      (used.length === 1 ||
        (used.every((column) => /^(?:question|option|key)$/.test(columns[column] ?? '')) &&
          roles.indexOf('key') === used.at(-1) &&
          share(columnOf(body, roles.indexOf('key')), (key) => /^[a-f]\b/i.test(key)) > 0.5));
    if (guessed.length > 0 && !isPlain)
      notices.push({
        row: firstRow,
        code: 'columns-guessed',
        columns: guessed.map((column) => ({
          name: columnName(headings, column),
          role: columns[column] ?? '-',
        })),
      });
    for (const [column, role] of roles.entries()) {
      const cells = columnOf(body, column);
      const isNumbering = column < (used[0] ?? 0) && isMargin(cells);
      // A row with more options than the others has its key further along.
      const isLateKey =
        headings.length === 0 && as === 'questions' && cells.every((cell) => /^[a-f]$/i.test(cell));
      if (!role && cells.length > 0 && !isNumbering && !isLateKey)
        notices.push(notice(firstRow, 'column-left-out', columnName(headings, column)));
    }
  }

  const wrong = columnsWith(columns, 'wrong');
  const listed = columns.includes('options')
    ? columns.indexOf('options')
    : wrong.length === 1
      ? wrong[0]
      : undefined;
  const mayHoldOne =
    !columns.includes('options') &&
    !/s\b/i.test(headings[listed ?? -1]?.replace(/ans\b/i, '') ?? '');
  const separator =
    choices.separator ??
    (listed === undefined ? null : findSeparator(columnOf(body, listed), mayHoldOne));
  if (separator && separator !== '\n' && !choices.separator)
    notices.push(notice(firstRow, 'options-split', separator));
  return { as, header, headings, columns, separator, key: choices.key ?? null, certainty, notices };
}
