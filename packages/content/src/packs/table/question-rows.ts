import type { Language, PackQuestion } from '@worldcraft/core';
import { count, nearlyAll, overHalf } from '../counting.ts';
import { type Draft, notice, questionOf, readTruth } from '../drafts.ts';
import { withoutGuards } from '../export/guards.ts';
import { gatherQuestions, mapQuestionTexts } from '../gathering.ts';
import { readDifficulty, readYesOrNo } from '../text.ts';
import {
  type ColumnRole,
  type KeyStyle,
  MAX_ITEMS,
  type PackNotice,
  type PackProblem,
  type Reading,
  refused,
} from '../types.ts';
import { readPoints, readSeconds, valueReader } from '../values.ts';
import { filled, isFilled } from './cells.ts';
import { isOwnHeader } from './header.ts';
import { keyHint, optionLabel } from './heading-names.ts';
import { cellOf, type Context, keyOf } from './question-keys.ts';
import { linesOf } from './question-lines.ts';
import { findRightAnswers, type Hints, type RightAnswer } from './right-answer.ts';
import { columnsWith } from './roles.ts';
import type { Keyed, Line, Plan, Table } from './types.ts';

function draftOf(
  line: Line,
  right: RightAnswer | undefined,
  context: Context,
): Draft<PackQuestion> {
  const { row, cells } = line;
  const { key, fault, notice: guess } = keyOf(line, right, context);
  const notices: PackNotice[] = [...line.notices];
  const cell = (role: ColumnRole): string => cellOf(line, context, role);
  const read = valueReader(row, notices);
  const item = questionOf(line.question, key, {
    category: cell('category'),
    difficulty: read(cell('difficulty'), readDifficulty),
    explanation: cell('explanation'),
    seconds: read(cell('seconds'), readSeconds),
    points: read(cell('points'), readPoints),
    keepOrder: read(cell('keep-order'), readYesOrNo),
  });
  if (guess) notices.push(notice(row, guess, key.type === 'number' ? key.answers[0] : line.key));
  const numbers = context.table.numbers?.get(row);
  const signed = numbers && [line.question, ...key.answers].find((text) => numbers.has(text));
  if (signed) notices.push(notice(row, 'number-signs', signed));
  if (context.plan.columns.some((role, column) => role === 'picture' && cells[column]))
    notices.push(notice(row, 'picture-left-out'));
  return { row, item, fault: line.fault ?? fault, notices };
}

/** A faulty row must not sway how the others are read. Its letter still holds if no cell has moved. */
function keyedPart({ row, options, key, fault }: Line): Keyed {
  const isSound = !fault || (fault !== 'extra-cells' && /^[A-F]$/.test(key));
  return { row, options, key: isSound && filled(options).length > 1 ? key : '' };
}

function hintsOf({ source }: Table, { columns, headings, key }: Plan): Hints {
  const labels = columnsWith(columns, 'option').map((at) => optionLabel(headings[at] ?? ''));
  return {
    chosen: key,
    header: keyHint(headings, columns) ?? (columns.includes('right') ? 'text' : undefined),
    lettered: labels.length > 0 && labels.every((label) => label?.isLetter),
    byProgram: source === 'records',
  };
}

function contextOf(table: Table, plan: Plan, lines: readonly Line[], language: Language): Context {
  const loneKeys = lines.filter(({ options }) => !isFilled(options)).map(({ key }) => key);
  const areLetters = loneKeys.length > 1 && nearlyAll(loneKeys, (key) => /^[A-D]$/i.test(key));
  return {
    table,
    plan,
    language,
    isTruthTable: overHalf(loneKeys, (key) => readTruth(key) !== undefined),
    expectsLetters: areLetters || plan.columns.includes('option'),
  };
}

/** If nothing was usable for want of a column, that is the cause to name. */
function withTrueCause(reading: Reading, { columns }: Plan): Reading {
  const hasKey = columns.includes('key') || columns.includes('right');
  if (reading.ok || reading.problem.code !== 'pack-nothing-usable' || hasKey) return reading;
  const { skipped = [] } = reading.problem;
  return refused({ code: 'pack-no-answer-column', params: {}, settledBy: 'columns', skipped });
}

/** Turns a table's rows into questions, by its layout. Gives the way in which most keys were read, too. */
export function readQuestionRows(
  table: Table,
  plan: Plan,
  language: Language,
): { reading: Reading; style: KeyStyle | null } {
  const unread = (problem: PackProblem): { reading: Reading; style: KeyStyle | null } => ({
    reading: refused(problem),
    style: plan.key,
  });
  const question = plan.columns.indexOf('question');
  if (count(table.rows.slice(plan.header), (cells) => cells[question]) > MAX_ITEMS)
    return unread({ code: 'pack-too-many', params: {} });
  const { lines, notices } = linesOf(table, plan);
  const [first] = lines;
  if (!first && plan.headings.length > 0)
    return unread({ code: 'pack-no-items-yet', params: { kind: 'questions' } });
  if (question < 0)
    return unread({ code: 'pack-no-question-column', params: {}, settledBy: 'columns' });
  const rights = findRightAnswers(lines.map(keyedPart), hintsOf(table, plan));
  if (!rights.ok) return unread(rights.problem);

  const { answers, style } = rights.value;
  if (first && style === 'index' && !plan.key) notices.push(notice(first.row, 'key-from-zero'));
  const context = contextOf(table, plan, lines, language);
  const isOwn = isOwnHeader(plan.headings);
  const drafts = lines.map((line, index) => {
    const draft = draftOf(line, answers[index], context);
    const isGuarded = isOwn && line.cells.some((cell) => cell.includes("'"));
    return isGuarded ? { ...draft, item: mapQuestionTexts(draft.item, withoutGuards) } : draft;
  });
  const reading = gatherQuestions(drafts, [...plan.notices, ...notices]);
  return { reading: withTrueCause(reading, plan), style };
}
