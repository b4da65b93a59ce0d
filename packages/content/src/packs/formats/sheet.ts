// A sheet's cells as its author saw them.
import { type CellObject, SSF, type WorkSheet } from '@e965/xlsx';
import type { Language } from '@worldcraft/core';
import { LOST, markIfSpoilt } from '../damage.ts';
import { isFilled } from '../table/cells.ts';
import { SAMPLE_ROWS, type Table } from '../table/types.ts';
import { cleanLines, languageOf } from '../text.ts';
import { truthMessages } from '../truth-messages.ts';
import { htmlToText } from './html.ts';
import { withRowsSplit } from './joined-rows.ts';

/** As in Excel. */
const MOST_SHEET_ROWS = 1_048_576;

/** All that a spreadsheet shows. The rest are binary noise. */
const DIGITS = 15;

/** So much of a cell is enough to tell its language. */
const SAMPLE_LENGTH = 200;

type Grid = readonly (readonly (CellObject | undefined)[] | undefined)[];

function gridOf(sheet: WorkSheet): Grid {
  return (sheet['!data'] as Grid | undefined) ?? [];
}

/**
 * Roughly the length of a sheet as CSV. It can be far more than in the workbook, as a row is read out
 * to its last cell, and one text can be shared or merged into many.
 */
export function lengthAsText(sheet: WorkSheet): number {
  const grid = gridOf(sheet);
  if (grid.length > MOST_SHEET_ROWS) return Infinity;
  const textLength = (cell: CellObject | undefined): number =>
    typeof cell?.v === 'string' ? cell.v.length : 0;
  let length = grid.length;
  for (const cells of grid)
    length +=
      (cells?.length ?? 0) +
      Object.values(cells ?? []).reduce((sum, cell) => sum + textLength(cell), 0);
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const height = Math.max(0, Math.min(end.r, grid.length) - start.r);
    length += height * (start.c + 1 + textLength(grid[start.r]?.[start.c]));
  }
  return length;
}

/** A workbook keeps numbers without their signs, and SheetJS shows them with the English ones. */
function withSigns(number: string, language: Language): string {
  if (language === 'en') return number;
  return number.replace(/(?<=\d)[.,](?=\d)/g, (sign) => (sign === '.' ? ',' : '.'));
}

function plainNumber({ v: value }: CellObject): string {
  return String(Number(Number(value).toPrecision(DIGITS)));
}

function numberText(cell: CellObject, language: Language): string {
  const { w: shown, z: format = 'General' } = cell;
  if (format === 'General' || format === '@') return withSigns(plainNumber(cell), language);
  const isDate = (SSF as { is_date(format: unknown): boolean }).is_date(format);
  if (isDate) return LOST['date-cell'] + cleanLines(shown ?? '');
  return withSigns(cleanLines(shown ?? plainNumber(cell)), language);
}

function cellText(cell: CellObject, language: Language): string {
  const { t: type, v: value, f: formula, h: html } = cell;
  const hasNoValue = type === 'z' || value === undefined || Number.isNaN(value);
  if (type === 'e' || (formula && hasNoValue)) return LOST['error-cell'] + (cell.w ?? '');
  if (hasNoValue) return '';
  if (type === 'b') return truthMessages[language][value ? 'yes' : 'no'];
  if (type === 'n') return numberText(cell, language);
  return markIfSpoilt(cleanLines(html && /<su[bp]>/.test(html) ? htmlToText(html) : String(value)));
}

function languageOfGrid(grid: Grid): Language | undefined {
  const cells = grid.slice(0, SAMPLE_ROWS).flat();
  const texts = cells.map((cell) =>
    cell?.t === 's' ? String(cell.v).slice(0, SAMPLE_LENGTH) : '',
  );
  return languageOf(texts.join(' '));
}

/** A cell merged downwards belongs to each of its rows. */
function fillMerged(rows: readonly string[][], sheet: WorkSheet): void {
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const text = rows[start.r]?.[start.c] ?? '';
    for (const cells of rows.slice(start.r + 1, end.r + 1).filter(isFilled)) {
      while (cells.length < start.c) cells.push('');
      cells[start.c] = text;
    }
  }
}

export function sheetTable(name: string, sheet: WorkSheet, usersLanguage: Language): Table {
  const grid = gridOf(sheet);
  const language = languageOfGrid(grid) ?? usersLanguage;
  const numbers = new Map<number, Map<string, string>>();
  const textIn = (cell: CellObject, row: number): string => {
    const text = cellText(cell, language);
    if (cell.t === 'n' && /\d[.,]\d/.test(text)) {
      const inRow = numbers.get(row) ?? new Map<string, string>();
      numbers.set(row, inRow.set(text, withSigns(plainNumber(cell), language)));
    }
    return text;
  };
  const rows = Array.from(grid, (cells = [], index) =>
    Array.from(cells, (cell) => (cell ? textIn(cell, index + 1) : '')),
  );
  fillMerged(rows, sheet);
  return withRowsSplit({ name: cleanLines(name), rows, numbers, source: 'sheet' });
}
