import {
  type ColumnRole,
  MAX_ITEMS,
  type PackNotice,
  type SkipCode,
  type TableChoices,
} from '../types.ts';
import type { NamedType } from './type-names.ts';

/** A row, with every cell as clean text. */
export type Cells = readonly string[];

/** A table's rows. The first, row 1, is at index 0. */
export type Rows = readonly Cells[];

export interface NumberedRow {
  readonly row: number;
  readonly cells: Cells;
}

/** What a format's parser gives. */
export interface Table {
  readonly rows: Rows;
  /**
   * Only in `text` can a separator inside a cell have cut it in two. The first columns of
   * `flashcards` are the front, the back and the tags.
   */
  readonly source: 'text' | 'sheet' | 'flashcards' | 'records';
  /** A sheet's name. */
  readonly name?: string;
  /** By row, the numbers whose signs the parser chose: each as it is shown, and then without thousands. */
  readonly numbers?: ReadonlyMap<number, ReadonlyMap<string, string>>;
  /** How many rows came in one cell, and had to be split. */
  readonly splitRows?: number;
  readonly notices?: readonly PackNotice[];
}

/** How sure it is that a table is a pack, by what its layout was told from. */
export const CERTAINTY = { words: 0, questions: 1, keyed: 2, headed: 3, fullyHeaded: 4 } as const;

/** The layout that was decided for a table. */
export interface Plan extends Omit<TableChoices, 'sheet'> {
  /** The header's cells. None if there is no header, or only a title. */
  readonly headings: Cells;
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

/** A row's options, empty ones too, and the cell that names the right ones. */
export interface Keyed {
  readonly row: number;
  readonly options: Cells;
  readonly key: string;
}

/** A row of questions, with its cells sorted by their roles. */
export interface Line extends Keyed {
  readonly cells: Cells;
  readonly question: string;
  readonly type: NamedType | undefined;
  /** The right options' places, where the row shows them without a key. */
  readonly marked?: readonly number[] | undefined;
  readonly fault: SkipCode | undefined;
  readonly notices: readonly PackNotice[];
}
