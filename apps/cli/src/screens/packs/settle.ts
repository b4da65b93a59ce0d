import { wrap } from '@worldcraft/ascii-render';
import {
  COLUMN_ROLES,
  type ColumnRole,
  describeColumnRole,
  explainPackProblem,
  type PackChoices,
  type PackProblem,
  readPack,
  type TableLayout,
} from '@worldcraft/content/packs';
import type { PackQuestion } from '@worldcraft/core';
import { describeAnswer, readableMaths } from '@worldcraft/core/questions';
import type { App } from '../../app.ts';
import type { Item } from '../../dialog.ts';
import { quoted } from '../../failures.ts';
import { readingMessages } from '../../messages/reading-messages.ts';
import { paragraphs } from '../prose.ts';
import { keyStylesFor } from './choices.ts';
import { columnName } from './report.ts';

type Text = (typeof readingMessages)['en']['ask'];

/** Asks under the cause of the trouble. Resolves to nothing if the person gives up. */
async function ask<T>(
  app: App,
  problem: PackProblem,
  menu: (text: Text) => { items: Item<T>[]; note?: string; initial?: T },
): Promise<T | undefined> {
  const chosen = await (
    await app.dialog()
  ).choose<T | null>(() => {
    const text = readingMessages[app.language].ask;
    const { items, note, initial } = menu(text);
    const intro = [explainPackProblem(problem, app.language), ...(note ? [note] : [])];
    return {
      title: text.title,
      body: ({ width, height = Infinity }) => {
        const whole = paragraphs(intro, width);
        return whole.length <= height ? whole : wrap(intro.at(-1) ?? '', width);
      },
      initial,
      items: [...items, { value: null, label: text.cancel, key: '0' }],
    };
  });
  return chosen ?? undefined;
}

function rightAnswerOf(item: PackQuestion | undefined): string | undefined {
  return item && 'correct' in item ? `"${quoted(describeAnswer(item, item.correct))}"` : undefined;
}

/** Offers the ways to read the key, those that lose fewest rows first, each with one of its answers. */
async function askKey(
  app: App,
  problem: PackProblem,
  file: Uint8Array,
  choices: PackChoices,
): Promise<PackChoices | undefined> {
  const readings = [];
  for (const key of keyStylesFor(problem)) {
    const read = await readPack(file, { ...choices, key });
    if (read.ok && read.value.kind === 'questions') readings.push({ key, items: read.value.items });
  }
  const offered = readings
    .toSorted((a, b) => b.items.length - a.items.length)
    .map(({ key, items }) => ({ key, by: new Map(items.map((item) => [item.question, item])) }));
  const example = [...(offered[0]?.by.keys() ?? [])].find(
    (question) =>
      new Set(offered.flatMap(({ by }) => rightAnswerOf(by.get(question)) ?? [])).size > 1,
  );
  if (offered.length === 0) return undefined;
  const key = await ask(app, problem, (text) => ({
    note: example && text.example(readableMaths(example)),
    items: offered.map(({ key: value, by }) => ({
      value,
      label: text.keys[value],
      names: [value],
      detail: example && (rightAnswerOf(by.get(example)) ?? '-'),
    })),
  }));
  return key && { key };
}

async function askSheet(
  app: App,
  problem: PackProblem,
  { sheets }: TableLayout,
): Promise<PackChoices | undefined> {
  const items = sheets.map((name) => ({ value: name, label: name }));
  const sheet = await ask(app, problem, () => ({ items }));
  return sheet === undefined ? undefined : { sheet };
}

async function askRole(app: App, title: string, initial: ColumnRole): Promise<ColumnRole> {
  const role = await (
    await app.dialog()
  ).choose(() => ({
    title,
    initial,
    items: COLUMN_ROLES.map((value) => ({
      value,
      label: describeColumnRole(value, app.language),
      names: [value],
    })),
  }));
  return role ?? initial;
}

async function askColumns(
  app: App,
  problem: PackProblem,
  layout: TableLayout,
): Promise<PackChoices | undefined> {
  const count = Math.max(layout.columns.length, ...layout.rows.map(({ cells }) => cells.length));
  const roles = Array.from({ length: count }, (_, column) => layout.columns[column] ?? '-');
  for (let picked: number | 'read' | undefined = 0; ;) {
    const initial: number | 'read' = picked;
    picked = await ask<number | 'read'>(app, problem, (text) => ({
      note: text.roles,
      initial,
      items: [
        ...roles.map((role, column) => ({
          value: column,
          label: columnName(layout, column),
          detail: describeColumnRole(role, app.language),
          adjust(step: number): void {
            const next = (COLUMN_ROLES.indexOf(role) + step) % COLUMN_ROLES.length;
            roles[column] = COLUMN_ROLES.at(next) ?? role;
          },
        })),
        { value: 'read', label: text.read, names: ['read', 'leer'] },
      ],
    }));
    if (typeof picked !== 'number') return picked && { columns: roles };
    roles[picked] = await askRole(app, columnName(layout, picked), roles[picked] ?? '-');
  }
}

/** Asks for the choice that would settle a file. Resolves to nothing if none is made. */
export async function askToSettle(
  app: App,
  problem: PackProblem,
  file: Uint8Array,
  choices: PackChoices,
): Promise<PackChoices | undefined> {
  const { settledBy, layout } = problem;
  if (settledBy === 'key') return askKey(app, problem, file, choices);
  if (settledBy === 'sheet' && layout) return askSheet(app, problem, layout);
  return settledBy === 'columns' && layout ? askColumns(app, problem, layout) : undefined;
}
