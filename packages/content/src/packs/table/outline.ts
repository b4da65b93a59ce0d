// Whether a table holds questions or words, and where they begin.
import type { PackItems } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { halfOrMore, many, median, nearlyAll } from '../counting.ts';
import { notice, readTruth } from '../drafts.ts';
import { asks } from '../text.ts';
import type { PackChoices, PackNotice } from '../types.ts';
import { columnOf, filled, sampleOf } from './cells.ts';
import { findHeader, isOwnHeader } from './header.ts';
import { rolesNamed } from './heading-roles.ts';
import { LIST_MARK, wordIn } from './list-marks.ts';
import { findListHeader } from './list-title.ts';
import { guessQuestionColumns, type QuestionColumns } from './question-columns.ts';
import { areComplete } from './roles.ts';
import { CERTAINTY, type KnownRoles, MOST_COLUMNS, type Rows, type Table } from './types.ts';

export type Kind = PackItems['kind'];

export interface Outline {
  readonly as: Kind;
  /** The row of the header or the title, or 0. */
  readonly header: number;
  readonly certainty: number;
  /** The roles that a known header gives. */
  readonly named?: KnownRoles;
  readonly notices: readonly PackNotice[];
}

export function kindOf(roles: KnownRoles): Kind | undefined {
  if (roles.includes('question') || areComplete(roles)) return 'questions';
  return roles.includes('word') ? 'words' : undefined;
}

/** A row with fewer cells than this, above the first item, is a title. */
export function leastCells(rows: Rows): number {
  return Math.min(3, median(rows.map((cells) => filled(cells).length)));
}

/** With no key to show it, rows are questions if they ask, are true or false, or cannot be words. */
function seemQuestions(body: Rows, roles: KnownRoles): boolean {
  const question = roles.indexOf('question');
  if (halfOrMore(body, (cells) => asks(cells[question] ?? ''))) return true;
  if (body.length < 2 || !nearlyAll(body, (cells) => cells[roles.indexOf('key')])) return false;
  const answers = columnOf(body, roles.indexOf('key'));
  if (halfOrMore(answers, (answer) => readTruth(answer) !== undefined)) return true;
  const isWord = (cell: string): unknown => readWord(wordIn(cell.replace(LIST_MARK, '')));
  const arePairs = body.every((cells) => filled(cells).length === 2);
  const isProse = many(answers, (answer) => /[.!]$/.test(answer));
  return arePairs && !isProse && !many(columnOf(body, question), isWord);
}

/** A first row that is unlike the questions below it is a header, in words that we do not know. */
function opensWithHeader([first, ...rest]: Rows, { fits, roles }: QuestionColumns): boolean {
  if (!first || rest.length === 0 || first.some(asks)) return false;
  if (fits) return !fits(first);
  const isTruth = (cells: Rows[number]): boolean =>
    readTruth(cells[roles.indexOf('key')] ?? '') !== undefined;
  return nearlyAll(rest, (cells) => cells.some(asks)) || (!isTruth(first) && rest.every(isTruth));
}

/** For a table with no known header. */
function guessOutline(rows: Rows, chosen: Kind | undefined, header: number | undefined): Outline {
  const sample = sampleOf(rows, header);
  const least = leastCells(sample.map(({ cells }) => cells));
  const firstItem = sample.findIndex(
    ({ cells }) => filled(cells).length >= least || cells.some(asks),
  );
  const start = Math.max(0, firstItem);
  const first = sample[start];
  const body = sample.slice(start).map(({ cells }) => cells);
  const columns = guessQuestionColumns(body, []);
  const isKeyed = columns.fits !== undefined;
  const isAsked = isKeyed || seemQuestions(body, columns.roles);
  const isAnswered = isAsked && columns.roles.includes('key');

  const as = chosen ?? (isAsked ? 'questions' : 'words');
  const certainty = CERTAINTY[isKeyed ? 'keyed' : isAnswered ? 'questions' : 'words'];
  const couldBeEither = !chosen && !isKeyed && least > 1;
  const notices = couldBeEither && first ? [notice(first.row, `read-as-${as}`)] : [];
  const outline = { as, certainty, notices };
  if (header !== undefined || !first) return { ...outline, header: header ?? 0 };
  if (as === 'words') {
    const list = findListHeader(rows);
    return { ...outline, header: list.header, notices: [...notices, ...list.notices] };
  }
  if (!opensWithHeader(body, columns)) return { ...outline, header: sample[start - 1]?.row ?? 0 };
  const guess = notice(first.row, 'header-guessed', filled(first.cells).join(', '));
  return { ...outline, header: first.row, notices: [...notices, guess] };
}

/** Flashcards keep the headings "Term" and "Definition" when their terms are questions. */
function rolesBelow(rows: Rows, header: number): KnownRoles {
  const roles = rolesNamed(rows[header - 1]?.slice(0, MOST_COLUMNS) ?? []);
  const terms = sampleOf(rows, header).map(({ cells }) => cells[roles.indexOf('word')] ?? '');
  if (!roles.includes('clue') || !halfOrMore(terms, asks)) return roles;
  return roles.with(roles.indexOf('word'), 'question').with(roles.indexOf('clue'), 'key');
}

export function outlineOf({ rows }: Table, choices: PackChoices): Outline {
  const header = choices.header ?? findHeader(rows)?.row ?? 0;
  const named = rolesBelow(rows, header);
  const kind = kindOf(named);
  const chosen = choices.as ?? (choices.columns && kindOf(choices.columns));
  if (!kind) return guessOutline(rows, chosen, choices.header);
  const isFull = areComplete(named) || isOwnHeader(rows[header - 1] ?? []);
  const certainty = isFull ? CERTAINTY.fullyHeaded : CERTAINTY.headed;
  return { as: chosen ?? kind, header, certainty, named, notices: [] };
}
