// Almost any text can be cut into words, or into questions with an answer to type. These are the signs
// that such a reading is nonsense, made of questions in a layout that we do not know.
import { count, many, most } from '../counting.ts';
import { lossIn } from '../damage.ts';
import { splitLettered } from '../labels.ts';
import { asks } from '../text.ts';
import { type Reading, refused } from '../types.ts';
import { sampleOf } from './cells.ts';
import { listItems } from './option-lists.ts';
import { areComplete } from './roles.ts';
import { CERTAINTY, type NumberedRow, type Plan, type Table } from './types.ts';

/** A question, its options and its answer seldom take more. */
const LINES_OF_A_QUESTION = 8;

/** So much of a cell shows what it is. */
const JUDGED_LENGTH = 300;

const QUESTION_START =
  /^[^\p{L}]{0,6}(?:what|which|who|where|when|why|how|(?:[ae]n? )?qu[eé]|cu[aá]l(?:es)?|qui[eé]n|c[oó]mo|d[oó]nde|cu[aá]n[dt][oa]s?)(?: \S+){3}/iu;
const OPEN_END = /(?: \S+){2}(?:\.\.\.|…)$| (?:is|are|was|es|son|fue) ?:$/;
const NAMED_PART = /^[^\p{L}]{0,3}(?:question|pregunta|answer|respuesta|correct[ao]?) ?\d* ?[:=]/iu;

/** The same separator twice, or a question that runs straight on into something else. */
const UNCUT = /([|#~@]|;(?! )|::|", ?"|\\n| \/ ).+\1|\?[^\s\p{L}"'»”’).?!]+ ?[\p{L}\d]/u;

const BRACKETED_LIST = /^[([][^)\]]*[,/][^)\]]*[)\]]/;

function isOfQuiz(cell: string): boolean {
  const isWorded = [QUESTION_START, OPEN_END, NAMED_PART].some((sign) => sign.test(cell));
  return isWorded || asks(cell) || /\w\?./.test(cell) || splitLettered(cell) !== undefined;
}

/** A clue may well be a riddle, but it has no options. */
function quizAmongWords(body: readonly NumberedRow[], { columns }: Plan): NumberedRow | undefined {
  const signsIn = ({ cells }: NumberedRow): number =>
    cells.filter((cell, at) => (columns[at] === 'clue' ? splitLettered(cell) : isOfQuiz(cell)))
      .length;
  const signs = body.reduce((sum, row) => sum + signsIn(row), 0);
  const opensWithOne = body.length > 2 && asks(body[0]?.cells[0] ?? '');
  const areMany = (signs > 1 || opensWithOne) && signs * LINES_OF_A_QUESTION >= body.length;
  return areMany ? body.find(signsIn) : undefined;
}

function uncutQuestion(body: readonly NumberedRow[], { columns }: Plan): NumberedRow | undefined {
  const isUncut = ({ cells }: NumberedRow): boolean => {
    const question = cells[columns.indexOf('question')] ?? '';
    const answer = cells[columns.indexOf('key')] ?? '';
    const isCutAmiss = question.includes('?')
      ? /\? [^?.:)]+$/.test(question)
      : answer.includes('?');
    const listsOptions = BRACKETED_LIST.test(answer) || splitLettered(answer) !== undefined;
    return UNCUT.test(question) || UNCUT.test(answer) || isCutAmiss || listsOptions;
  };
  return many(body, isUncut) ? body.find(isUncut) : undefined;
}

/** Under a header, an answer that is a heading, or a position in a list that was left out, is no text to type. */
function keyOfLostOptions(body: readonly NumberedRow[], plan: Plan): NumberedRow | undefined {
  const { columns, headings } = plan;
  const pointsElsewhere = ({ cells }: NumberedRow): boolean => {
    const key = cells[columns.indexOf('key')] ?? '';
    const hasList = cells.some(
      (cell, at) => columns[at] === '-' && (UNCUT.test(cell) || listItems(cell)),
    );
    return key !== '' && (headings.includes(key) || (/^[0-4a-e]$/i.test(key) && hasList));
  };
  return most(body, pointsElsewhere) ? body.find(pointsElsewhere) : undefined;
}

/** The row that belies a layout, if any does. One with options, or with a header of words, is sure. */
function rowAgainst({ rows, source }: Table, plan: Plan): NumberedRow | undefined {
  const { as, certainty, columns, header } = plan;
  if (areComplete(columns) || columns.includes('option')) return undefined;
  const body = sampleOf(rows, header)
    .filter(({ cells }) => !lossIn(cells))
    .map(({ row, cells }) => ({ row, cells: cells.map((cell) => cell.slice(0, JUDGED_LENGTH)) }));
  const isGuess = certainty < CERTAINTY.keyed;
  if (as === 'questions') return (isGuess ? uncutQuestion : keyOfLostOptions)(body, plan);
  // A bare list in JSON is given its header.
  const isBareList = source === 'records' && !columns.includes('clue');
  return isGuess || isBareList ? quizAmongWords(body, plan) : undefined;
}

/** A reading, unless the rows belie its layout. */
export function unlessBelied(reading: Reading, table: Table, plan: Plan): Reading {
  const isPastLimit = !reading.ok && /^pack-(?:too-many|text-too-long)$/.test(reading.problem.code);
  const against = isPastLimit ? undefined : rowAgainst(table, plan);
  if (against) {
    const settledBy = plan.as === 'words' ? 'as' : 'columns';
    return refused({ code: 'pack-unknown-layout', params: { row: against.row }, settledBy });
  }
  if (!reading.ok || plan.certainty >= CERTAINTY.keyed) return reading;
  // A comma in a few questions does not give them answers.
  const { items, skipped } = reading.value;
  return count(skipped, ({ code }) => code === 'no-right-answer') > 2 * items.length
    ? refused({ code: 'pack-no-answer-column', params: {}, settledBy: 'columns' })
    : reading;
}
