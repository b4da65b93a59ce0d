import type { PackItems, Problem, Result } from '@worldcraft/core';

/** The largest file that `readPack` accepts. */
export const MAX_PACK_BYTES = 20 * 1024 * 1024;
export const MAX_ITEMS = 200_000;
export const MAX_TEXT = 1000;

/** Why one row was left out of a file that was otherwise read. */
export type SkipCode =
  | 'no-question'
  | 'too-few-options'
  | 'too-many-options'
  | 'repeated-option'
  | 'no-right-answer'
  | 'unknown-right-answer'
  | 'several-right-answers'
  | 'not-multiple-choice'
  | 'extra-cells'
  | 'unclosed-quote'
  | 'date-cell'
  | 'error-cell'
  | 'damaged-text'
  | 'seems-a-title'
  | 'not-a-word'
  | 'repeated-word';

/** A row that could not be used. It counts from 1: the sheet's row, or the question's first line. */
export interface Skipped {
  readonly row: number;
  readonly code: SkipCode;
}

/** What a file held, and the rows that had to be left out. */
export type ReadPack = PackItems & { readonly skipped: readonly Skipped[] };

/** Why a whole file was refused. `explainPackProblem` puts it into words. */
export type PackProblem =
  | Problem<'pack-empty'>
  | Problem<'pack-too-big'>
  | Problem<'pack-too-many'>
  | Problem<'pack-text-too-long', { row: number }>
  | Problem<'pack-not-text'>
  | Problem<'pack-old-excel'>
  | Problem<'pack-bad-workbook'>
  | Problem<'pack-several-sheets'>
  | Problem<'pack-unreadable'>
  | Problem<'pack-encoding'>
  | Problem<'pack-bad-json'>
  | Problem<'pack-error-reply', { responseCode: string }>
  | Problem<'pack-no-answer-column'>
  | Problem<'pack-ambiguous-answer', { row: number; answer: string }>
  | Problem<'pack-counts-from-zero', { row: number }>
  | Problem<'pack-nothing-usable', { cause: Skipped | null }>;

export type Reading = Result<ReadPack, PackProblem>;

/** A table's rows, the first at index 0, with every cell as clean text. */
export type Rows = readonly (readonly string[])[];

export function refused(problem: PackProblem): { ok: false; problem: PackProblem } {
  return { ok: false, problem };
}
