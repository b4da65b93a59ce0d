// What can be told of a column from its cells.
import { filled, type Rows } from './types.ts';

export function columnOf(rows: Rows, column: number): string[] {
  return filled(rows.map((cells) => cells[column] ?? ''));
}

export function widthOf(rows: Rows): number {
  return rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
}

/** The part of some things that passes a test, from 0 to 1. */
export function share<T>(things: readonly T[], passes: (thing: T) => unknown): number {
  return things.filter(passes).length / (things.length || 1);
}

/** The lower of the middle values. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** The first of the things with the highest score. */
export function highest<T>(things: readonly T[], score: (thing: T) => number): T | undefined {
  const scores = things.map(score);
  return things[scores.indexOf(Math.max(...scores))];
}

export function meanWords(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.split(' ').length, 0) / (cells.length || 1);
}

/** Categories come again and again, as words, questions and clues do not. */
export function repeats(cells: readonly string[]): boolean {
  return cells.length > 1 && new Set(cells).size <= cells.length * 0.75;
}

/** Whether a column only numbers the rows, or holds their bullets or codes. */
export function isMargin(cells: readonly string[]): boolean {
  const isCode = (cell: string): boolean => /^[a-z]{1,4}[-_]?\d+$/i.test(cell);
  const isMark = (cell: string): boolean =>
    /^(?:\d+(?:\.?-|[.)])?|[-*•·◦▪o–\uf0b7\uf0a7])$/.test(cell);
  return share(cells, isMark) > 0.7 || (share(cells, isCode) > 0.7 && !repeats(cells));
}
