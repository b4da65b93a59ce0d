import type { PackWord } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { count, overHalf } from '../counting.ts';
import { lossIn } from '../damage.ts';
import { type Draft, notice } from '../drafts.ts';
import { withoutGuards } from '../export/guards.ts';
import { gatherWords, mapWordTexts } from '../gathering.ts';
import { readDifficulty } from '../text.ts';
import { type ColumnRole, MAX_ITEMS, type PackNotice, type Reading, refused } from '../types.ts';
import { isFilled, rowsBelow } from './cells.ts';
import { isOwnHeader } from './header.ts';
import { rolesNamed } from './heading-roles.ts';
import { LIST_MARK, wordIn } from './list-marks.ts';
import { isSectionHeading } from './list-title.ts';
import { columnsWith } from './roles.ts';
import { type Cells, CERTAINTY, MOST_COLUMNS, type Plan, type Table } from './types.ts';

type Drafts = readonly Draft<PackWord>[];

/** Prose and broken files of questions have a few lines that could pass for words. */
function isList(drafts: Drafts): boolean {
  const usable = count(drafts, ({ item, fault }) => !fault && readWord(item.word));
  const sentences = count(drafts, ({ item }) => /[.!?]$/.test(item.word));
  return usable > sentences && usable * 3 >= drafts.length;
}

function draftsOf({ rows, source }: Table, plan: Plan): { drafts: Drafts; notices: PackNotice[] } {
  const { header, headings, columns } = plan;
  const words = columnsWith(columns, 'word');
  const body = rowsBelow(rows, header);
  const hasMarks = overHalf(body, ({ cells }) => LIST_MARK.test(cells[words[0] ?? 0] ?? ''));
  // Where each column is a list of its own, its heading is the category.
  const listNames = rolesNamed(headings).map((role, at) =>
    words.length > 1 && !role ? headings[at] : undefined,
  );
  const width = Math.max(headings.length, columns.findLastIndex((role) => role !== '-') + 1);
  const isCut = (cells: Cells): boolean =>
    source === 'text' &&
    headings.length > 0 &&
    cells.slice(width).some((extra) => extra !== '' && !readDifficulty(extra));

  const drafts: Draft<PackWord>[] = [];
  const notices: PackNotice[] = [];
  let section: string | undefined;
  for (const { row, cells } of body) {
    if (drafts.length > MAX_ITEMS) break;
    if (isSectionHeading(cells) && !columns.includes('category')) {
      section = cells[0]?.slice(0, -1);
      notices.push(notice(row, 'heading-as-category', section));
      continue;
    }
    const cell = (role: ColumnRole): string => cells[columns.indexOf(role)] ?? '';
    const [category, clue] = [cell('category'), cell('clue')];
    const lacksWord = words.length === 1 && isFilled([category, clue]);
    // A line of words may go on past the columns that have a role.
    const further = words.includes(MOST_COLUMNS - 1) ? [...cells.keys()].slice(MOST_COLUMNS) : [];
    for (const column of [...words, ...further].filter((at) => lacksWord || cells[at])) {
      const written = cells[column] ?? '';
      const word = wordIn(hasMarks ? written.replace(LIST_MARK, '') : written);
      drafts.push({
        row,
        item: { word, category: category || (listNames[column] ?? section ?? null), clue },
        fault: lossIn([written, category, clue]) ?? (isCut(cells) ? 'extra-cells' : undefined),
        notices: cell('picture') ? [notice(row, 'picture-left-out')] : [],
      });
    }
  }
  return { drafts, notices };
}

/** Turns a table's rows into words, by its layout. Unless that was chosen, they must look like a list. */
export function readWordRows(table: Table, plan: Plan, isChosen: boolean): Reading {
  const { drafts, notices } = draftsOf(table, plan);
  const isHeaded = plan.certainty >= CERTAINTY.headed;
  if (drafts.length === 0 && isHeaded)
    return refused({ code: 'pack-no-items-yet', params: { kind: 'words' } });
  const reading = gatherWords(
    isOwnHeader(plan.headings)
      ? drafts.map((draft) => ({ ...draft, item: mapWordTexts(draft.item, withoutGuards) }))
      : drafts,
    [...plan.notices, ...notices],
  );
  const hasKnownCause =
    !reading.ok &&
    (reading.problem.code !== 'pack-nothing-usable' ||
      reading.problem.params.cause?.code === 'damaged-text');
  return hasKnownCause || isChosen || isHeaded || isList(drafts)
    ? reading
    : refused({ code: 'pack-nothing-usable', params: { cause: null } });
}
