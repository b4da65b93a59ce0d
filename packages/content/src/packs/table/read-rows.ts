// Reads one table, or tries how well it would read.
import { highest } from '../counting.ts';
import type { PackChoices, Reading } from '../types.ts';
import { sampleOf } from './cells.ts';
import { decideLayout } from './layout.ts';
import { readQuestionRows } from './question-rows.ts';
import type { Plan, Table } from './types.ts';
import { unlessBelied } from './unknown-layout.ts';
import { readWordRows } from './word-rows.ts';

/** More than any sample has items, so that how sure a layout is counts first. */
const CERTAINTY_WEIGHT = 1_000_000;

/** The sheet of a template that only shows how to fill in another. */
const EXAMPLE_SHEET = /\b(?:examples?|ejemplos?|sample|instructions?|instrucciones|help|ayuda)\b/i;

export function readRows(table: Table, choices: PackChoices): { reading: Reading; plan: Plan } {
  const plan = decideLayout(table, choices);
  if (plan.as === 'words') {
    const isChosen = Boolean(choices.as ?? choices.columns);
    const reading = readWordRows(table, plan, isChosen);
    return { plan, reading: isChosen ? reading : unlessBelied(reading, table, plan) };
  }
  const { reading, style } = readQuestionRows(table, plan, choices.language ?? 'en');
  return {
    reading: choices.columns ? reading : unlessBelied(reading, table, plan),
    plan: { ...plan, key: style },
  };
}

/** The layout of a table's first rows, and how many are usable. One that only awaits a choice reads well. */
export function tryOut(table: Table): { plan: Plan; usable: number } {
  const sample = sampleOf(table.rows);
  const { reading, plan } = readRows(
    { ...table, rows: table.rows.slice(0, sample.at(-1)?.row) },
    {},
  );
  if (EXAMPLE_SHEET.test(table.name ?? '')) return { plan, usable: -1 };
  if (reading.ok) return { plan, usable: reading.value.items.length };
  const awaiting = sample.filter(({ row }) => reading.problem.settledBy && row > plan.header);
  return { plan, usable: awaiting.length };
}

/** Of several ways to cut a file into rows, or several sheets, the first that is most like a pack. */
export function likeliest<T>(choices: readonly T[], tableOf: (choice: T) => Table): T | undefined {
  if (choices.length < 2) return choices[0];
  return highest(choices, (choice) => {
    const table = tableOf(choice);
    const { plan, usable } = tryOut(table);
    // A row that had to be split again counts for less than one that came whole.
    return plan.certainty * CERTAINTY_WEIGHT + usable - (table.splitRows ?? 0) / 2;
  });
}
