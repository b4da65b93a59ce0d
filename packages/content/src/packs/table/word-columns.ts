// Works out the title and the columns of a list of words that no header explains.
import { fold } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { notice } from '../drafts.ts';
import { readDifficulty } from '../text.ts';
import type { ColumnRole, PackNotice } from '../types.ts';
import { rolesNamed } from './headers.ts';
import { columnOf, isMargin, meanWords, repeats, share, widthOf } from './measures.ts';
import { filled, type KnownRoles, type Rows, sampleOf, type Table } from './types.ts';
import { LIST_MARK, wordIn } from './word-rows.ts';

const TITLE_WORD =
  /\b(?:words|list|spellings?|vocabulary|unit|week|lesson|palabras|lista|vocabulario|dictado|tema|unidad|semana)\b/;
const SIDE =
  /^(?:english|spanish|french|ingles|espanol|castellano|frances|front|back|anverso|reverso)$/;

function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** In how many ways the first row stands apart from those below it. */
function signsOfTitle(sample: ReturnType<typeof sampleOf>): number {
  const [first, second, third] = sample;
  if (!first || !second) return 0;
  const cells = filled(first.cells);
  const [text = ''] = cells;
  const below = sample.slice(1, 20).map((row) => filled(row.cells));
  const most = (passes: (lead: string, row: string[]) => unknown): boolean =>
    share(below, (row) => passes(row[0] ?? '', row)) > 0.7;
  const isMarked = (lead: string): boolean => LIST_MARK.test(lead) || isMargin([lead]);
  if (cells.length > 1 && cells.every((cell) => SIDE.test(fold(cell)))) return 2;
  if (isMarked(text) || !third) return 0;
  const isHeadingRow =
    cells.length > 1 && cells.every(isCapitalised) && most((_, row) => !row.some(isCapitalised));
  return [
    text.includes(' ') && most((lead) => !wordIn(lead.replace(LIST_MARK, '')).includes(' ')),
    second.row > first.row + 1 && third.row === second.row + 1,
    cells.length === 1 && most((_, row) => row.length > 1),
    isCapitalised(text) && most((lead) => !isCapitalised(lead.replace(LIST_MARK, ''))),
    isHeadingRow,
    most(isMarked),
    text.endsWith(':'),
    TITLE_WORD.test(fold(text)) && (text.includes(' ') || isCapitalised(text)),
  ].filter(Boolean).length;
}

/** The row of a list's title or header, or 0, and what to say of it. */
export function findListHeader(rows: Rows): { header: number; notices: PackNotice[] } {
  const sample = sampleOf(rows);
  // Further down, "word" on its own is one of the words, unless only a title stands above it.
  const named = sample
    .slice(0, 4)
    .find(
      ({ cells }, place) =>
        rolesNamed(cells).includes('word') &&
        sample
          .slice(0, place)
          .every((above) =>
            filled(above.cells).every((cell) => cell.includes(' ') || !readWord(cell)),
          ),
    );
  if (named) return { header: named.row, notices: [] };
  const [first] = sample;
  const signs = signsOfTitle(sample);
  if (!first || signs === 0) return { header: 0, notices: [] };
  const text = filled(first.cells).join(', ');
  if (signs === 1) return { header: 0, notices: [notice(first.row, 'maybe-a-title', text)] };
  return {
    header: first.row,
    notices: filled(first.cells).length > 1 ? [notice(first.row, 'header-guessed', text)] : [],
  };
}

/** Completes the roles that a header gave, if any. */
export function guessWordColumns(
  rows: Rows,
  known: KnownRoles,
  headings: readonly string[],
  source: Table['source'],
): KnownRoles {
  const roles: (ColumnRole | undefined)[] = Array.from(
    { length: Math.max(known.length, widthOf(rows)) },
    (_, column) => known[column],
  );
  if (roles.includes('word')) return roles;
  const cells = (column: number | undefined): string[] => columnOf(rows, column ?? -1);
  const open = [...roles.keys()].filter(
    (column) =>
      !roles[column] &&
      cells(column).length > 0 &&
      !isMargin(cells(column)) &&
      share(cells(column), readDifficulty) < 0.9,
  );
  const [first, second, third] = open;
  if (first === undefined) return roles;

  const areWords = (column: number): boolean =>
    !repeats(cells(column)) &&
    meanWords(cells(column)) < 1.5 &&
    share(cells(column), (cell) => readWord(wordIn(cell))) > 0.7;
  const isCard = source === 'flashcards' || headings.some((heading) => SIDE.test(fold(heading)));
  const isOneLine = rows.length === 1 && open.length > 2;
  if (
    !isCard &&
    (isOneLine || (open.every(areWords) && (open.length > 2 || filled(headings).length > 1)))
  ) {
    for (const column of open) roles[column] = 'word';
    return roles;
  }
  const isSwapped =
    cells(second).length > 3 && new Set(cells(first)).size * 2 <= new Set(cells(second)).size;
  roles[isSwapped ? (second ?? first) : first] = 'word';
  if (isSwapped) roles[first] = 'category';
  else if (second !== undefined) {
    const others = cells(second);
    const isWordy = others.length > 1 && Math.max(meanWords(others), meanWords(cells(first))) >= 2;
    roles[second] =
      isCard || (!repeats(others) && (others.length >= 5 || isWordy)) ? 'clue' : 'category';
  }
  if (third !== undefined && roles.includes('clue') && (isCard || repeats(cells(third))))
    roles[third] = 'category';
  else if (third !== undefined && !roles.includes('clue') && meanWords(cells(third)) >= 2)
    roles[third] = 'clue';
  return roles;
}
