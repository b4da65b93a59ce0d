import { type ColumnRole, MAX_ITEMS, type PackNotice, type TableChoices } from '../types.ts';

/** A table's rows, the first at index 0, with every cell as clean text. */
export type Rows = readonly (readonly string[])[];

/** What a format's parser gives. */
export interface Table {
  readonly rows: Rows;
  /** Only in `text` can a separator inside a cell have cut it in two. */
  readonly source: 'text' | 'sheet' | 'flashcards' | 'records';
  /** A sheet's name. */
  readonly name?: string;
  /** By row, the numbers whose signs the parser chose: each as it is shown, and then without thousands. */
  readonly numbers?: ReadonlyMap<number, ReadonlyMap<string, string>>;
  readonly notices?: readonly PackNotice[];
}

/** How sure it is that a table is a pack, by what its layout was told from. */
export const CERTAINTY = { words: 0, questions: 1, keyed: 2, headed: 3, fullyHeaded: 4 } as const;

/** The layout that was decided for a table. */
export interface Plan extends Omit<TableChoices, 'sheet'> {
  /** The header's cells. None if there is no header, or only a title. */
  readonly headings: readonly string[];
  readonly certainty: number;
  readonly notices: readonly PackNotice[];
}

/** The roles that are known so far. */
export type KnownRoles = readonly (ColumnRole | undefined)[];

/** The rows by which a table is judged. */
export const SAMPLE_ROWS = 120;

/** The columns that can have a role. */
export const MOST_COLUMNS = 60;

/** The limit on items, with room for a title and a header. */
export const MOST_ROWS = MAX_ITEMS + SAMPLE_ROWS;

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

export function columnsWith(roles: KnownRoles, role: ColumnRole): number[] {
  return roles.flatMap((each, column) => (each === role ? column : []));
}

/** The first rows that are not empty, from an index on, each with its number. */
export function sampleOf(
  rows: Rows,
  from = 0,
  most = SAMPLE_ROWS,
): { row: number; cells: readonly string[] }[] {
  const sample = [];
  for (let index = from; index < rows.length && sample.length < most; index++) {
    const cells = rows[index]?.slice(0, MOST_COLUMNS) ?? [];
    if (cells.some(Boolean)) sample.push({ row: index + 1, cells });
  }
  return sample;
}
