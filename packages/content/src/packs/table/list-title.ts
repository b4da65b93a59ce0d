// Tells the title or header of a list of words from its first word.
import { fold } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { count, most } from '../counting.ts';
import { notice } from '../drafts.ts';
import type { PackNotice } from '../types.ts';
import { filled, isMargin, sampleOf } from './cells.ts';
import { rolesNamed } from './heading-roles.ts';
import { LIST_MARK, namesSide, wordIn } from './list-marks.ts';
import type { Cells, NumberedRow, Rows } from './types.ts';

const COMPARED_ROWS = 20;

/** Further down, "word" on its own is one of the words. */
const HEADING_DEPTH = 4;

/** With fewer signs than this, a first row is kept as a word, with a notice. */
const SIGNS_OF_A_TITLE = 2;

const TITLE_WORD =
  /\b(?:words|list|spellings?|vocabulary|unit|week|lesson|palabras|lista|vocabulario|dictado|tema|unidad|semana)\b/;
const HEADING_WORD =
  /^(?:name|nombre|country|pais|capital|verbo?|infinitiv[eo]|singular|plural|category|categoria|clue|pista)$/;

function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell);
}

function isMarked(cell: string): boolean {
  return LIST_MARK.test(cell) || isMargin([cell]);
}

/** In how many ways the first row stands apart from those below it. */
function signsOfTitle([first, ...rest]: readonly NumberedRow[]): number {
  const [second, third] = rest;
  if (!first || !second) return 0;
  const cells = filled(first.cells);
  const [text = ''] = cells;
  if (count(cells, namesSide) > 1) return SIGNS_OF_A_TITLE;
  if (isMarked(text) || !third) return 0;
  const below = rest.map((row) => filled(row.cells));
  const leads = below.map(([lead = '']) => lead);
  const words = leads.map((lead) => wordIn(lead.replace(LIST_MARK, '')));
  const hasNoCapital = (row: Cells): boolean => !row.some(isCapitalised);
  const signs = {
    isThePhrase: text.includes(' ') && most(words, (word) => !word.includes(' ')),
    hasTheGap: second.row > first.row + 1 && third.row === second.row + 1,
    isTheLoneCell: cells.length === 1 && most(below, (row) => row.length > 1),
    hasTheCapital: isCapitalised(text) && most(words, (word) => !isCapitalised(word)),
    hasAllTheCapitals: cells.length > 1 && cells.every(isCapitalised) && most(below, hasNoCapital),
    lacksTheMark: most(leads, isMarked),
    endsInColon: text.endsWith(':'),
    hasTitleWord: TITLE_WORD.test(fold(text)) && (text.includes(' ') || isCapitalised(text)),
    hasHeadingWord: cells.length > 1 && cells.some((cell) => HEADING_WORD.test(fold(cell))),
  };
  return count(Object.values(signs), Boolean);
}

function findWordHeading(sample: readonly NumberedRow[]): NumberedRow | undefined {
  const isTitle = ({ cells }: NumberedRow): boolean =>
    filled(cells).every((cell) => cell.includes(' ') || !readWord(cell));
  return sample
    .slice(0, HEADING_DEPTH)
    .find(
      ({ cells }, at) => rolesNamed(cells).includes('word') && sample.slice(0, at).every(isTitle),
    );
}

/** Whether a row such as `Fruit:` names the words below it. */
export function isSectionHeading(cells: Cells): boolean {
  return cells[0]?.endsWith(':') === true && filled(cells).length === 1;
}

/** The row of a list's title or header, or 0, and what to say of it. */
export function findListHeader(rows: Rows): { header: number; notices: PackNotice[] } {
  const sample = sampleOf(rows);
  const [first] = sample;
  const heading = findWordHeading(sample);
  if (heading) return { header: heading.row, notices: [] };
  const opensSection =
    first &&
    isSectionHeading(first.cells) &&
    count(sample, (row) => isSectionHeading(row.cells)) > 1;
  const signs = opensSection ? 0 : signsOfTitle(sample.slice(0, COMPARED_ROWS));
  if (!first || signs === 0) return { header: 0, notices: [] };
  const cells = filled(first.cells);
  const text = cells.join(', ');
  if (signs < SIGNS_OF_A_TITLE)
    return { header: 0, notices: [notice(first.row, 'maybe-a-title', text)] };
  const notices = cells.length > 1 ? [notice(first.row, 'header-guessed', text)] : [];
  return { header: first.row, notices };
}
