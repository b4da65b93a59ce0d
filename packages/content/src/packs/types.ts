import type {
  Language,
  PackItems,
  PackQuestion,
  PackWord,
  Problem,
  Result,
} from '@worldcraft/core';
import type { QuestionFault } from '@worldcraft/core/questions';

/** The largest file that `readPack` accepts. */
export const MAX_PACK_BYTES = 20 * 1024 * 1024;
export const MAX_ITEMS = 200_000;

/** What a table's column can be. `-` leaves it out. */
export const COLUMN_ROLES = [
  'question',
  'option',
  'options',
  'key',
  'right',
  'wrong',
  'type',
  'category',
  'difficulty',
  'explanation',
  'seconds',
  'points',
  'exact',
  'tolerance',
  'keep-order',
  'picture',
  'word',
  'clue',
  '-',
] as const;

/** One of `COLUMN_ROLES`. */
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** How a key can name its option. A `number` counts from 1, and an `index` from 0. */
export const KEY_STYLES = ['letter', 'number', 'index', 'text'] as const;

/** One of `KEY_STYLES`. */
export type KeyStyle = (typeof KEY_STYLES)[number];

/** What a person can decide about a table. */
export interface TableChoices {
  readonly as: PackItems['kind'];
  /** A sheet's name, or its number from 1. */
  readonly sheet: string | null;
  /** The row of the header, or 0 for none. Only the rows below it are items. */
  readonly header: number;
  readonly columns: readonly ColumnRole[];
  /** What stands between the options in one cell. An empty text leaves cells whole. */
  readonly separator: string | null;
  /** How to read a key that could be read in more than one way. */
  readonly key: KeyStyle | null;
}

/** How to read a file. The reader works out whatever is absent or `null`. */
export interface PackChoices extends Partial<TableChoices> {
  /** The user's, for the signs of numbers and for "True" and "False" where the file does not tell. */
  readonly language?: Language;
  /** Whether no question's options may be shuffled. */
  readonly keepOrder?: boolean;
}

/** How a table was read: each choice's value, and enough of the table to show them. */
export interface TableLayout extends TableChoices {
  /** The names of a workbook's visible sheets. */
  readonly sheets: readonly string[];
  /** The first rows that are not empty. */
  readonly rows: readonly { readonly row: number; readonly cells: readonly string[] }[];
}

/** Why one row was left out of a file that was otherwise read. */
export type SkipCode =
  | QuestionFault
  | 'several-right-answers'
  | 'unsupported-type'
  | 'extra-cells'
  | 'unclosed-quote'
  | 'date-cell'
  | 'error-cell'
  | 'damaged-text'
  | 'not-a-word'
  | 'repeated-word';

/** A row that could not be used. It counts from 1: the sheet's row, or the question's first line. */
export interface Skipped {
  readonly row: number;
  readonly code: SkipCode;
  /** What could be read of it, for someone to mend. Its `correct` is -1 if no option is known to be right. */
  readonly draft: PackQuestion | PackWord;
  /** How many of the items that were read come before it. */
  readonly place: number;
}

/** What the reader guessed or left out. */
export type NoticeCode =
  | 'text-left-out'
  | 'maybe-a-title'
  | 'header-guessed'
  | 'columns-guessed'
  | 'column-left-out'
  | 'read-as-words'
  | 'read-as-questions'
  | 'sheet-chosen'
  | 'key-from-sheet'
  | 'rows-split'
  | 'wider-row'
  | 'maybe-cut'
  | 'line-joined'
  | 'lines-as-options'
  | 'option-left-out'
  | 'heading-as-category'
  | 'options-split'
  | 'letters-dropped'
  | 'key-as-text'
  | 'key-as-position'
  | 'key-from-zero'
  | 'key-from-mark'
  | 'note-as-explanation'
  | 'number-signs'
  | 'sign-as-decimal'
  | 'value-left-out'
  | 'typed-as-choice'
  | 'partial-credit'
  | 'feedback-left-out'
  | 'picture-left-out'
  | 'picture-unusable';

/** A guess or an omission in a row that was read. `explainPackNotice` puts it into words. */
export interface PackNotice {
  readonly row: number;
  readonly code: NoticeCode;
  /** The text that it is about, cut short. */
  readonly detail?: string;
  /** The columns whose roles were guessed, each by its heading or letter. */
  readonly columns?: readonly { readonly name: string; readonly role: ColumnRole }[];
}

/** Questions or words, with the data URL of each picture by its id. */
export type PackWithPictures = PackItems & { readonly pictures?: Readonly<Record<string, string>> };

/** What a file held, what had to be left out, and what was guessed. */
export type ReadPack = PackWithPictures & {
  readonly skipped: readonly Skipped[];
  readonly notices: readonly PackNotice[];
  readonly layout?: TableLayout;
};

export type Cause =
  | Problem<'pack-empty'>
  | Problem<'pack-no-items-yet', { kind: PackItems['kind'] }>
  | Problem<'pack-too-big'>
  | Problem<'pack-too-many'>
  | Problem<'pack-text-too-long', { row: number }>
  | Problem<'pack-not-text'>
  | Problem<'pack-old-excel'>
  | Problem<'pack-not-workbook'>
  | Problem<'pack-bad-workbook'>
  | Problem<'pack-several-sheets'>
  | Problem<'pack-unknown-sheet', { sheet: string }>
  | Problem<'pack-unreadable'>
  | Problem<'pack-bad-json'>
  | Problem<'pack-bad-xml'>
  | Problem<'pack-error-reply', { responseCode: string }>
  | Problem<'pack-unknown-layout', { row: number }>
  | Problem<'pack-no-question-column'>
  | Problem<'pack-no-answer-column'>
  | Problem<'pack-answers-unmarked'>
  | Problem<'pack-ambiguous-answer', { row: number; answer: string }>
  | Problem<'pack-counts-from-zero', { row: number }>
  | Problem<'pack-first-number-unknown'>
  | Problem<'pack-nothing-usable', { cause: Pick<Skipped, 'row' | 'code'> | null }>;

interface Remedy {
  /** The choice with which the file could be read. */
  readonly settledBy?: keyof TableChoices;
  readonly layout?: TableLayout;
  /** Where nothing was usable, the rows to mend. */
  readonly skipped?: readonly Skipped[];
}

/** Why a whole file was not read. `explainPackProblem` puts it into words. */
export type PackProblem = Cause & Remedy;

export type Reading = Result<ReadPack, PackProblem>;

export function refused(problem: PackProblem): { ok: false; problem: PackProblem } {
  return { ok: false, problem };
}

/** A reading with more notices, if it is a pack. */
export function withNotices(reading: Reading, more: readonly PackNotice[]): Reading {
  if (!reading.ok || more.length === 0) return reading;
  return { ok: true, value: { ...reading.value, notices: [...more, ...reading.value.notices] } };
}
