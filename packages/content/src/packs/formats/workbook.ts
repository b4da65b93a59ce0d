import { read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import type { Result } from '@worldcraft/core';
import { notice } from '../drafts.ts';
import { filled, isFilled } from '../table/cells.ts';
import { decideLayout } from '../table/layout.ts';
import { readTables } from '../table/read-tables.ts';
import { type Cells, CERTAINTY, type Table } from '../table/types.ts';
import {
  MAX_PACK_BYTES,
  type PackChoices,
  type PackProblem,
  type Reading,
  refused,
  withNotices,
} from '../types.ts';
import { readLettered } from './aiken.ts';
import { countLetteredQuestions } from './aiken-lines.ts';
import { OPENING, readText } from './any-text.ts';
import { lengthAsText, sheetTable } from './sheet.ts';
import { hasPictures, isWorkbook, repacked } from './xlsx-parts.ts';
import { unzipWithinLimit } from './zip.ts';

/** With stubs, a formula that has no result is not taken for an empty cell. */
const OPTIONS = { type: 'array', dense: true, cellNF: true, sheetStubs: true } as const;

/** A row as a line of text, such as `1) Which?` or `a) Lima`, whose label had a cell of its own. */
function lineOf(cells: Cells): string {
  const [first = '', ...rest] = filled(cells);
  const isLabel = rest.length > 0 && /^(?:[a-h]|\d+)$/i.test(first);
  return [isLabel ? `${first})` : first, ...rest]
    .join(' ')
    .replace(/^(\d+) (?=[¿\p{Lu}])/u, '$1) ');
}

/** In a sheet, right options that are not marked are most likely coloured. */
function withTrueCause(reading: Reading): Reading {
  if (reading.ok || reading.problem.code !== 'pack-nothing-usable') return reading;
  const { params, skipped = [] } = reading.problem;
  return params.cause?.code === 'no-right-answer'
    ? refused({ code: 'pack-answers-unmarked', params: {}, skipped })
    : reading;
}

/** A sheet with no header may be no table, but lettered questions, or a CSV that is all in one column. */
async function readAsText(table: Table, choices: PackChoices): Promise<Reading | undefined> {
  const { certainty } = decideLayout(table, {});
  if (certainty >= CERTAINTY.headed) return undefined;
  const text = table.rows.map(lineOf).join('\n');
  if (certainty < CERTAINTY.keyed && countLetteredQuestions(text.slice(0, OPENING)) > 0)
    return withTrueCause(readLettered(text, choices.language ?? 'en'));
  const isOneColumn = !table.rows.some((cells) => isFilled(cells.slice(1)));
  const reading = isOneColumn && /[,;]/.test(text) ? await readText(text, choices) : undefined;
  return reading?.ok ? reading : undefined;
}

function visibleSheets(book: WorkBook): Result<[string, WorkSheet][], PackProblem> {
  const names = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden);
  const sheets: [string, WorkSheet][] = [];
  let length = 0;
  for (const name of names) {
    const sheet = book.Sheets[name];
    // SheetJS passes over a sheet that it cannot parse.
    if (!sheet) return refused({ code: 'pack-bad-workbook', params: {} });
    length += lengthAsText(sheet);
    if (length > MAX_PACK_BYTES) return refused({ code: 'pack-too-big', params: {} });
    if (sheet['!type'] !== 'chart') sheets.push([name, sheet]);
  }
  return { ok: true, value: sheets };
}

async function readBook(book: WorkBook, choices: PackChoices): Promise<Reading> {
  const sheets = visibleSheets(book);
  if (!sheets.ok) return sheets;
  const language = choices.language ?? 'en';
  const tables = sheets.value.map(([name, sheet]) => sheetTable(name, sheet, language));
  const [only, another] = tables.filter(({ rows }) => rows.some(isFilled));
  const mayBeText = only && !another && !choices.columns && choices.as !== 'words';
  return (mayBeText ? await readAsText(only, choices) : undefined) ?? readTables(tables, choices);
}

export async function readXlsx(bytes: Uint8Array, choices: PackChoices): Promise<Reading> {
  let book: WorkBook;
  let losesPictures: boolean;
  try {
    const files = unzipWithinLimit(bytes);
    if (!files) return refused({ code: 'pack-too-big', params: {} });
    if (!isWorkbook(files)) return refused({ code: 'pack-not-workbook', params: {} });
    book = read(repacked(files), OPTIONS);
    losesPictures = hasPictures(files);
  } catch {
    return refused({ code: 'pack-bad-workbook', params: {} });
  }
  const notices = losesPictures ? [notice(1, 'picture-left-out')] : [];
  return withNotices(await readBook(book, choices), notices);
}

/** Word's old files, and workbooks with a password, begin as an xls does. */
export async function readXls(bytes: Uint8Array, choices: PackChoices): Promise<Reading> {
  let book: WorkBook | undefined;
  try {
    book = read(bytes, OPTIONS);
  } catch {
    book = undefined;
  }
  // SheetJS reads as text whatever it does not know.
  return book?.Workbook ? readBook(book, choices) : refused({ code: 'pack-old-excel', params: {} });
}
