// Sorts each row's cells by their roles, and finds its options wherever they are written.
import { lossIn } from '../damage.ts';
import { notice } from '../drafts.ts';
import { readQuestionNumber, splitLettered, withoutMark, withoutOwnLetters } from '../labels.ts';
import { readYesOrNo } from '../text.ts';
import type { ColumnRole, PackNotice, SkipCode } from '../types.ts';
import { optionLabel } from './headers.ts';
import { placesListed, readPosition } from './key-readings.ts';
import { median, share } from './measures.ts';
import { splitOptions } from './option-lists.ts';
import { keyWay } from './question-columns.ts';
import type { Keyed } from './right-answer.ts';
import { columnsWith, filled, type Plan, type Table } from './types.ts';

const INSTRUCTION = /\((?:required|optional|obligatori|opcional)/i;

export interface Line extends Keyed {
  readonly cells: readonly string[];
  readonly question: string;
  /** The right options' places, where the row shows them without a key. */
  readonly marked?: readonly number[] | undefined;
  readonly fault?: SkipCode | undefined;
  readonly notices: readonly PackNotice[];
}

/** The options' columns, in the order of their headings if those give one. */
function optionColumns({ columns, headings }: Plan): number[] {
  const found = columnsWith(columns, 'option');
  const places = new Map(
    found.map((column) => [column, optionLabel(headings[column] ?? '')?.place]),
  );
  return [...places.values()].includes(undefined)
    ? found
    : found.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

function lineReader(plan: Plan): (cells: readonly string[], row: number) => Line {
  const { columns, separator } = plan;
  const [keys = [], rights = [], wrongs = [], lists = []] = (
    ['key', 'right', 'wrong', 'options'] as const
  ).map((role) => columnsWith(columns, role));
  const singles = optionColumns(plan);
  return (cells, row) => {
    const take = (from: readonly number[]): string[] => from.map((column) => cells[column] ?? '');
    const split = (from: readonly number[]): string[] =>
      filled(take(from)).flatMap((cell) => splitOptions(cell, separator));
    const question = cells[columns.indexOf('question')] ?? '';
    const fault = lossIn(cells.filter((_, column) => (columns[column] ?? '-') !== '-'));
    const line = { row, cells, question, fault, notices: [] };
    const right = filled(take(rights));
    const others = [
      ...take(singles),
      ...split(lists),
      ...(wrongs.length === 1 ? split(wrongs) : take(wrongs)),
    ];
    if (rights.length > 0 && singles.length + lists.length === 0)
      return others.some(Boolean)
        ? { ...line, options: [...right, ...others], key: '', marked: [...right.keys()] }
        : { ...line, options: [], key: right.join('\n') };
    // A column for each option says whether that one is right.
    const flags =
      keys.length > 1 && keys.length === singles.length
        ? take(keys).map((flag) => flag !== '' && readYesOrNo(flag))
        : [undefined];
    if (!flags.includes(undefined))
      return {
        ...line,
        options: others,
        key: '',
        marked: flags.flatMap((flag, place) => (flag ? place : [])),
      };
    const key = [...filled(take(keys)), ...right].join(',');
    // A right answer that is not among the options is one more.
    const isApart =
      rights.length > 0 && others.some(Boolean) && !right.some((text) => others.includes(text));
    return isApart
      ? { ...line, options: [...right, ...others], key: '', marked: [...right.keys()] }
      : { ...line, options: others, key };
  };
}

/** Padding, the header come again, or Quizizz's row of instructions. */
function isFiller({ cells, question, options, key }: Line, { headings, columns }: Plan): boolean {
  if (question === '' && key === '' && !options.some(Boolean)) return true;
  const repeatsHeading = (role: ColumnRole): boolean =>
    cells[columns.indexOf(role)] === headings[columns.indexOf(role)];
  if (
    headings.length > 0 &&
    (['question', 'key', 'right', 'option'] as const).every(repeatsHeading)
  )
    return true;
  return (
    /^(?:text of the question|texto de la pregunta)\b.*\((?:required|obligatori)/is.test(
      question,
    ) ||
    (key.includes(' ') && cells.filter((cell) => INSTRUCTION.test(cell)).length > 1)
  );
}

/** A separator inside an unquoted cell pushes the rest of its row to the right. */
function withCutsFound(lines: readonly Line[], { headings }: Plan): Line[] {
  // Some programs end every row with a separator, but not the header.
  const usual = Math.max(headings.length, median(lines.map(({ cells }) => cells.length)));
  return lines.map((line) => {
    const { cells, question, row } = line;
    const isWider = cells.length > usual;
    if (cells.slice(headings.length).some(Boolean) || (isWider && !/[?:.]$/.test(question)))
      return { ...line, fault: line.fault ?? 'extra-cells' };
    return isWider ? { ...line, notices: [notice(row, 'wider-row')] } : line;
  });
}

/** With no header, a row may have more or fewer options than is usual, and its key further along. */
function withKeysFound(lines: readonly Line[], { columns }: Plan): Line[] {
  const [first, usual] = [columns.indexOf('option'), columns.indexOf('key')];
  if (first < 0 || usual < first) return [...lines];
  const wayAt = (cells: readonly string[], column: number): string | undefined =>
    keyWay(cells.slice(first, column), cells[column] ?? '');
  const lastOf = (cells: readonly string[]): number => cells.findLastIndex(Boolean);
  const ways = lines.map(({ cells }) => wayAt(cells, usual));
  const byLetter =
    share(ways, (way) => way === 'letter') >= share(ways, (way) => way && way !== 'letter');
  const further = lines.reduce(
    (most, { cells }, index) => (ways[index] ? Math.max(most, lastOf(cells) - usual) : most),
    0,
  );
  const usualLast = median(lines.map(({ cells }) => lastOf(cells)));
  return lines.map((line, index) => {
    const { cells, question, row } = line;
    const isKey = (column: number): boolean =>
      byLetter ? wayAt(cells, column) === 'letter' : wayAt(cells, column) !== undefined;
    const found =
      ways[index] && isKey(usual)
        ? [usual]
        : [2, 3, 4, 5, 6, 7]
            .map((count) => first + count)
            .filter((column) => isKey(column) && lastOf(cells) - column <= further);
    const [column = usual] = found.length === 1 ? found : [];
    const options = cells.slice(first, column);
    const isWider = column > usual || (lastOf(cells) > usualLast && !byLetter);
    // A longer row has more options, unless its question or a number in it was cut in two.
    const isQuestionCut =
      !/[?:.]$/.test(question) &&
      (column > usual || (options[0]?.endsWith('?') === true && !options[1]?.endsWith('?')));
    const isCut = isQuestionCut || (isWider && options.some((option) => /^0\d\d$/.test(option)));
    return {
      ...line,
      options,
      key: cells[column] ?? '',
      fault: line.fault ?? (isCut ? 'extra-cells' : undefined),
      notices: isWider ? [notice(row, 'wider-row')] : [],
    };
  });
}

/** Joins the rows of a table that has a row for each option, with a yes or a no beside it. */
function withRowsJoined(lines: readonly Line[]): Line[] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && (line.question === '' || line.question === group[0]?.question)) group.push(line);
    else groups.push([line]);
  }
  return groups.flatMap((group) => {
    const marked = group.flatMap(({ key }, place) => (readYesOrNo(key) ? place : []));
    const joined = {
      options: group.map(({ options }) => options[0] ?? ''),
      key: '',
      marked,
      fault: group.find(({ fault }) => fault)?.fault,
    };
    return group.slice(0, 1).map((line) => ({ ...line, ...joined }));
  });
}

/** Takes options out of the question's own cell, and takes their letters and stars off them. */
function tidied(line: Line): Line {
  const { row, key } = line;
  const inside =
    line.options.some(Boolean) || key === '' ? undefined : splitLettered(line.question);
  const isKeyed = inside && (readPosition(key) ?? placesListed(key) ?? keyWay(inside.options, key));
  if (inside && isKeyed) return { ...line, question: inside.lead, options: inside.options };
  const bare = withoutOwnLetters(line.options);
  const options = bare ?? line.options;
  const notices = bare ? [...line.notices, notice(row, 'letters-dropped')] : line.notices;
  const unmarked = key === '' && !line.marked ? options.map(withoutMark) : [];
  const marked = unmarked.flatMap((text, place) => (text === undefined ? [] : place));
  if (marked.length === 0 || marked.length === filled(options).length)
    return bare ? { ...line, options, notices } : line;
  return {
    ...line,
    options: options.map((text, place) => unmarked[place] ?? text),
    marked,
    notices: [...notices, notice(row, 'key-from-mark')],
  };
}

export function linesOf({ rows, source }: Table, plan: Plan): Line[] {
  const { columns, header, headings, separator } = plan;
  const read = lineReader(plan);
  let lines = rows
    .flatMap((cells, index) =>
      index >= header && cells.some(Boolean) ? read(cells, index + 1) : [],
    )
    .filter((line) => !isFiller(line, plan));
  if (source === 'text')
    lines = headings.length > 0 ? withCutsFound(lines, plan) : withKeysFound(lines, plan);
  if (columnsWith(columns, 'option').length === 1 && columns.includes('key'))
    lines = withRowsJoined(lines);
  // These signs are often part of an option, and cutting one would shift the letters of the rest.
  if (separator && /[,/-]/.test(separator)) {
    const usual = median(lines.map(({ options }) => options.length));
    lines = lines.map((line) =>
      line.options.length > usual ? { ...line, notices: [notice(line.row, 'wider-row')] } : line,
    );
  }
  if (share(lines, ({ question }) => readQuestionNumber(question)?.text) > 0.5)
    lines = lines.map((line) => ({
      ...line,
      question: readQuestionNumber(line.question)?.text ?? line.question,
    }));
  return lines.map(tidied);
}
