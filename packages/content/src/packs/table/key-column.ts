// Finds the column whose cells name the options beside it: the surest sign of a table of questions.
import { count, highest, many, most, nearlyAll, overHalf } from '../counting.ts';
import { readTruth } from '../drafts.ts';
import { withoutOwnLetters } from '../labels.ts';
import { asks, readDifficulty } from '../text.ts';
import { columnOf, filled, meanWords, repeats } from './cells.ts';
import { placeOfText, placesListed, readPosition } from './key-readings.ts';
import { findSeparator, splitOptions } from './option-lists.ts';
import type { Roles } from './roles.ts';
import type { Cells, Rows } from './types.ts';

/** More than a question can have, so that a row with too many is skipped for that reason. */
export const MOST_OPTION_COLUMNS = 8;

/** A letter is seldom anything but a key. A small number is often a difficulty, or an option. */
const WEIGHTS = { letter: 1.2, text: 1.1, number: 1 };

/** What a row loses for each sign that its key is in another column. */
const DOUBT = 0.05;

/** About a third of the rows must have a key. */
const LEAST_SCORE = 0.34;

/** Fewer cells than this cannot show that a column repeats itself. */
const ENOUGH_CELLS = 6;

const ANY_OPTIONS = ['a', 'b', 'c', 'd', 'e', 'f'];

export type KeyWay = keyof typeof WEIGHTS;

/** The way in which a cell names one of some options, if it does. */
export function keyWay(options: Cells, key: string): KeyWay | undefined {
  if (key === '' || filled(options).length < 2) return undefined;
  const position = readPosition(key);
  const places = position ? [position.place] : placesListed(key);
  if (places?.every((place) => options[Math.max(place, 0)]))
    return /\d/.test(key) ? 'number' : 'letter';
  return placeOfText(withoutOwnLetters(options) ?? options, key) === undefined ? undefined : 'text';
}

/** The columns of a key and of its options. */
export interface KeyedColumns {
  readonly key: number;
  readonly options: readonly number[];
}

export function keyWayIn(cells: Cells, { key, options }: KeyedColumns): KeyWay | undefined {
  const texts = options.map((column) => cells[column] ?? '');
  return keyWay(texts, cells[key] ?? '');
}

function rowScore(cells: Cells, guess: KeyedColumns): number {
  const way = keyWayIn(cells, guess);
  if (!way) return 0;
  const options = filled(guess.options.map((column) => cells[column] ?? ''));
  const [first = '', last = ''] = [options[0], options.at(-1)];
  const doubts = {
    repeatsOption: new Set(options).size < options.length,
    endsInKey: /^[1-6]$/.test(last) && !/^[-\d]/.test(first),
    isKeyFirst: guess.options.some((column) => column > guess.key),
    isBeforeLetter: way === 'letter' && keyWay(ANY_OPTIONS, cells[guess.key + 1] ?? '') === way,
  };
  return WEIGHTS[way] - DOUBT * count(Object.values(doubts), Boolean);
}

function score(rows: Rows, guess: KeyedColumns): number {
  return rows.reduce((sum, cells) => sum + rowScore(cells, guess), 0) / (rows.length || 1);
}

/** The open columns that stand next to a column, without a break, on one side of it. */
export function runFrom(column: number, step: 1 | -1, open: readonly number[]): number[] {
  const run: number[] = [];
  for (let next = column + step; open.includes(next); next += step) run.push(next);
  return run.sort((a, b) => a - b);
}

function holdsDifficulties(cells: Cells): boolean {
  return nearlyAll(cells, (cell) => /\D/.test(cell) && readDifficulty(cell));
}

/** Numbers, and true and false, repeat as categories do, but are options. */
function holdsCategories(cells: Cells): boolean {
  const areFew = cells.length >= ENOUGH_CELLS && new Set(cells).size * 3 <= cells.length;
  return areFew && cells.every((cell) => /^\D/.test(cell) && readTruth(cell) === undefined);
}

function holdsTimeLimits(cells: Cells): boolean {
  return cells.length > 1 && repeats(cells) && cells.every((cell) => /^\d{1,2}[05]$/.test(cell));
}

/**
 * The options come before their key, unless it follows the question at once. A column of another kind
 * may stand at either end of them, unless the keys count it as an option.
 */
function optionsBeside(rows: Rows, key: number, question: number, open: number[]): number[] {
  const areAfter = key === question + 1;
  const run = runFrom(key, areAfter ? 1 : -1, open);
  const cells = (column: number | undefined): string[] => columnOf(rows, column);
  const isLabel = (column: number | undefined): boolean =>
    holdsDifficulties(cells(column)) || holdsCategories(cells(column));
  if (run.every(isLabel)) return run;
  // The last option may be "All of the above" in every row.
  const isExtra = (column: number | undefined): boolean =>
    (areAfter ? isLabel(column) : holdsDifficulties(cells(column))) ||
    (holdsTimeLimits(cells(column)) && !most(cells(run[0]), (cell) => /^\d/.test(cell)));
  const options = [...run];
  while (isLabel(options[0])) options.shift();
  while (isExtra(options.at(-1))) options.pop();
  return score(rows, { key, options }) < score(rows, { key, options: run }) ? run : options;
}

export function findKeyedColumns(
  rows: Rows,
  roles: Roles,
  open: number[],
): KeyedColumns | undefined {
  const [question = -1] = roles.of('question');
  const known = roles.of('option');
  const areKnown = known.length > 1;
  const keys = roles.has('key') ? roles.of('key') : open.filter((column) => column > question);
  const guesses = keys
    .map((key) => ({ key, options: areKnown ? known : optionsBeside(rows, key, question, open) }))
    .filter(({ options }) => options.length <= MOST_OPTION_COLUMNS);
  const guess = highest(guesses, (each) => score(rows, each));
  if (!guess || score(rows, guess) < LEAST_SCORE) return undefined;
  const ways = rows.map((cells) => keyWayIn(cells, guess));
  if (many(ways, (way) => way === 'letter')) return guess;
  // Among options that are numbers, a few are small enough to pass for a key.
  const isKeyless = (cells: Cells): boolean =>
    !keyWayIn(cells, guess) &&
    filled(cells).length > 2 &&
    !/^[0-6]$/.test(filled(cells).at(-1) ?? '');
  const asked = rows.filter((cells, at) => at > 0 || cells.some(asks));
  if (ways.includes('number') && !roles.has('key') && many(asked, isKeyless)) return undefined;
  // Lists of words have numbers and repeated cells too, and so has any column far from the options.
  const isNear =
    !areKnown || known.includes(guess.key - 1) || overHalf(ways, (way) => way === 'text');
  const questions = columnOf(rows, question);
  return isNear && (questions.some(asks) || meanWords(questions) >= 2) ? guess : undefined;
}

/** A column that holds each row's options together, as its key shows. */
export function findListColumn(rows: Rows, key: number, open: number[]): number | undefined {
  return open.find((column) => {
    const separator = findSeparator(columnOf(rows, column), false);
    const isKeyed = (cells: Cells): unknown =>
      keyWay(splitOptions(cells[column] ?? '', separator), cells[key] ?? '');
    return column !== key && most(rows, isKeyed);
  });
}
