// JSON in a shape of its author's own, as a table.
import { overHalf } from '../counting.ts';
import { readTables } from '../table/read-tables.ts';
import { MOST_COLUMNS, type Rows } from '../table/types.ts';
import { asks, clean } from '../text.ts';
import { MAX_ITEMS, type PackChoices, type Reading, refused } from '../types.ts';
import { type Fields, fieldsOf, isNested, listOf, textOf } from './fields.ts';
import { cellOf, fieldsIn } from './record-fields.ts';

const MOST_DEPTH = 6;

const ITEM_FIELD = /^(?:question|pregunta|enunciado|prompt|word|palabra|term|q$)/i;
const ANSWER_FIELD = /^(?:answer|option|choice|alternativ|respuesta|opci[oó]n|(?:in)?correct)/i;
const NAME_FIELD = /^(?:category|categor[ií]a|topic|tema|name|nombre)$/i;

/** An item, with the name of the list that it is in. */
interface Entry {
  readonly item: unknown;
  readonly group: string;
}

/** An item has a text or answers of its own, where a group has a list of items. */
function isItem(fields: Fields): boolean {
  const names = Object.keys(fields);
  const held = names.filter((name) => ITEM_FIELD.test(name)).map((name) => fields[name]);
  if (held.some((field) => typeof field === 'string')) return true;
  const hasAnswers = names.some((name) => ANSWER_FIELD.test(name)) && !held.some(Array.isArray);
  return hasAnswers || !names.some((name) => isNested(fields[name]));
}

/** In `{"Why?": "Because"}`, a field's name is the question. */
function askedItem(question: string, value: unknown): Fields {
  if (!isNested(value)) return { question, answer: value };
  const isRecord = Object.keys(value).some((name) => ANSWER_FIELD.test(name));
  return { question, ...(isRecord ? value : { answers: value }) };
}

/** Adds the items of every list, however deep in groups and categories they are, up to the limit. */
function collect(entries: Entry[], value: unknown, group: string, depth: number): void {
  if (!isNested(value) || depth > MOST_DEPTH || entries.length > MAX_ITEMS) return;
  if (Array.isArray(value)) {
    for (const item of value.slice(0, MAX_ITEMS + 1) as unknown[]) {
      const isGroup = isNested(item) && !Array.isArray(item) && !isItem(fieldsOf(item));
      if (isGroup) collect(entries, item, group, depth + 1);
      else entries.push({ item, group });
    }
    return;
  }
  const fields = fieldsOf(value);
  const names = Object.keys(fields).slice(0, MAX_ITEMS + 1);
  // So many fields can only be items, and pass the limit.
  if (names.length > MAX_ITEMS || overHalf(names, asks)) {
    for (const name of names) entries.push({ item: askedItem(name, fields[name]), group });
  } else if (isItem(fields) && (depth > 0 || names.some((name) => ANSWER_FIELD.test(name)))) {
    entries.push({ item: value, group: '' });
  } else {
    const own = textOf(fields[names.find((name) => NAME_FIELD.test(name)) ?? '']);
    for (const name of names) collect(entries, fields[name], own || name, depth + 1);
  }
}

/** The names of the records' fields make the first row. A record's group is its category. */
function recordRows(all: readonly Entry[]): Rows {
  const inRecords = all.filter(({ item }) => isNested(item));
  const entries = inRecords.length > 0 ? inRecords : all;
  const isGrouped = entries.some(({ group }) => group !== entries[0]?.group);
  const columns = new Map<string, number>();
  const rows = entries.map(({ item, group }) => {
    const fields = fieldsIn(isNested(item) ? fieldsOf(item) : { word: item });
    if (isGrouped && !fields.some(([name]) => /^categor/i.test(name)))
      fields.push(['category', group]);
    const cells: string[] = [];
    for (const [name, value] of fields) {
      if (!columns.has(name) && columns.size < MOST_COLUMNS) columns.set(name, columns.size);
      const column = columns.get(name);
      if (column !== undefined) cells[column] = cellOf(value);
    }
    return Array.from(cells, (cell: string | undefined) => cell ?? '');
  });
  return [Array.from(columns.keys(), clean), ...rows];
}

export function readRecords(value: unknown, choices: PackChoices): Reading {
  const entries: Entry[] = [];
  collect(entries, value, '', 0);
  if (entries.length > MAX_ITEMS) return refused({ code: 'pack-too-many', params: {} });
  if (entries.length === 0)
    return refused({ code: 'pack-nothing-usable', params: { cause: null } });
  if (!entries.every(({ item }) => Array.isArray(item)))
    return readTables([{ rows: recordRows(entries), source: 'records' }], {
      header: 1,
      ...choices,
    });
  const rows = entries.map(({ item }) => listOf(item).slice(0, MOST_COLUMNS).map(cellOf));
  return readTables([{ rows, source: 'records' }], choices);
}
