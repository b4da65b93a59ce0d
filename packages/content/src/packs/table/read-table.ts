import { fold } from '@worldcraft/core';
import { notice } from '../drafts.ts';
import { exportMessages } from '../export/messages.ts';
import { cleanLines, excerpt } from '../text.ts';
import { type PackChoices, type Reading, refused, type TableLayout } from '../types.ts';
import { findHeader, rolesNamed } from './headers.ts';
import { decideLayout } from './layout.ts';
import { readQuestionRows } from './question-rows.ts';
import { CERTAINTY, MOST_ROWS, type Plan, SAMPLE_ROWS, sampleOf, type Table } from './types.ts';
import { readWordRows } from './word-rows.ts';

const SHOWN_ROWS = 12;
const SHOWN_LENGTH = 200;

/** The sheet of a template that only shows how to fill in another. */
const EXAMPLE_SHEET = /\b(?:examples?|ejemplos?|sample|instructions?|instrucciones|help|ayuda)\b/i;

function readRows(table: Table, choices: PackChoices): { reading: Reading; plan: Plan } {
  const plan = decideLayout(table, choices);
  if (plan.as === 'words')
    return { plan, reading: readWordRows(table, plan, Boolean(choices.as ?? choices.columns)) };
  const { reading, style } = readQuestionRows(table, plan, choices.language ?? 'en');
  return { reading, plan: { ...plan, key: style } };
}

interface Trial {
  readonly certainty: number;
  readonly usable: number;
}

/** How well a table's first rows read. One that only awaits a choice reads well. */
function tryOut(table: Table): Trial {
  const sample = sampleOf(table.rows);
  const { reading, plan } = readRows(
    { ...table, rows: table.rows.slice(0, sample.at(-1)?.row ?? 0) },
    {},
  );
  const awaited =
    !reading.ok && reading.problem.settledBy
      ? sample.filter(({ row }) => row > plan.header).length
      : 0;
  return { certainty: plan.certainty, usable: reading.ok ? reading.value.items.length : awaited };
}

/** Of several ways to cut a file into rows, or several sheets, the first that is most like a pack. */
export function likeliest<T>(choices: readonly T[], tableOf: (choice: T) => Table): T | undefined {
  if (choices.length < 2) return choices[0];
  const scores = choices.map((choice) => {
    const table = tableOf(choice);
    const { certainty, usable } = tryOut(table);
    return certainty * 100 * SAMPLE_ROWS + (EXAMPLE_SHEET.test(table.name ?? '') ? -1 : usable);
  });
  return choices[scores.indexOf(Math.max(...scores))];
}

/** A sheet of questions with its key added from another sheet, whose rows share a column with it. */
function withKeyFrom(table: Table, other: Table): Table | undefined {
  const header = findHeader(table.rows);
  const [top] = sampleOf(other.rows, 0, 1);
  if (!header || !top) return undefined;
  const [roles, key] = [rolesNamed(header.cells), rolesNamed(top.cells).indexOf('key')];
  const names = header.cells.map(fold);
  const shared = top.cells.findIndex((cell) => cell !== '' && names.includes(fold(cell)));
  if (!roles.includes('option') || roles.includes('key') || key < 0 || shared < 0) return undefined;
  const pairs = other.rows.slice(top.row - 1).filter((cells) => cells[shared]);
  const keys = new Map(pairs.map((cells) => [fold(cells[shared] ?? ''), cells[key] ?? '']));
  if (keys.size < pairs.length) return undefined;
  const column = names.indexOf(fold(top.cells[shared] ?? ''));
  const rows = table.rows.map((cells) => [
    ...header.cells.map((_, each) => cells[each] ?? ''),
    keys.get(fold(cells[column] ?? '')) ?? '',
  ]);
  return {
    ...table,
    rows,
    notices: [...(table.notices ?? []), notice(header.index + 1, 'key-from-sheet', other.name)],
  };
}

function layoutOf(
  table: Table,
  tables: readonly Table[],
  { as, header, columns, separator, key }: Plan,
): TableLayout {
  const shown = sampleOf(table.rows, 0, SHOWN_ROWS + sampleOf(table.rows.slice(0, header)).length);
  return {
    sheets: tables.flatMap(({ name }) => name ?? []),
    sheet: table.name ?? null,
    rows: shown.map(({ row, cells }) => ({
      row,
      cells: cells.map((cell) => cleanLines(cell.slice(0, SHOWN_LENGTH))),
    })),
    as,
    header,
    columns,
    separator,
    key,
  };
}

/** Reads a table, or one of a workbook's sheets. Whether or not it can be read, its layout is given. */
export function readTables(tables: readonly Table[], choices: PackChoices): Reading {
  const used = tables.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  const wanted = choices.sheet ?? undefined;
  const chosen =
    wanted === undefined
      ? undefined
      : (tables.find(({ name = '' }) => fold(name) === fold(wanted)) ?? tables[Number(wanted) - 1]);
  const sheet = chosen ?? likeliest(used, (table) => table);
  if (!sheet) return refused({ code: 'pack-empty', params: {} });
  if (sheet.rows.filter((cells) => cells.some(Boolean)).length > MOST_ROWS)
    return refused({ code: 'pack-too-many', params: {} });

  const others = used.filter(
    (table) =>
      table !== sheet &&
      !Object.values(exportMessages).some(({ helpSheet }) => helpSheet === table.name),
  );
  const joined = others.map((other) => withKeyFrom(sheet, other)).find(Boolean);
  const table = joined ?? sheet;
  const { reading, plan } = readRows(table, choices);
  const layout = layoutOf(table, tables, plan);
  if (wanted !== undefined && !chosen && sheet.name !== undefined)
    return refused({
      code: 'pack-unknown-sheet',
      params: { sheet: excerpt(wanted) },
      settledBy: 'sheet',
      layout,
    });
  // A sheet of instructions may well have one question, as an example.
  const hasQuestions = (each: Table): boolean => {
    const { certainty, usable } = tryOut(each);
    return (
      usable > 1 &&
      certainty >= CERTAINTY.keyed &&
      decideLayout(each, {}).as === 'questions' &&
      !EXAMPLE_SHEET.test(each.name ?? '')
    );
  };
  if (!chosen && !joined && others.some(hasQuestions) && hasQuestions(sheet))
    return refused({ code: 'pack-several-sheets', params: {}, settledBy: 'sheet', layout });
  if (!reading.ok)
    return refused({
      ...(reading.problem.code === 'pack-nothing-usable' && { settledBy: 'columns' }),
      ...reading.problem,
      layout,
    });
  const passedOver =
    !chosen && others.length > (joined ? 1 : 0) ? [notice(1, 'sheet-chosen', sheet.name)] : [];
  return {
    ok: true,
    value: { ...reading.value, notices: [...passedOver, ...reading.value.notices], layout },
  };
}
