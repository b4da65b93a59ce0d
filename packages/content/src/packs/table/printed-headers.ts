// Headers that are laid out for paper, turned into plain ones.
import { readTruth } from '../drafts.ts';
import { readYesOrNo } from '../text.ts';
import { findHeader } from './header.ts';
import { optionLabel, roleNamed } from './heading-names.ts';
import type { Cells, NumberedRow, Rows, Table } from './types.ts';

const TICK = /^[x*✓✔√]$/i;

/** "Options" above "A, B, C". */
function withSecondRow(rows: Rows, { row, cells }: NumberedRow): Rows | undefined {
  const below = rows[row] ?? [];
  const labels = below.filter((cell, at) => cell !== '' && cell !== cells[at]);
  const question = cells.findIndex((cell) => roleNamed(cell) === 'question');
  const lacksQuestion = !below[question] || below[question] === cells[question];
  const countUp = labels.every((label, place) => optionLabel(label)?.place === place);
  if (question < 0 || !lacksQuestion || labels.length < 2 || !countUp) return undefined;
  const joined = Array.from(
    { length: Math.max(cells.length, below.length) },
    (_, at) => [below[at], cells[at]].find(Boolean) ?? '',
  );
  return rows.with(row - 1, []).with(row, joined);
}

function verdictOf(heading: string): boolean | undefined {
  return /\p{L}/u.test(heading) ? (readTruth(heading) ?? readYesOrNo(heading)) : undefined;
}

/** "True" and "False", or "Yes" and "No", with a tick under one of them. The first becomes a column of keys. */
function withTicksRead(rows: Rows, { row, cells: headings }: NumberedRow): Rows | undefined {
  const at = headings.findIndex(
    (heading, column) => verdictOf(heading) && verdictOf(headings[column + 1] ?? '') === false,
  );
  const pairOf = (cells: Cells): Cells => [cells[at] ?? '', cells[at + 1] ?? ''];
  const areTicks = (cells: Cells): boolean =>
    pairOf(cells).every((cell) => !cell || TICK.test(cell));
  if (at < 0 || !rows.slice(row).every(areTicks)) return undefined;
  return rows.map((cells, index) => {
    if (index < row - 1 || cells.length <= at) return cells;
    const ticked = pairOf(headings).filter((_, side) => cells[at + side]);
    const key = index < row ? ticked.join('/') : ticked.length === 1 ? ticked.join('') : '';
    return cells.toSpliced(at, 2, key, '');
  });
}

export function withPlainHeader(table: Table): Table {
  const header = findHeader(table.rows);
  const rows = header && (withSecondRow(table.rows, header) ?? withTicksRead(table.rows, header));
  return rows ? { ...table, rows } : table;
}
