// Several options in one cell.
import { halfOrMore, most } from '../counting.ts';
import { splitLettered } from '../labels.ts';
import type { Cells } from './types.ts';

/** The surest first. */
const SURE_SEPARATORS = ['\n', '||', '|', ';'];

/** These are often part of a single option. */
const DOUBTFUL_SEPARATORS = [' / ', ' - ', ':::', '::', ',', '#', '~', '/', '-'];

/** Far more than any question has. */
const LONGEST_LIST = 10_000;
const MOST_PARTS = 100;

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;
const FIELD_NAME = /(?<=^|,)\s*(["'])[a-h]\1: ?/gi;

export function isDoubtful(separator: string | null): boolean {
  return DOUBTFUL_SEPARATORS.includes(separator ?? '');
}

/** The items of a list as programs write one: `['a', "b"]`, `[1, 2]` or `{"A": "a", "B": "b"}`. */
export function listItems(cell: string): string[] | undefined {
  if (cell.length > LONGEST_LIST || !/^[[{].+[\]}]$/s.test(cell)) return undefined;
  const inside = cell.slice(1, -1).replace(FIELD_NAME, '');
  const items = Array.from(inside.matchAll(QUOTED), ([, double, single]) =>
    (double ?? single ?? '')
      .replace(/\\(.)/g, (_, sign: string) => (sign === 'n' ? ' ' : sign))
      .trim(),
  );
  if (items.length > 0 && /^[\s,]*$/.test(inside.replace(QUOTED, ''))) return items;
  const isBareList = /^\[[^[\]]+\]$/.test(cell) && cell.includes(',');
  return isBareList ? inside.split(',').map((item) => item.trim()) : undefined;
}

/** The same for an answer, which may itself be `[1, 2]`: only texts in double quotes make a list. */
export function textsListed(cell: string): string[] | undefined {
  return cell.startsWith('["') ? listItems(cell) : undefined;
}

export function splitOptions(cell: string, separator: string | null): string[] {
  if (separator === '') return [cell];
  const items = listItems(cell);
  if (items) return items;
  const parts = separator === null ? [cell] : cell.split(separator, MOST_PARTS);
  // Letters show better than a comma or a line break where each option begins.
  const trustsLetters = parts.length === 1 || separator === ',' || separator === '\n';
  const lettered = trustsLetters ? splitLettered(cell) : undefined;
  return lettered?.lead === '' ? lettered.options : parts.map((option) => option.trim());
}

/** What parts the options in these cells. Where a cell may hold just one, it must be beyond doubt. */
export function findSeparator(cells: Cells, mayHoldOne: boolean): string | null {
  const plain = cells.filter((cell) => !listItems(cell) && !isEmptyList(cell));
  const found = [...SURE_SEPARATORS, ...DOUBTFUL_SEPARATORS].find((separator) =>
    mayHoldOne && isDoubtful(separator)
      ? most(plain, (cell) => cell.split(separator, 3).length === 3)
      : halfOrMore(plain, (cell) => cell.includes(separator)),
  );
  return found ?? null;
}

export function isEmptyList(cell: string): boolean {
  return cell === '[]' || cell === '{}';
}
