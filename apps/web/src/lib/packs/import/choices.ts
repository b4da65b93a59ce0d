// What a person's change to one choice means for the others.
import {
  COLUMN_ROLES,
  type ColumnRole,
  type PackChoices,
  type TableLayout,
} from '@worldcraft/content/packs';

const ONLY_WORDS: readonly ColumnRole[] = ['word', 'clue'];
const OF_WORDS: readonly ColumnRole[] = [...ONLY_WORDS, 'category', '-'];

/** Any number of columns may have these. */
const REPEATABLE: readonly ColumnRole[] = ['option', 'right', 'wrong', 'word', '-'];

export function rolesFor(kind: TableLayout['as']): readonly ColumnRole[] {
  return kind === 'words' ? OF_WORDS : COLUMN_ROLES.filter((role) => !ONLY_WORDS.includes(role));
}

/** A role for each of the columns that are shown. */
export function columnsOf({ rows, columns }: TableLayout): ColumnRole[] {
  const widths = rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const width = Math.max(columns.findLastIndex((role) => role !== '-') + 1, ...widths);
  return Array.from({ length: width }, (_, column) => columns[column] ?? '-');
}

/** Gives a column a role. If only one column may have it, the one that had it is left out. */
export function withRole(layout: TableLayout, column: number, role: ColumnRole): PackChoices {
  const columns = columnsOf(layout).map((old, index) => {
    if (index === column) return role;
    return old === role && !REPEATABLE.includes(role) ? '-' : old;
  });
  return { as: layout.as, columns };
}

/** What was chosen about one sheet, or for one kind of pack, says nothing of another. */
export function withChange(choices: PackChoices, change: PackChoices): PackChoices {
  const { sheet, header, keepOrder } = choices;
  if ('sheet' in change) return { keepOrder, ...change };
  if ('as' in change && !('columns' in change)) return { sheet, header, keepOrder, ...change };
  return { ...choices, ...change };
}

/** The layout as it will be once a reading with these choices is done. */
export function expectedLayout(layout: TableLayout, choices: PackChoices): TableLayout {
  const made = Object.entries<unknown>({ ...choices }).filter(([, value]) => value !== undefined);
  return { ...layout, ...Object.fromEntries(made) };
}
