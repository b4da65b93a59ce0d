// One record of someone's JSON as cells, whatever way it has of listing options and marking the right ones.
import { placesWhere } from '../counting.ts';
import { letterOf } from '../labels.ts';
import { clean, cleanLines } from '../text.ts';
import { type Fields, fieldsOf, isNested, textOf } from './fields.ts';

/** Far more than any question has. */
const MOST_PARTS = 100;

const FLAG_FIELD = /(?<!in|not_?)(?:correct|right)|true|verdader/i;
const VERDICT_FIELD = /^(?:(?:in)?correct|right|wrong)/i;
const ASIDE_FIELD = /(?:^|_)id$|[a-z]Id$|feedback|expl|correct|right|true|verdader/;

/** The names of the field with an option's text, the surest first. */
const TEXT_FIELDS = [
  /text/i,
  /answer|option|choice|opci[oó]n|respuesta|conten|body/i,
  /label|val[uo]|title|name|nombre|descrip/i,
];

function isYes(flag: unknown): boolean {
  return /^(?:true|1|yes|s[ií])$/i.test(textOf(flag));
}

function areFlags(parts: readonly unknown[]): boolean {
  return parts.length > 1 && parts.every((part) => /^(?:true|false)$/.test(textOf(part)));
}

/** A list's parts. Those named `a`, `b` and so on are in the order of their names. */
function partsOf(list: object): unknown[] {
  if (Array.isArray(list)) return list.slice(0, MOST_PARTS);
  const names = Object.keys(list).slice(0, MOST_PARTS);
  if (names.every((name) => /^[a-z]$/i.test(name))) names.sort((a, b) => a.localeCompare(b));
  const parts = names.map((name) => fieldsOf(list)[name]);
  // In `{"Lima": true, "Quito": false}`, the names are the options.
  const areNamed = areFlags(parts) && !names.some((name) => /^[a-h]$|correct/i.test(name));
  return areNamed ? names.map((text, at) => ({ text, correct: parts[at] })) : parts;
}

/** An option may be a record, whose text stands beside a flag, a letter or an id. */
function optionText(option: unknown): string {
  if (!isNested(option)) return textOf(option);
  const fields = fieldsOf(option);
  const names = Object.keys(fields).filter((name) => !ASIDE_FIELD.test(name));
  const textsIn = (kind: RegExp): unknown[] =>
    names.flatMap((name) => (kind.test(name) && textOf(fields[name]) ? [fields[name]] : []));
  const texts = TEXT_FIELDS.map(textsIn).find(({ length }) => length > 0) ?? [];
  const worded = texts.findLast((text) => typeof text === 'string' && !/^[a-h]$/i.test(text));
  return textOf(worded ?? texts.at(-1));
}

function isFlagged(option: unknown): boolean {
  return Object.entries(fieldsOf(option)).some(
    ([name, flag]) => FLAG_FIELD.test(name) && isYes(flag),
  );
}

/** A field as a cell. A list stays a list, and a record such as `{"text": "Why?"}` is its text. */
export function cellOf(value: unknown): string {
  if (!isNested(value)) return cleanLines(textOf(value));
  const { text, texto } = fieldsOf(value);
  if (typeof (text ?? texto) === 'string') return cellOf(text ?? texto);
  const parts = partsOf(value).map((part) => clean(optionText(part)));
  return parts.some(Boolean) ? JSON.stringify(parts) : '';
}

/** The fields that one field stands for: itself, the key that its flags give, or its right and wrong answers. */
function spread([name, value]: [string, unknown]): [string, unknown][] {
  if (!isNested(value)) return [[name, value]];
  const parts = partsOf(value);
  const keyBy = (isRight: (part: unknown) => boolean): [string, string] => [
    'correct letter',
    placesWhere(parts, isRight).map(letterOf).join(),
  ];
  if (FLAG_FIELD.test(name) && areFlags(parts)) return [keyBy(isYes)];
  if (parts.some(isFlagged)) return [[name, value], keyBy(isFlagged)];
  const isSorted = !Array.isArray(value) && Object.keys(value).every((n) => VERDICT_FIELD.test(n));
  return isSorted ? Object.entries(value) : [[name, value]];
}

export function fieldsIn(record: Fields): [string, unknown][] {
  return Object.entries(record).slice(0, MOST_PARTS).flatMap(spread);
}
