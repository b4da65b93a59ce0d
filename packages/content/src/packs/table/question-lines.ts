// Sorts each row's cells by their roles, and finds its options wherever they are written.
import { count, placesWhere } from '../counting.ts';
import { lossIn } from '../damage.ts';
import { notice } from '../drafts.ts';
import { readYesOrNo } from '../text.ts';
import type { ColumnRole, PackNotice } from '../types.ts';
import { filled, isFilled, rowsBelow } from './cells.ts';
import { withCutsFound } from './cut-rows.ts';
import { optionLabel } from './heading-names.ts';
import { isEmptyList, splitOptions, textsListed } from './option-lists.ts';
import { columnsWith } from './roles.ts';
import { tidied } from './tidying.ts';
import { typeNamed } from './type-names.ts';
import type { Cells, Line, NumberedRow, Plan, Table } from './types.ts';

const INSTRUCTION = /\((?:required|optional|obligatori|opcional)/i;
const QUIZIZZ_INSTRUCTION = /^(?:text of the question|texto de la pregunta)\b/i;

type Answers = Pick<Line, 'options' | 'key' | 'marked'>;

/** The options' columns, in the order of their headings if those give one. */
function optionColumns({ columns, headings }: Plan): number[] {
  const found = columnsWith(columns, 'option');
  const place = (column: number): number => optionLabel(headings[column] ?? '')?.place ?? NaN;
  return found.map(place).includes(NaN) ? found : found.sort((a, b) => place(a) - place(b));
}

function answersReader(plan: Plan): (cells: Cells) => Answers {
  const { columns, separator } = plan;
  const singles = optionColumns(plan);
  const keys = columnsWith(columns, 'key');
  const rights = columnsWith(columns, 'right');
  const wrongs = columnsWith(columns, 'wrong');
  const lists = columnsWith(columns, 'options');
  const listsOnlyWrong = rights.length > 0 && singles.length + lists.length === 0;
  const mayFlagEach = keys.length > 1 && keys.length === singles.length;
  return (cells) => {
    const take = (from: readonly number[]): string[] => from.map((column) => cells[column] ?? '');
    const split = (from: readonly number[]): string[] =>
      filled(take(from)).flatMap((cell) =>
        isEmptyList(cell) ? [] : splitOptions(cell, separator),
      );
    const options = take(singles).concat(split(lists), (wrongs.length > 1 ? take : split)(wrongs));
    const right = filled(take(rights)).flatMap((cell) => textsListed(cell) ?? cell);
    // A right answer that is not among the options is one more.
    const isApart =
      listsOnlyWrong || (rights.length > 0 && !right.some((text) => options.includes(text)));
    if (isApart && isFilled(options))
      return { options: [...right, ...options], key: '', marked: [...right.keys()] };
    if (listsOnlyWrong) return { options: [], key: right.join('\n') };
    const flags = mayFlagEach ? take(keys).map((flag) => flag !== '' && readYesOrNo(flag)) : [];
    return mayFlagEach && !flags.includes(undefined)
      ? { options, key: '', marked: placesWhere(flags, Boolean) }
      : { options, key: [...new Set(filled(take(keys)).concat(right))].join(',') };
  };
}

function lineReader(plan: Plan): (row: NumberedRow) => Line {
  const answersIn = answersReader(plan);
  const used = placesWhere(plan.columns, (role) => role !== '-' && role !== 'picture');
  const [question, type] = [plan.columns.indexOf('question'), plan.columns.indexOf('type')];
  return ({ row, cells }) => {
    const { options, key, marked } = answersIn(cells);
    return {
      row,
      cells,
      question: cells[question] ?? '',
      type: typeNamed(cells[type] ?? ''),
      options,
      // Blooket accepts every answer to a question of this kind, whatever its key.
      key: cells[type] === 'typing' && isFilled(options) ? '' : key,
      marked,
      fault: lossIn(used.map((column) => cells[column] ?? '')),
      notices: [],
    };
  };
}

/** Padding, or the header come again. */
function isFiller({ cells, question, options, key }: Line, { headings, columns }: Plan): boolean {
  const repeatsHeading = (role: ColumnRole): boolean =>
    cells[columns.indexOf(role)] === headings[columns.indexOf(role)];
  const isHeader = (['question', 'key', 'right', 'option'] as const).every(repeatsHeading);
  return isHeader || (question === '' && key === '' && !isFilled(options));
}

/** A template's row that says what goes in each column. */
function isInstructions({ cells, question, key }: Line): boolean {
  const instructions = count(cells, (cell) => INSTRUCTION.test(cell));
  return QUIZIZZ_INSTRUCTION.test(question)
    ? instructions > 0
    : key.includes(' ') && instructions > 1;
}

/** Joins the rows of a table that has a row for each option, with a yes or a no beside it. */
function withRowsJoined(lines: readonly Line[]): Line[] {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && (line.question === '' || line.question === group[0].question)) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => ({
    ...group[0],
    options: group.map(({ options }) => options[0] ?? ''),
    key: '',
    marked: placesWhere(group, ({ key }) => readYesOrNo(key)),
    fault: group.find(({ fault }) => fault)?.fault,
  }));
}

/** A line for each question, and a notice if a row of instructions was left out. */
export function linesOf(table: Table, plan: Plan): { lines: Line[]; notices: PackNotice[] } {
  const all = rowsBelow(table.rows, plan.header)
    .map(lineReader(plan))
    .filter((line) => !isFiller(line, plan));
  const instructions = all[0] && isInstructions(all[0]) ? all.splice(0, 1) : [];
  const checked = withCutsFound(all, table, plan);
  const hasRowPerOption =
    columnsWith(plan.columns, 'option').length === 1 && plan.columns.includes('key');
  return {
    lines: tidied(hasRowPerOption ? withRowsJoined(checked) : checked),
    notices: instructions.map(({ row, question }) => notice(row, 'text-left-out', question)),
  };
}
