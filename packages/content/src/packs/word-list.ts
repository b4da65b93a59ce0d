import type { PackWord } from '@worldcraft/core';
import { readWord } from '@worldcraft/core/games/hangman';
import { type Candidate, gatherWords } from './gathering.ts';
import { findHeader, isWordHeader } from './headers.ts';
import { readDifficulty } from './text.ts';
import { type Reading, refused, type Rows } from './types.ts';

const LIST_MARK = /^(?:[-*•] |(\d+)(?:[.)] ?|$))/;

/** Whether the first row stands apart in two ways: as a phrase, by a gap, or by having no category. */
function opensWithTitle(rows: Rows, opening: number): boolean {
  const [first = [], ...below] = rows
    .slice(opening, opening + 6)
    .map((cells) => cells.filter(Boolean));
  const filled = below.filter(({ length }) => length > 0);
  const signs = [
    first[0]?.includes(' '),
    below[0]?.length === 0 && Boolean(below[2]?.length),
    filled.every(({ length }) => length > 1),
  ];
  return first.length === 1 && filled.length > 1 && signs.filter(Boolean).length > 1;
}

/** Categories repeat and words do not, which tells a list that has its categories first. */
function hasCategoryFirst(rows: Rows, margin: number): boolean {
  const pairs = rows.filter((cells) => cells[margin] && cells[margin + 1]);
  const distinct = (column: number): number => new Set(pairs.map((cells) => cells[column])).size;
  return pairs.length > 3 && distinct(margin) * 2 <= distinct(margin + 1);
}

/** Takes off the bullets or the running numbers that lead every row, in its cell or in their own. */
function withoutListMarks(rows: Rows): Rows {
  const leads = rows.filter((cells) => cells.some(Boolean)).map(([lead = '']) => lead);
  const isMarked = leads.every((lead, index) => {
    const mark = LIST_MARK.exec(lead);
    return mark !== null && (mark[1] === undefined || Number(mark[1]) === index + 1);
  });
  return isMarked
    ? rows.map(([lead = '', ...rest]) => [lead.replace(LIST_MARK, ''), ...rest])
    : rows;
}

/** A list's rows as a word and a category each, under its header if it has one. */
function candidatesIn(written: Rows): Candidate<PackWord>[] {
  const rows = withoutListMarks(written);
  const opening = rows.findIndex((cells) => cells.some(Boolean));
  // Further down, "word" on its own is one of the words, unless only a title stands above it.
  const isTitle = (cells: readonly string[]): boolean =>
    cells.every((cell) => cell.includes(' ') || !readWord(cell));
  const header = findHeader(
    rows,
    (found) =>
      isWordHeader(found) ||
      (found.word.length > 0 &&
        found.index <= opening + 3 &&
        (!rows[found.index - 1]?.some(Boolean) || rows.slice(opening, found.index).every(isTitle))),
  );
  const margin = rows.reduce(
    (least, cells) => (cells.some(Boolean) ? Math.min(least, cells.findIndex(Boolean)) : least),
    Infinity,
  );
  const swapped = !header && hasCategoryFirst(rows, margin);
  const [wordAt = margin + Number(swapped)] = header?.word ?? [];
  const [categoryAt = header ? -1 : margin + Number(!swapped)] = header?.category ?? [];
  const titleAt = !header && opensWithTitle(rows, opening) ? opening : -1;

  return rows.flatMap((cells, index): Candidate<PackWord>[] => {
    if (index <= (header?.index ?? -1) || !cells.some(Boolean)) return [];
    if (index === titleAt) return [{ row: index + 1, found: 'seems-a-title' }];
    const rest = cells.slice(header?.cells.length ?? margin + 2);
    const found = rest.some((cell) => cell !== '' && !readDifficulty(cell))
      ? 'extra-cells'
      : { word: cells[wordAt] ?? '', category: (cells[categoryAt] ?? '') || null };
    return [{ row: index + 1, found }];
  });
}

function countUsable(candidates: readonly Candidate<PackWord>[]): number {
  return candidates.filter(({ found }) => typeof found !== 'string' && readWord(found.word)).length;
}

export function countWords(rows: Rows): number {
  return countUsable(candidatesIn(rows));
}

export function readWordList(rows: Rows): Reading {
  const candidates = candidatesIn(rows);
  const list = gatherWords(candidates);
  if (!list.ok && list.problem.code !== 'pack-nothing-usable') return list;
  const usable = list.ok
    ? candidates.length - list.value.skipped.filter(({ code }) => code !== 'repeated-word').length
    : 0;
  const sentences = candidates.filter(
    ({ found }) => typeof found !== 'string' && /[.!?]$/.test(found.word),
  ).length;
  // Prose and broken question files have a few lines that could pass for words.
  return usable > sentences && usable * 3 >= candidates.length
    ? list
    : refused({ code: 'pack-nothing-usable', params: { cause: null } });
}
