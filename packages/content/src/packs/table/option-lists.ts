// Several options in one cell.
import { splitLettered } from '../labels.ts';
import { share } from './measures.ts';

/** The surest first. Those from the comma on are often part of a single option. */
const SEPARATORS = ['\n', '||', '|', ';', ' / ', ' - ', ',', '/', '-'];
const DOUBTFUL = SEPARATORS.indexOf(' / ');

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;

/** The items of a list as programs write one: `['a', "b"]`, `[1, 2]` or `{"A": "a", "B": "b"}`. */
export function listItems(cell: string): string[] | undefined {
  if (cell.length > 10_000 || !/^[[{].+[\]}]$/s.test(cell)) return undefined;
  const inside = cell.slice(1, -1).replace(/(?<=^|,)\s*(["'])[a-h]\1: ?/gi, '');
  const items = Array.from(inside.matchAll(QUOTED), ([, double, single]) =>
    (double ?? single ?? '')
      .replace(/\\(.)/g, (_, sign: string) => (sign === 'n' ? ' ' : sign))
      .trim(),
  );
  if (items.length > 0 && /^[\s,]*$/.test(inside.replace(QUOTED, ''))) return items;
  return /^\[[^[\]]+,[^[\]]+\]$/.test(cell)
    ? inside.split(',').map((item) => item.trim())
    : undefined;
}

/** The options of a cell that shows by itself where each begins. */
function evidentOptions(cell: string): string[] | undefined {
  const lettered = splitLettered(cell);
  return listItems(cell) ?? (lettered?.lead === '' ? lettered.options : undefined);
}

export function splitOptions(cell: string, separator: string | null): string[] {
  if (separator === '') return [cell];
  const isCut =
    separator !== null &&
    separator !== ',' &&
    separator !== '\n' &&
    cell.includes(separator) &&
    !listItems(cell);
  return (
    (isCut ? undefined : evidentOptions(cell)) ??
    (separator === null ? [cell] : cell.split(separator, 100).map((option) => option.trim()))
  );
}

/** What parts the options in most of these cells. Where a cell may hold just one, it must be plain. */
export function findSeparator(cells: readonly string[], mayHoldOne: boolean): string | null {
  const plain = cells.filter((cell) => !listItems(cell));
  const found = SEPARATORS.find((separator, rank) => {
    const isDoubtful = mayHoldOne && rank >= DOUBTFUL;
    return (
      share(plain, (cell) => cell.split(separator, 3).length > (isDoubtful ? 2 : 1)) >=
      (isDoubtful ? 0.7 : 0.5)
    );
  });
  return found ?? null;
}
