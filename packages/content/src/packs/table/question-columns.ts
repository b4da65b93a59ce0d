// Works out from their cells the columns of questions that no header names.
import { readTruth } from '../drafts.ts';
import { withoutOwnLetters } from '../labels.ts';
import { asks, readDifficulty } from '../text.ts';
import type { ColumnRole } from '../types.ts';
import { placeOfText, placesListed, readPosition } from './key-readings.ts';
import { columnOf, highest, isMargin, meanWords, repeats, share, widthOf } from './measures.ts';
import { findSeparator, splitOptions } from './option-lists.ts';
import { columnsWith, filled, type KnownRoles, type Rows } from './types.ts';

const MOST_OPTIONS = 8;

/** A letter is seldom anything but a key. A small number is often a difficulty, or an option. */
const WEIGHTS = { letter: 1.2, text: 1.1, number: 1 };

type Way = keyof typeof WEIGHTS;

/** The way in which a cell names one of some options, if it does. */
export function keyWay(options: readonly string[], key: string): Way | undefined {
  if (key === '' || filled(options).length < 2) return undefined;
  const position = readPosition(key);
  const places = position ? [position.place] : placesListed(key);
  const isPlaced = places?.every((place) => options[Math.max(place, 0)]) === true;
  if (isPlaced && !/\d/.test(key)) return 'letter';
  if (isPlaced) return 'number';
  return placeOfText(withoutOwnLetters(options) ?? options, key) === undefined ? undefined : 'text';
}

interface Guess {
  readonly key: number;
  readonly options: readonly number[];
}

function wayIn(cells: readonly string[], { key, options }: Guess): Way | undefined {
  return keyWay(
    options.map((column) => cells[column] ?? ''),
    cells[key] ?? '',
  );
}

function score(rows: Rows, guess: Guess): number {
  const sum = rows.reduce((total, cells) => {
    const way = wayIn(cells, guess);
    // Of two letters in a row, the first is an option. Of two numbers after texts, the second is no key.
    const isLast =
      !keyWay(['a', 'b', 'c', 'd', 'e', 'f'], cells[guess.key + 1] ?? '') ||
      (way === 'number' && !/^\d/.test(cells[guess.key - 1] ?? ''));
    return total + (way ? WEIGHTS[way] + (isLast ? 0.01 : 0) : 0);
  }, 0);
  return sum / (rows.length || 1);
}

function questionAmong(rows: Rows, open: readonly number[], isHeaded: boolean): number | undefined {
  const cells = (column: number | undefined): string[] => columnOf(rows, column ?? -1);
  const candidates = open.filter((column) => !isMargin(cells(column)));
  const asking = (column: number): number => share(rows, (row) => asks(row[column] ?? ''));
  const asked = highest(candidates, asking);
  if (asked !== undefined && asking(asked) >= 0.3) return asked;
  if (isHeaded) return highest(candidates, (column) => meanWords(cells(column)));
  const isCategory = (column: number, next: number | undefined): boolean =>
    meanWords(cells(next)) >= meanWords(cells(column)) + 2 &&
    (repeats(cells(column)) || meanWords(cells(column)) < 2) &&
    candidates.length > 4;
  return candidates.find((column, index) => !isCategory(column, candidates[index + 1]));
}

/** The open columns that stand next to a column, without a break, on one side of it. */
function runFrom(column: number, step: number, open: readonly number[]): number[] {
  const run: number[] = [];
  for (let next = column + step; open.includes(next); next += step) run.push(next);
  return run.sort((a, b) => a - b);
}

/** A run of options, without a category or a difficulty at its start or, if it is free, at its end. */
function trimmed(rows: Rows, run: readonly number[], endIsFree: boolean): number[] {
  const isLabel = (column: number | undefined): boolean => {
    const cells = columnOf(rows, column ?? -1);
    return (
      share(cells, (cell) => /\D/.test(cell) && readDifficulty(cell)) > 0.9 ||
      (cells.length >= 6 &&
        new Set(cells).size * 3 <= cells.length &&
        !cells.some((cell) => readTruth(cell) !== undefined))
    );
  };
  const options = [...run];
  if (options.every(isLabel)) return options;
  while (isLabel(options[0])) options.shift();
  while (endIsFree && isLabel(options.at(-1))) options.pop();
  return options;
}

function bestGuess(rows: Rows, roles: KnownRoles, open: readonly number[]): Guess | undefined {
  const question = roles.indexOf('question');
  const known = columnsWith(roles, 'option');
  const keys = roles.includes('key')
    ? [roles.indexOf('key')]
    : open.filter((column) => column > question);
  const guesses = keys.flatMap((key): Guess[] => {
    if (known.length > 1) return [{ key, options: known }];
    const before = { key, options: trimmed(rows, runFrom(key, -1, open), false) };
    return key === question + 1
      ? [{ key, options: trimmed(rows, runFrom(key, 1, open), true) }]
      : [before];
  });
  const guess = highest(
    guesses.filter(({ options }) => options.length <= MOST_OPTIONS),
    (each) => score(rows, each),
  );
  if (!guess || score(rows, guess) < 0.34) return undefined;
  if (share(rows, (cells) => wayIn(cells, guess) === 'letter') > 0.25) return guess;
  // Lists of words have numbers and repeated cells too, and so has any column far from the options.
  const questions = columnOf(rows, question);
  const isNear =
    known.length < 2 ||
    known.includes(guess.key - 1) ||
    share(rows, (cells) => wayIn(cells, guess) === 'text') > 0.5;
  return isNear && (questions.some(asks) || meanWords(questions) >= 2) ? guess : undefined;
}

/** A column that holds each row's options together, as its key shows. */
function listColumn(rows: Rows, key: number, open: readonly number[]): number | undefined {
  return open.find((column) => {
    const separator = findSeparator(columnOf(rows, column), false);
    return (
      column !== key &&
      share(rows, (cells) =>
        keyWay(splitOptions(cells[column] ?? '', separator), cells[key] ?? ''),
      ) > 0.6
    );
  });
}

export interface QuestionColumns {
  readonly roles: KnownRoles;
  /** Whether a row has a key that names one of its options, if the columns were told by that. */
  readonly fits?: (cells: readonly string[]) => boolean;
}

/** Completes the roles that a header gave, if any. */
export function guessQuestionColumns(rows: Rows, known: KnownRoles): QuestionColumns {
  const roles = Array.from(
    { length: Math.max(known.length, widthOf(rows)) },
    (_, column) => known[column],
  );
  const isHeaded = known.some(Boolean);
  const open = (): number[] =>
    [...roles.keys()].filter((column) => !roles[column] && columnOf(rows, column).length > 0);
  const give = (columns: readonly (number | undefined)[], role: ColumnRole): void => {
    for (const column of columns) if (column !== undefined) roles[column] = role;
  };
  if (!roles.includes('question')) give([questionAmong(rows, open(), isHeaded)], 'question');
  const question = roles.indexOf('question');
  const hasOptions = roles.includes('option') || roles.includes('options');
  if (question < 0 || roles.includes('right') || (hasOptions && roles.includes('key')))
    return { roles };

  const guess = bestGuess(rows, roles, open());
  const after = open().filter((column) => column > question);
  if (guess) {
    give(guess.options, 'option');
    // Socrative has a column with no heading for each right letter.
    const more = isHeaded
      ? runFrom(guess.key, 1, after).filter(
          (key) => share(columnOf(rows, key), (cell) => /^[A-F]$/.test(cell)) === 1,
        )
      : [];
    give([guess.key, ...more], 'key');
  } else if (!hasOptions) {
    const key = roles.includes('key') ? roles.indexOf('key') : after[1];
    const list = key === undefined ? undefined : listColumn(rows, key, after);
    const extras = after.slice(1).map((column) => columnOf(rows, column));
    if (list !== undefined) {
      give([list], 'options');
      give([key], 'key');
    } else if (!roles.includes('key')) {
      const isPair = extras.every(
        (cells) =>
          repeats(cells) ||
          cells.length * 2 < rows.length ||
          meanWords(cells) > meanWords(columnOf(rows, after[0] ?? -1)) + 4,
      );
      give(isPair ? [after[0]] : after.slice(0, MOST_OPTIONS), isPair ? 'key' : 'option');
    }
  }
  if (!isHeaded) {
    const isText = (column: number): boolean => !isMargin(columnOf(rows, column));
    give(
      [
        open().find(
          (column) => isText(column) && share(columnOf(rows, column), readDifficulty) > 0.9,
        ),
      ],
      'difficulty',
    );
    give(
      [
        open().find(
          (column) => isText(column) && (column < question || repeats(columnOf(rows, column))),
        ),
      ],
      'category',
    );
  }
  return { roles, ...(guess && { fits: (cells) => wayIn(cells, guess) !== undefined }) };
}
