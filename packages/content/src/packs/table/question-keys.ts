// Which kind of question a row is, and how it is answered.
import type { Language } from '@worldcraft/core';
import { numberReadings } from '@worldcraft/core/questions';
import {
  type DraftKey,
  faultyKey,
  loneAnswerKey,
  optionsKey,
  readTolerance,
  readTruth,
  truthKey,
  typedKey,
} from '../drafts.ts';
import { languageOf, readYesOrNo } from '../text.ts';
import type { ColumnRole } from '../types.ts';
import { filled, isFilled } from './cells.ts';
import { placesListed } from './key-readings.ts';
import { textsListed } from './option-lists.ts';
import type { RightAnswer } from './right-answer.ts';
import type { Line, Plan, Table } from './types.ts';

/** What a row is read in the light of. */
export interface Context {
  readonly table: Table;
  readonly plan: Plan;
  readonly language: Language;
  /** Whether the table's keys are mostly "true" and "false", so that a lone `F` is no typed answer. */
  readonly isTruthTable: boolean;
  /** Whether a lone letter is a key whose options are missing. */
  readonly expectsLetters: boolean;
}

export function cellOf({ cells }: Line, { plan }: Context, role: ColumnRole): string {
  const column = plan.columns.indexOf(role);
  return column < 0 ? '' : (cells[column] ?? '');
}

function isExact(line: Line, context: Context): boolean {
  return readYesOrNo(cellOf(line, context, 'exact')) ?? false;
}

/** The key is one more accepted answer, unless it only points at one. */
function acceptedAnswers({ options, key }: Line): string[] {
  const pointsAtOption = /^[A-F1-6]$/.test(key) && isFilled(options);
  return [
    ...new Set(filled(pointsAtOption ? options : [...options, ...(textsListed(key) ?? [key])])),
  ];
}

function numberKey(line: Line, context: Context): DraftKey {
  const written = filled(line.options)[0] ?? line.key;
  const value = context.table.numbers?.get(line.row)?.get(written) ?? written;
  const tolerance = readTolerance(cellOf(line, context, 'tolerance'));
  return {
    key: { type: 'number', answers: [value], tolerance },
    notice: numberReadings(value).length > 1 ? 'sign-as-decimal' : undefined,
  };
}

function typedAnswersKey(line: Line, context: Context): DraftKey {
  const answers = acceptedAnswers(line);
  return line.type === 'open' && answers.length === 0
    ? faultyKey([], 'unsupported-type')
    : { key: typedKey(answers, isExact(line, context)) };
}

/** The items are in the right order, unless the key lists them in another. */
function orderKey({ options, key }: Line, places: readonly number[]): DraftKey {
  const items = filled(options);
  if (key === '') return { key: { type: 'order', answers: items } };
  const order = filled((placesListed(key) ?? places).map((place) => options[place] ?? ''));
  return places.length > 0 && order.length === items.length
    ? { key: { type: 'order', answers: order } }
    : { key: { type: 'order', answers: items }, fault: 'unknown-right-answer' };
}

function keyWithoutOptions(line: Line, context: Context): DraftKey {
  const { question, options, type } = line;
  if (!type && cellOf(line, context, 'tolerance')) return numberKey(line, context);
  const key = type === 'truth' ? line.key || (filled(options)[0] ?? '') : line.key;
  const mayBeTruth = key.length > 1 || type === 'truth' || context.isTruthTable;
  if (mayBeTruth && readTruth(key) !== undefined)
    return { key: loneAnswerKey(question, key, context.language) };
  if (type === 'truth')
    return {
      key: truthKey(undefined, languageOf(question) ?? context.language),
      fault: key ? 'unknown-right-answer' : 'no-right-answer',
    };
  const isLone = filled(options).every((option) => option === key);
  const lacksOptions = !isLone || (context.expectsLetters && /^[A-F]?$/i.test(key));
  return lacksOptions
    ? faultyKey(options, 'too-few-options')
    : { key: typedKey(textsListed(key) ?? [key], isExact(line, context)) };
}

export function keyOf(line: Line, right: RightAnswer | undefined, context: Context): DraftKey {
  const { type, options, key } = line;
  const places = line.marked ?? right?.places ?? [];
  const hasOptions = filled(options).length > 1;
  // A column of types may hold topics that sound like one, beside questions with a right option.
  const isChoice = hasOptions && places.length === 1;
  if (type === 'unsupported' && !isChoice) return faultyKey(options, 'unsupported-type');
  if (type === 'poll') return { key: { type, answers: filled(options) } };
  if (type === 'order' && !isChoice) return orderKey(line, places);
  if (type === 'number' && !isChoice) return numberKey(line, context);
  // A gap to fill may come with options to choose from.
  if ((type === 'typed' || type === 'open') && !(hasOptions && places.length > 0))
    return typedAnswersKey(line, context);
  if (!hasOptions) return keyWithoutOptions(line, context);
  if (places.length === 0)
    return faultyKey(options, key === '' ? 'no-right-answer' : 'unknown-right-answer');
  const isSeveral = type === 'several' || places.length > 1;
  const notice = type === 'typed' ? 'typed-as-choice' : right?.guess;
  return { key: optionsKey(options, places, isSeveral), notice };
}
