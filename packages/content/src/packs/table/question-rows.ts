import { fold, type Language, type PackQuestion } from '@worldcraft/core';
import { MOST_SECONDS, numberReadings, type QuestionType } from '@worldcraft/core/questions';
import {
  type Draft,
  type DraftKey,
  faultyKey,
  loneAnswerKey,
  notice,
  optionsKey,
  questionOf,
  readTruth,
  truthKey,
  typedKey,
} from '../drafts.ts';
import { withoutGuards } from '../export/guards.ts';
import { gatherQuestions, mapQuestionTexts } from '../gathering.ts';
import { languageOf, readDifficulty, readYesOrNo } from '../text.ts';
import {
  type ColumnRole,
  type KeyStyle,
  type PackNotice,
  type Reading,
  refused,
} from '../types.ts';
import { isOwnHeader, keyHint, optionLabel } from './headers.ts';
import { placesListed } from './key-readings.ts';
import { share } from './measures.ts';
import { type Line, linesOf } from './question-lines.ts';
import { findRightAnswers, type RightAnswer } from './right-answer.ts';
import { columnsWith, filled, type Plan, type Table } from './types.ts';

type NamedType = QuestionType | 'truth' | 'open' | 'unsupported';

/** What a `type` column calls each kind, folded. A column of that name may hold topics, which are none. */
const TYPE_NAMES: readonly (readonly [NamedType, RegExp])[] = [
  [
    'unsupported',
    /\b(?:essay|draw|match(?:ing)?|ensayo|desarrollo|dibujo|empareja\w*|relacionar)\b/,
  ],
  ['truth', /^(?:true|verdadero|cierto|boolean|[tv] ?f$)/],
  [
    'several',
    /\b(?:several|checkbox(?:es)?|varias|casillas|multi(?:ple)? ?(?:select|answers?|response)|respuesta multiple)\b/,
  ],
  ['typed', /\b(?:typed|fill|blanks?|short ?(?:answer)?|escrita|corta|completar?|rellenar)\b/],
  ['open', /\b(?:open|abierta)\b/],
  ['number', /^(?:number|numeric(?:al|a|o)?|numero)$/],
  ['order', /^(?:order(?:ing)?|reorder|sequence|orden(?:ar|acion)?|secuencia)$/],
  ['poll', /^(?:poll|survey|encuesta)$/],
];

function typeNamed(cell: string): NamedType | undefined {
  const name =
    cell &&
    fold(cell)
      .replace(/[^a-z]+/g, ' ')
      .trim();
  return name ? TYPE_NAMES.find(([, pattern]) => pattern.test(name))?.[0] : undefined;
}

interface Context {
  readonly table: Table;
  readonly plan: Plan;
  readonly language: Language;
  /** Whether the table's keys are mostly "true" and "false", so that a lone `F` is no typed answer. */
  readonly isTruthTable: boolean;
  /** Whether a lone letter is a key whose options are missing. */
  readonly expectsLetters: boolean;
}

function cellOf({ cells }: Line, { plan }: Context, role: ColumnRole): string {
  return cells[plan.columns.indexOf(role)] ?? '';
}

function numberKey(line: Line, written: string, context: Context): DraftKey {
  const value = context.table.numbers?.get(line.row)?.get(written) ?? written;
  const tolerance =
    numberReadings(cellOf(line, context, 'tolerance').replace(/^±/, '') || '0')[0] ?? -1;
  return {
    key: { type: 'number', answers: [value], tolerance },
    notice: numberReadings(value).length > 1 ? 'sign-as-decimal' : undefined,
  };
}

function keyWithoutOptions(line: Line, type: NamedType | undefined, context: Context): DraftKey {
  const { question, key, options } = line;
  const answers = [...new Set(filled([...options, key]))];
  const exact = readYesOrNo(cellOf(line, context, 'exact')) ?? false;
  if (type === 'number' || (!type && cellOf(line, context, 'tolerance')))
    return numberKey(line, answers[0] ?? '', context);
  if (type === 'open' && answers.length === 0) return faultyKey([], 'unsupported-type');
  if (type === 'typed' || type === 'open')
    return {
      key: typedKey(
        key === '' || (/^[A-F1-6]$/.test(key) && options.some(Boolean)) ? options : answers,
        exact,
      ),
    };
  const isTruth =
    readTruth(key) !== undefined && (key.length > 1 || type === 'truth' || context.isTruthTable);
  if (isTruth) return { key: loneAnswerKey(question, key, context.language) };
  if (type === 'truth')
    return {
      key: truthKey(undefined, languageOf(question) ?? context.language),
      fault: key ? 'unknown-right-answer' : 'no-right-answer',
    };
  if (options.some(Boolean) || (context.expectsLetters && /^(?:[A-F]|)$/i.test(key)))
    return faultyKey(options, 'too-few-options');
  return { key: typedKey([key], exact) };
}

function keyOf(
  line: Line,
  type: NamedType | undefined,
  right: RightAnswer | undefined,
  context: Context,
): DraftKey {
  const { options, key } = line;
  const places = line.marked ?? right?.places ?? [];
  if (type === 'unsupported') return faultyKey(options, 'unsupported-type');
  if (type === 'poll') return { key: { type, answers: filled(options) } };
  if (type === 'order' && places.length !== 1) {
    const order =
      placesListed(key)?.map((place) => options[place] ?? '') ??
      (places.length > 0 ? places.map((place) => options[place] ?? '') : filled(options));
    const isWhole =
      filled(order).length === filled(options).length && (key === '' || places.length > 0);
    return {
      key: { type, answers: isWhole ? order : filled(options) },
      fault: isWhole ? undefined : 'unknown-right-answer',
    };
  }
  const isTyped = type === 'typed' || type === 'open' || type === 'number';
  if (filled(options).length < 2 || (isTyped && places.length === 0))
    return keyWithoutOptions(line, type, context);
  if (places.length === 0)
    return faultyKey(options, key === '' ? 'no-right-answer' : 'unknown-right-answer');
  return {
    key: optionsKey(options, places, type === 'several' || places.length > 1),
    notice: right?.guess,
  };
}

function wholeNumber(text: string, least: number, most: number): number | undefined {
  const value = Number(/^(\d+)(?:[.,]0+)? ?(?:s|secs?|seg|seconds|segundos)?\.?$/i.exec(text)?.[1]);
  return value >= least && value <= most ? value : undefined;
}

function draftOf(
  line: Line,
  right: RightAnswer | undefined,
  context: Context,
): Draft<PackQuestion> {
  const { row } = line;
  const cell = (role: ColumnRole): string => cellOf(line, context, role);
  const { key, fault, notice: guess } = keyOf(line, typeNamed(cell('type')), right, context);
  const notices: PackNotice[] = [...line.notices];
  const read = <T>(
    role: ColumnRole,
    reader: (text: string) => T | null | undefined,
  ): T | undefined => {
    const value = cell(role) === '' ? undefined : (reader(cell(role)) ?? undefined);
    if (cell(role) !== '' && value === undefined)
      notices.push(notice(row, 'value-left-out', cell(role)));
    return value;
  };
  const seconds = read('seconds', (text) => wholeNumber(text, 1, MOST_SECONDS));
  const points = read('points', (text) => wholeNumber(text, 0, 2));
  const keepOrder = read('keep-order', readYesOrNo);
  const item = questionOf(line.question, key, {
    category: cell('category'),
    difficulty: read('difficulty', readDifficulty) ?? null,
    explanation: cell('explanation'),
    ...(seconds !== undefined && { seconds }),
    ...(points !== undefined && { points }),
    ...(keepOrder !== undefined && { keepOrder }),
  });
  const signed = [...(context.table.numbers?.get(row)?.keys() ?? [])].find(
    (text) => text === item.question || item.answers.includes(text),
  );
  if (guess)
    notices.push(notice(row, guess, guess === 'sign-as-decimal' ? key.answers[0] : line.key));
  if (signed) notices.push(notice(row, 'number-signs', signed));
  if (line.cells.some((text, column) => text !== '' && context.plan.columns[column] === 'picture'))
    notices.push(notice(row, 'picture-left-out'));
  return { row, item, fault: line.fault ?? fault, notices };
}

/** Turns a table's rows into questions, by its layout. Gives the way in which most keys were read, too. */
export function readQuestionRows(
  table: Table,
  plan: Plan,
  language: Language,
): { reading: Reading; style: KeyStyle | null } {
  const { columns, headings } = plan;
  const lines = linesOf(table, plan);
  const unread = (reading: Reading): ReturnType<typeof readQuestionRows> => ({
    reading,
    style: plan.key,
  });
  if (lines.length === 0 && headings.length > 0)
    return unread(refused({ code: 'pack-no-items-yet', params: { kind: 'questions' } }));
  if (!columns.includes('question'))
    return unread(refused({ code: 'pack-no-question-column', params: {}, settledBy: 'columns' }));

  // A faulty row must not sway how the others are read.
  const keyed = lines.map(({ row, options, key, fault }) => ({
    row,
    options,
    key: fault || filled(options).length < 2 ? '' : key,
  }));
  const options = columnsWith(columns, 'option');
  const rights = findRightAnswers(keyed, {
    chosen: plan.key,
    header: keyHint(headings, columns) ?? (columns.includes('right') ? 'text' : undefined),
    lettered:
      options.length > 0 &&
      options.every((column) => optionLabel(headings[column] ?? '')?.isLetter),
    byProgram: table.source === 'records',
  });
  if (!rights.ok) return unread(rights);

  const { answers, style } = rights.value;
  const context = {
    table,
    plan,
    language,
    isTruthTable:
      share(
        lines.filter((line) => !line.options.some(Boolean)),
        ({ key }) => readTruth(key) !== undefined,
      ) > 0.6,
    expectsLetters:
      options.length > 0 ||
      (lines.length > 1 && share(lines, ({ key }) => /^[A-D]$/i.test(key)) > 0.8),
  };
  const drafts = lines.map((line, index) => draftOf(line, answers[index], context));
  const counted =
    style === 'index' && !plan.key ? [notice(lines[0]?.row ?? 1, 'key-from-zero')] : [];
  const reading = gatherQuestions(
    isOwnHeader(headings)
      ? drafts.map((draft) => ({ ...draft, item: mapQuestionTexts(draft.item, withoutGuards) }))
      : drafts,
    [...plan.notices, ...counted],
  );
  if (
    reading.ok ||
    reading.problem.code !== 'pack-nothing-usable' ||
    columns.includes('key') ||
    columns.includes('right')
  )
    return { reading, style };
  return unread(
    refused({
      ...reading.problem,
      code: 'pack-no-answer-column',
      params: {},
      settledBy: 'columns',
    }),
  );
}
