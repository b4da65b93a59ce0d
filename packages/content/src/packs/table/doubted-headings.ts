// Some headings mean another thing than they usually do, as the cells below them show.
import { count, highest, many, most } from '../counting.ts';
import { readYesOrNo } from '../text.ts';
import { columnOf, filled, isMargin } from './cells.ts';
import { findKeyedColumns, keyWay, type KeyWay } from './key-column.ts';
import { placesOfTexts } from './key-readings.ts';
import { listItems } from './option-lists.ts';
import { areComplete, Roles } from './roles.ts';
import { typeNamed } from './type-names.ts';
import type { Cells, KnownRoles, Rows } from './types.ts';

/** The surest first. */
const WAYS: readonly KeyWay[] = ['letter', 'text', 'number'];

interface Sample {
  readonly options: Cells;
  readonly key: string;
  readonly way: KeyWay | undefined;
}

/** The rows that have options, and something in a key's column. */
function samplesOf(rows: Rows, roles: Roles, column: number): Sample[] {
  const columns = roles.of('option');
  return rows
    .map((cells) => ({ options: columns.map((at) => cells[at] ?? ''), key: cells[column] ?? '' }))
    .filter(({ options, key }) => key !== '' && filled(options).length > 1)
    .map((row) => ({ ...row, way: keyWay(row.options, row.key) }));
}

/** "Type" may head the topics. */
function doubtType(rows: Rows, roles: Roles): void {
  const cells = columnOf(rows, roles.of('type')[0]);
  if (cells.length === 0 || cells.some(typeNamed)) return;
  roles.give(roles.of('type'), roles.has('category') || isMargin(cells) ? undefined : 'category');
}

/** Of "Correct letter" and "Correct answer", one is enough. Several count if they are read alike. */
function doubtSeveralKeys(rows: Rows, roles: Roles): void {
  const keys = roles.of('key');
  const flags = keys.flatMap((column) => columnOf(rows, column));
  const flagsEach = keys.length === roles.of('option').length;
  if (keys.length < 2 || (flagsEach && most(flags, (flag) => readYesOrNo(flag) !== undefined)))
    return;
  const usualWay = (column: number): KeyWay | undefined => {
    const samples = samplesOf(rows, roles, column);
    const usual = highest(WAYS, (way) => count(samples, (sample) => sample.way === way));
    return many(samples, ({ way }) => way) ? usual : undefined;
  };
  const ways = keys.map(usualWay);
  const surest = WAYS.find((way) => ways.includes(way));
  const others = keys.filter((_, index) => (surest ? ways[index] !== surest : index > 0));
  roles.give(others, undefined);
}

/** In "Question, Answer, Option 1, Option 2", the options may be only the wrong ones. */
function standsApart(samples: readonly Sample[]): boolean {
  // Beside texts, a number that is too high is a slip.
  const isAnotherAnswer = ({ options, key, way }: Sample): boolean =>
    !way && (!/^\d$/.test(key) || options.some((option) => /^\d/.test(option)));
  const namesOption = ({ options, key, way }: Sample): boolean =>
    way === 'letter' || placesOfTexts(options, key) !== undefined;
  return many(samples, isAnotherAnswer) && !samples.some(namesOption);
}

/** A key that names no option may be the right answer itself, or a worked "Solution" beside the key. */
function doubtKey(rows: Rows, roles: Roles): void {
  const [key, another] = roles.of('key');
  if (key === undefined || another !== undefined) return;
  const samples = samplesOf(rows, roles, key);
  if (samples.length === 0) return;
  if (roles.of('option').every((column) => column > key) && standsApart(samples)) {
    roles.give(key, 'right');
    roles.give(roles.of('option'), 'wrong');
  } else if (!many(samples, ({ way }) => way)) {
    const keyless = new Roles(roles.list.with(key, '-'));
    const found = findKeyedColumns(rows, keyless, keyless.of(undefined));
    if (found) roles.give(key, undefined);
    roles.give(found?.key, 'key');
  }
}

/** With no options beside them, lists of "Answers" may be options, and must not all be accepted. */
export function withListsDoubted(roles: KnownRoles, headings: Cells, rows: Rows): KnownRoles {
  const key = roles.indexOf('key');
  const isPlain = /^(?:answers|respuestas)$/i.test(headings[key] ?? '') && !areComplete(roles);
  const listsSeveral = (cell: string): boolean => (listItems(cell)?.length ?? 0) > 1;
  return isPlain && most(columnOf(rows, key), listsSeveral) ? roles.with(key, 'options') : roles;
}

export function doubtHeadings(rows: Rows, roles: Roles): void {
  for (const doubt of [doubtType, doubtSeveralKeys, doubtKey]) doubt(rows, roles);
}
