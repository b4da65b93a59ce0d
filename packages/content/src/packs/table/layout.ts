// The one step that decides what a table's rows and columns are. What a person chose comes first, then
// what a header says, then what the cells suggest. Each guess from the cells is a notice.
import { notice } from '../drafts.ts';
import type { ColumnRole, PackChoices } from '../types.ts';
import { columnOf, filled, sampleOf, widthOf } from './cells.ts';
import { withListsDoubted } from './doubted-headings.ts';
import { rolesNamed } from './heading-roles.ts';
import { columnNotices, titleNotices } from './layout-notices.ts';
import { findSeparator } from './option-lists.ts';
import { type Kind, kindOf, leastCells, type Outline, outlineOf } from './outline.ts';
import { guessQuestionColumns } from './question-columns.ts';
import { columnsWith, Roles } from './roles.ts';
import {
  type Cells,
  CERTAINTY,
  type KnownRoles,
  MOST_COLUMNS,
  type Plan,
  type Rows,
  type Table,
} from './types.ts';
import { guessWordColumns } from './word-columns.ts';

/** A word is the answer to its clue. */
const READ_AS: Readonly<Record<Kind, Partial<Record<ColumnRole, ColumnRole>>>> = {
  words: { question: 'clue', key: 'word', right: 'word' },
  questions: { clue: 'question', word: 'key' },
};

const OF_WORDS: readonly ColumnRole[] = ['word', 'clue', 'category', 'picture', '-'];

const OF_FLASHCARDS: Readonly<Record<Kind, KnownRoles>> = {
  words: ['word', 'clue', 'category'],
  questions: ['question', 'key', 'category'],
};

/** Roles as one kind of pack has them. It has no use for some. */
function rolesAs(roles: KnownRoles, kind: Kind): KnownRoles {
  const isOfKind = (role: ColumnRole): boolean =>
    kind === 'words' ? OF_WORDS.includes(role) : role !== 'word' && role !== 'clue';
  const isOtherKind = kindOf(roles) !== kind;
  return roles
    .map((role) => (role && isOtherKind ? (READ_AS[kind][role] ?? role) : role))
    .map((role) => (role && isOfKind(role) ? role : undefined));
}

/** The header's cells, or none if the row above the items is only a title. */
function headingsOf(rows: Rows, body: Rows, { header, certainty }: Outline): Cells {
  const cells = rows[header - 1] ?? [];
  const isWide = filled(cells).length >= Math.max(2, leastCells(body));
  const namesWords = rolesNamed(cells.slice(0, MOST_COLUMNS)).includes('word');
  return isWide || namesWords || certainty >= CERTAINTY.headed ? cells : [];
}

function guessRoles(
  { source }: Table,
  { as, certainty }: Outline,
  { body, known, headings }: { body: Rows; known: KnownRoles; headings: Cells },
): KnownRoles {
  if (source === 'flashcards' && certainty < CERTAINTY.keyed)
    return new Roles(OF_FLASHCARDS[as].slice(0, widthOf(body)), widthOf(body)).list;
  return as === 'words'
    ? guessWordColumns(body, known, headings)
    : guessQuestionColumns(body, known).roles;
}

/** What parts the options in a column of lists, or in the only column of wrong answers. */
function guessSeparator(body: Rows, columns: KnownRoles, headings: Cells): string | null {
  const [list] = columnsWith(columns, 'options');
  if (list !== undefined) return findSeparator(columnOf(body, list), false);
  const [wrong, another] = columnsWith(columns, 'wrong');
  if (wrong === undefined || another !== undefined) return null;
  const isPlural = /(?<!an)s\b/i.test(headings[wrong] ?? '');
  return findSeparator(columnOf(body, wrong), !isPlural);
}

export function decideLayout(table: Table, choices: PackChoices): Plan {
  const { rows } = table;
  const outline = outlineOf(table, choices);
  const { as, header, certainty } = outline;
  const sample = sampleOf(rows, header);
  const body = sample.map(({ cells }) => cells);
  const headings = headingsOf(rows, body, outline);
  const named = outline.named ?? rolesNamed(headings.slice(0, MOST_COLUMNS));
  const known = kindOf(named) ? withListsDoubted(rolesAs(named, as), headings, body) : [];
  const roles = choices.columns
    ? rolesAs(choices.columns, as)
    : guessRoles(table, outline, { body, known, headings });
  const separator = choices.separator ?? guessSeparator(body, roles, headings);

  const row = headings.length > 0 ? header : (sample[0]?.row ?? 1);
  const isSplitByGuess = separator && separator !== '\n' && !choices.separator;
  const notices = [
    ...(table.notices ?? []),
    ...outline.notices,
    ...(choices.header === undefined ? titleNotices(rows, row) : []),
    ...(choices.columns ? [] : columnNotices({ row, headings, body, known, roles }, table)),
    ...(isSplitByGuess ? [notice(row, 'options-split', separator)] : []),
  ];
  const columns = roles.map((role) => role ?? '-');
  return { as, header, headings, columns, separator, key: choices.key ?? null, certainty, notices };
}
