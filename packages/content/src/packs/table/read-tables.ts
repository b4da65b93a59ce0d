import { fold } from '@worldcraft/core';
import { count } from '../counting.ts';
import { notice } from '../drafts.ts';
import { exportMessages } from '../export/messages.ts';
import { cleanLines, excerpt } from '../text.ts';
import {
  type PackChoices,
  type Reading,
  refused,
  type TableLayout,
  withNotices,
} from '../types.ts';
import { isFilled, sampleOf } from './cells.ts';
import { withKeyFrom } from './key-sheet.ts';
import { withPlainHeader } from './printed-headers.ts';
import { likeliest, readRows, tryOut } from './read-rows.ts';
import { CERTAINTY, MOST_ROWS, type Plan, type Table } from './types.ts';

/** How much of a table its layout shows, below the header. */
const SHOWN_ROWS = 12;
const SHOWN_LENGTH = 200;

function layoutOf(table: Table, tables: readonly Table[], plan: Plan): TableLayout {
  const { as, header, columns, separator, key } = plan;
  const above = sampleOf(table.rows.slice(0, header)).length;
  const rows = sampleOf(table.rows, 0, above + SHOWN_ROWS).map(({ row, cells }) => ({
    row,
    cells: cells.map((cell) => cleanLines(cell.slice(0, SHOWN_LENGTH))),
  }));
  const sheets = tables.flatMap(({ name }) => name ?? []);
  return { sheets, sheet: table.name ?? null, rows, as, header, columns, separator, key };
}

function sheetNamed(tables: readonly Table[], wanted: string): Table | undefined {
  return tables.find(({ name = '' }) => fold(name) === fold(wanted)) ?? tables[Number(wanted) - 1];
}

function isOwnHelp({ name }: Table): boolean {
  return Object.values(exportMessages).some(({ helpSheet }) => helpSheet === name);
}

/** A sheet of instructions may well have one question, as an example. */
function hasQuestions(table: Table): boolean {
  const { plan, usable } = tryOut(table);
  return usable > 1 && plan.certainty >= CERTAINTY.keyed && plan.as === 'questions';
}

/** Reads a table, or one of a workbook's sheets. Whether or not it can be read, its layout is given. */
export function readTables(written: readonly Table[], choices: PackChoices): Reading {
  const tables = written.map(withPlainHeader);
  const used = tables.filter(({ rows }) => rows.some(isFilled));
  const wanted = choices.sheet ?? undefined;
  const chosen = wanted === undefined ? undefined : sheetNamed(tables, wanted);
  const sheet = chosen ?? likeliest(used, (table) => table);
  if (!sheet) return refused({ code: 'pack-empty', params: {} });
  if (count(sheet.rows, isFilled) > MOST_ROWS)
    return refused({ code: 'pack-too-many', params: {} });

  const others = used.filter((table) => table !== sheet && !isOwnHelp(table));
  const joined = others.map((other) => withKeyFrom(sheet, other)).find(Boolean);
  const { reading, plan } = readRows(joined ?? sheet, choices);
  const layout = layoutOf(joined ?? sheet, tables, plan);
  if (wanted !== undefined && !chosen && sheet.name !== undefined) {
    const params = { sheet: excerpt(wanted) };
    return refused({ code: 'pack-unknown-sheet', params, settledBy: 'sheet', layout });
  }
  if (!chosen && !joined && others.some(hasQuestions) && hasQuestions(sheet))
    return refused({ code: 'pack-several-sheets', params: {}, settledBy: 'sheet', layout });
  if (!reading.ok) {
    const isUnusable = reading.problem.code === 'pack-nothing-usable';
    return refused({ ...reading.problem, ...(isUnusable && { settledBy: 'columns' }), layout });
  }
  const passesOver = !chosen && others.length > (joined ? 1 : 0);
  return withNotices(
    { ok: true, value: { ...reading.value, layout } },
    passesOver ? [notice(1, 'sheet-chosen', sheet.name)] : [],
  );
}
