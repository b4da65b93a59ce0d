// JSON in a shape of its author's own, as a table.
import { placesWhere } from '../counting.ts';
import { letterOf } from '../labels.ts';
import { readTables } from '../table/read-tables.ts';
import { MOST_COLUMNS, type Rows } from '../table/types.ts';
import { clean, cleanLines } from '../text.ts';
import { MAX_ITEMS, type PackChoices, type Reading, refused } from '../types.ts';
import { type Fields, fieldsOf, textOf } from './fields.ts';

const MOST_DEPTH = 6;

const ITEM_FIELD = /^(?:question|pregunta|enunciado|prompt|word|palabra|term|q$)/i;
const NAME_FIELD = /^(?:category|categor[ií]a|topic|tema|name|nombre)$/i;
const TEXT_FIELD = /text|answer|option|choice|label|value|opci[oó]n|respuesta/i;
const FLAG_FIELD = /correct|right|true|verdader/i;

/** An item, with the name of the list that it is in. */
interface Entry {
  readonly item: unknown;
  readonly group: string;
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isItem(value: object): boolean {
  const fields = Object.entries(value);
  const hasNoLists = !fields.some(([, field]) => isNested(field));
  return hasNoLists || fields.some(([name, field]) => ITEM_FIELD.test(name) && !isNested(field));
}

/** The items of every list, however deep in groups and categories they are. */
function entriesIn(value: unknown, group: string, depth: number): Entry[] {
  if (!isNested(value) || depth > MOST_DEPTH) return [];
  if (Array.isArray(value))
    return value.flatMap((item: unknown) =>
      isNested(item) && !Array.isArray(item) && !isItem(item)
        ? entriesIn(item, group, depth + 1)
        : { item, group },
    );
  if (depth > 0 && isItem(value)) return [{ item: value, group: '' }];
  const fields = Object.entries(value);
  const own = textOf(fields.find(([name]) => NAME_FIELD.test(name))?.[1]);
  return fields.flatMap(([name, field]) => entriesIn(field, own || name, depth + 1));
}

/** A list's parts. Those named `a`, `b` and so on are in the order of their names. */
function partsOf(list: object): unknown[] {
  const parts: [string, unknown][] = Object.entries(list);
  if (parts.every(([name]) => /^[a-z]$/i.test(name))) parts.sort(([a], [b]) => a.localeCompare(b));
  return parts.map(([, part]) => part);
}

/** An option may be a record, with its text and a flag. */
function optionText(option: unknown): string {
  const texts = Object.entries(fieldsOf(option)).filter(([name]) => !FLAG_FIELD.test(name));
  const named = texts.findLast(([name, text]) => TEXT_FIELD.test(name) && textOf(text) !== '');
  return clean(textOf(named ? named[1] : option));
}

function isFlagged(option: unknown): boolean {
  return Object.entries(fieldsOf(option)).some(
    ([name, flag]) => FLAG_FIELD.test(name) && (flag === true || flag === 1),
  );
}

function cellOf(value: unknown): string {
  if (!isNested(value)) return cleanLines(textOf(value));
  const parts = partsOf(value).map(optionText);
  return parts.some(Boolean) ? JSON.stringify(parts) : '';
}

/** A record, with fields for what its shape says: its group, and which options are flagged. */
function flatRecord({ item, group }: Entry, isGrouped: boolean): Fields {
  const record = isNested(item) ? fieldsOf(item) : { word: item };
  const options = Object.values(record).find(Array.isArray) ?? [];
  const key = placesWhere(options, isFlagged).map(letterOf).join();
  const hasCategory = Object.keys(record).some((name) => /^categor/i.test(name));
  return {
    ...record,
    ...(key && { 'correct letter': key }),
    ...(isGrouped && !hasCategory && { category: group }),
  };
}

/** The names of the records' fields make the first row. */
function recordRows(all: readonly Entry[]): Rows {
  const inRecords = all.filter(({ item }) => isNested(item));
  const entries = inRecords.length > 0 ? inRecords : all;
  const isGrouped = new Set(entries.map(({ group }) => group)).size > 1;
  const records = entries.map((entry) => flatRecord(entry, isGrouped));
  const names = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_COLUMNS);
  return [names.map(clean), ...records.map((record) => names.map((name) => cellOf(record[name])))];
}

export function readRecords(value: unknown, choices: PackChoices): Reading {
  const entries = entriesIn(value, '', 0);
  if (entries.length > MAX_ITEMS) return refused({ code: 'pack-too-many', params: {} });
  if (entries.length === 0)
    return refused({ code: 'pack-nothing-usable', params: { cause: null } });
  if (!entries.every(({ item }) => Array.isArray(item)))
    return readTables([{ rows: recordRows(entries), source: 'records' }], {
      header: 1,
      ...choices,
    });
  const rows = entries.map(({ item }) => Object.values(fieldsOf(item)).map(cellOf));
  return readTables([{ rows, source: 'records' }], choices);
}
