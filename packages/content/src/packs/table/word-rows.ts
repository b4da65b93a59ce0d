import type { PackWord } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { lossIn } from '../damage.ts';
import { type Draft, notice } from '../drafts.ts';
import { withoutGuards } from '../export/guards.ts';
import { gatherWords, mapWordTexts } from '../gathering.ts';
import { readDifficulty } from '../text.ts';
import { type Reading, refused } from '../types.ts';
import { isOwnHeader, rolesNamed } from './headers.ts';
import { share } from './measures.ts';
import { CERTAINTY, columnsWith, type Plan, type Table } from './types.ts';

/** A bullet, a number or a letter before an item of a list. */
export const LIST_MARK = /^(?:[-*•·◦▪–\uf0b7\uf0a7] ?|\d+(?:\.?-|[.)]| ) ?|[a-z][.)] )(?=\p{L})/iu;

/** A cell without the full stop or comma that closes it. A sentence keeps its own. */
export function wordIn(cell: string): string {
  return /^\S+(?: \S+){0,2}[.,;]$/.test(cell) ? cell.slice(0, -1) : cell;
}

/** Prose and broken files of questions have a few lines that could pass for words. */
function isList(drafts: readonly Draft<PackWord>[]): boolean {
  const usable = drafts.filter(({ item, fault }) => !fault && readWord(item.word)).length;
  const sentences = drafts.filter(({ item }) => /[.!?]$/.test(item.word)).length;
  return usable > sentences && usable * 3 >= drafts.length;
}

export function readWordRows(
  { rows, source }: Table,
  { header, headings, columns, certainty, notices }: Plan,
  isChosen: boolean,
): Reading {
  const words = columnsWith(columns, 'word');
  const named = rolesNamed(headings);
  const body = rows.flatMap((cells, index) =>
    index >= header && cells.some(Boolean) ? { row: index + 1, cells } : [],
  );
  const isMarked = share(body, ({ cells }) => LIST_MARK.test(cells[words[0] ?? 0] ?? '')) > 0.5;
  const isOwn = isOwnHeader(headings);
  const width = Math.max(headings.length, columns.findLastIndex((role) => role !== '-') + 1);
  const drafts = body.flatMap(({ row, cells }) => {
    const cell = (role: (typeof columns)[number]): string => cells[columns.indexOf(role)] ?? '';
    const isCut =
      source === 'text' &&
      headings.length > 0 &&
      cells.slice(width).some((extra) => extra !== '' && !readDifficulty(extra));
    return words
      .filter((column) =>
        cells[column] ? true : words.length === 1 && (cell('clue') || cell('category')) !== '',
      )
      .map((column): Draft<PackWord> => {
        const written = cells[column] ?? '';
        // Where each column is a list of its own, its heading is the category.
        const heading = words.length > 1 && !named[column] ? headings[column] : undefined;
        const item = {
          word: wordIn(isMarked ? written.replace(LIST_MARK, '') : written),
          category: cell('category') || (heading ?? null),
          clue: cell('clue'),
        };
        return {
          row,
          item: isOwn ? mapWordTexts(item, withoutGuards) : item,
          fault:
            lossIn([written, cell('category'), cell('clue')]) ??
            (isCut ? 'extra-cells' : undefined),
          notices: cell('picture') ? [notice(row, 'picture-left-out')] : [],
        };
      });
  });
  if (drafts.length === 0 && certainty >= CERTAINTY.headed)
    return refused({ code: 'pack-no-items-yet', params: { kind: 'words' } });
  const reading = gatherWords(drafts, notices);
  const isPastLimit = !reading.ok && reading.problem.code !== 'pack-nothing-usable';
  const isDamaged =
    !reading.ok && reading.problem.skipped?.some(({ code }) => code === 'damaged-text') === true;
  return isPastLimit || isDamaged || isChosen || certainty >= CERTAINTY.headed || isList(drafts)
    ? reading
    : refused({ code: 'pack-nothing-usable', params: { cause: null } });
}
