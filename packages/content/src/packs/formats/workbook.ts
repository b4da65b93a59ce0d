import type { Language } from '@worldcraft/core';
import { type CellObject, read, SSF, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { LOST, markIfSpoilt } from '../damage.ts';
import { notice } from '../drafts.ts';
import { decideLayout } from '../table/layout.ts';
import { readTables } from '../table/read-table.ts';
import { CERTAINTY, filled, SAMPLE_ROWS, type Table } from '../table/types.ts';
import { cleanLines, languageOf } from '../text.ts';
import { truthMessages } from '../truth-messages.ts';
import { type PackChoices, type Reading, refused } from '../types.ts';
import { countLetteredQuestions, readLettered } from './aiken.ts';
import { readText } from './any-text.ts';
import { htmlToText } from './html.ts';
import { withRowsSplit } from './joined-rows.ts';
import { namesWithinLimit, withTextsListed } from './zip.ts';

/** A row is read out to its last cell, so stray cells far away could use up the memory. */
const MOST_CELLS = 20_000_000;

type Grid = readonly (readonly (CellObject | undefined)[] | undefined)[];

function gridOf(sheet: WorkSheet | undefined): Grid {
  return (sheet?.['!data'] as Grid | undefined) ?? [];
}

function cellCount(sheet: WorkSheet | undefined): number {
  const grid = gridOf(sheet);
  if (grid.length > MOST_CELLS / 10) return Infinity;
  const merged = (sheet?.['!merges'] ?? []).reduce(
    (sum, { s, e }) => sum + Math.max(0, Math.min(e.r, grid.length) - s.r) * (s.c + 1),
    0,
  );
  return grid.reduce((sum, cells) => sum + (cells?.length ?? 0), merged + grid.length);
}

/** A workbook keeps numbers without their signs, and SheetJS shows them with the English ones. */
function withSigns(number: string, language: Language): string {
  return language === 'en'
    ? number
    : number.replace(/(?<=\d)[.,](?=\d)/g, (sign) => (sign === '.' ? ',' : '.'));
}

/** Fifteen digits are all that a spreadsheet shows. The rest are binary noise. */
function plainNumber(value: unknown): string {
  return String(Number(Number(value).toPrecision(15)));
}

function cellText(
  { t: type, v: value, w: shown, z: format = 'General', f: formula, h: html }: CellObject,
  language: Language,
): string {
  if (type === 'e' || (formula && (type === 'z' || value === undefined || Number.isNaN(value))))
    return LOST['error-cell'] + (shown ?? '');
  if (value === undefined) return '';
  if (type === 'b') return truthMessages[language][value ? 'yes' : 'no'];
  if (type !== 'n')
    return markIfSpoilt(
      cleanLines(html && /<su[bp]>/.test(html) ? htmlToText(html) : String(value)),
    );
  if (format === 'General' || format === '@') return withSigns(plainNumber(value), language);
  if ((SSF as { is_date(format: unknown): boolean }).is_date(format))
    return LOST['date-cell'] + cleanLines(shown ?? '');
  return withSigns(cleanLines(shown ?? plainNumber(value)), language);
}

function tableOf(name: string, sheet: WorkSheet | undefined, usersLanguage: Language): Table {
  const grid = gridOf(sheet);
  const texts = grid
    .slice(0, SAMPLE_ROWS)
    .flatMap((cells) =>
      cells?.map((cell) => (cell?.t === 's' ? String(cell.v).slice(0, 200) : '')),
    );
  const language = languageOf(texts.join(' ')) ?? usersLanguage;
  const numbers = new Map<number, Map<string, string>>();
  const rows = Array.from(grid, (cells = [], index) =>
    Array.from(cells, (cell) => {
      const text = cell ? cellText(cell, language) : '';
      if (cell?.t === 'n' && /\d[.,]\d/.test(text))
        numbers.set(
          index + 1,
          (numbers.get(index + 1) ?? new Map<string, string>()).set(
            text,
            withSigns(plainNumber(cell.v), language),
          ),
        );
      return text;
    }),
  );
  // A cell merged downwards belongs to each of its rows.
  for (const { s: start, e: end } of sheet?.['!merges'] ?? []) {
    const text = rows[start.r]?.[start.c] ?? '';
    for (const cells of rows.slice(start.r + 1, end.r + 1).filter((each) => each.some(Boolean))) {
      while (cells.length < start.c) cells.push('');
      cells[start.c] = text;
    }
  }
  return withRowsSplit({ name, rows, numbers, source: 'sheet' });
}

/** A sheet that has a line of text in each row, such as `1 Which?` and then `a` beside an option. */
function linesIn({ rows }: Table): string {
  return rows
    .map((cells) =>
      filled(cells)
        .map((cell, place, all) =>
          place === 0 && all.length > 1 && /^(?:[a-h]|\d+)$/i.test(cell) ? `${cell})` : cell,
        )
        .join(' ')
        .replace(/^(\d+) (?=[¿\p{Lu}])/u, '$1) '),
    )
    .join('\n');
}

async function readSheets(tables: readonly Table[], choices: PackChoices): Promise<Reading> {
  const used = tables.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  const table =
    used.find(({ name }) => name === choices.sheet) ?? (choices.sheet ? undefined : used[0]);
  const isLeftToUs =
    !choices.columns &&
    choices.as !== 'words' &&
    used.every((each) => decideLayout(each, {}).certainty < CERTAINTY.headed);
  if (table && isLeftToUs) {
    const text = linesIn(table);
    if (
      decideLayout(table, {}).certainty < CERTAINTY.keyed &&
      countLetteredQuestions(text.slice(0, 20_000)) > 0 &&
      used.length === 1
    )
      return readLettered(text, choices.language ?? 'en');
    // A CSV with no header, opened with the wrong separator.
    const isOneColumn =
      used.length === 1 && table.rows.every((cells) => filled(cells.slice(1)).length === 0);
    const reading = isOneColumn && /[,;]/.test(text) ? await readText(text, choices) : undefined;
    if (reading?.ok) return reading;
  }
  return readTables(tables, choices);
}

/** An xlsx workbook, which is a zip, or an old xls. */
export async function readWorkbook(
  bytes: Uint8Array,
  isZip: boolean,
  choices: PackChoices,
): Promise<Reading> {
  let names: string[] | undefined;
  let book: WorkBook;
  try {
    names = isZip ? namesWithinLimit(bytes) : [];
    if (!names) return refused({ code: 'pack-too-big', params: {} });
    if (isZip && !names.some((name) => /^\/?xl[/\\]/.test(name)))
      return refused({ code: 'pack-not-workbook', params: {} });
    book = read(isZip ? withTextsListed(bytes, names) : bytes, {
      type: 'array',
      dense: true,
      cellNF: true,
      sheetStubs: true,
    });
  } catch {
    return refused({ code: isZip ? 'pack-bad-workbook' : 'pack-old-excel', params: {} });
  }
  const visible = book.SheetNames.filter(
    (name, index) =>
      !book.Workbook?.Sheets?.[index]?.Hidden && book.Sheets[name]?.['!type'] !== 'chart',
  );
  // SheetJS passes over a sheet that it cannot parse.
  if (visible.some((name) => !book.Sheets[name]))
    return refused({ code: 'pack-bad-workbook', params: {} });
  if (visible.reduce((sum, name) => sum + cellCount(book.Sheets[name]), 0) > MOST_CELLS)
    return refused({ code: 'pack-too-big', params: {} });
  const reading = await readSheets(
    visible.map((name) => tableOf(cleanLines(name), book.Sheets[name], choices.language ?? 'en')),
    choices,
  );
  if (!reading.ok || !names.some((name) => name.includes('xl/media/'))) return reading;
  return {
    ok: true,
    value: { ...reading.value, notices: [notice(1, 'picture-left-out'), ...reading.value.notices] },
  };
}
