// A key such as `2` beside the options 3, 1, 2, 4, or `b` beside b and v, can be a text or a position.
// The person's choice settles it, or else the header, or else the rows that can be read in only one way.
import type { Result } from '@worldcraft/core';
import { excerpt } from '../text.ts';
import { type KeyStyle, type NoticeCode, type PackProblem, refused } from '../types.ts';
import {
  placeOfText,
  placesListed,
  placesOfTexts,
  type Position,
  readPosition,
} from './key-readings.ts';

/** A row's options, empty ones too, and the cell that names the right ones. */
export interface Keyed {
  readonly row: number;
  readonly options: readonly string[];
  readonly key: string;
}

/** The right options' places, none if the key names none, and what was guessed to find them. */
export interface RightAnswer {
  readonly places: readonly number[];
  readonly guess?: NoticeCode | undefined;
}

export interface Hints {
  readonly chosen: KeyStyle | null;
  readonly header: KeyStyle | 'position' | undefined;
  /** Whether the options' columns are headed by letters. */
  readonly lettered: boolean;
  /** Whether a program wrote the file, and so may well count from 0. */
  readonly byProgram: boolean;
}

interface Readings extends Keyed {
  readonly text: number | undefined;
  readonly position: Position | undefined;
}

/** How many rows can be read in each way and in no other. */
interface Evidence {
  text: number;
  letter: number;
  number: number;
  lowerCaseLetter: number;
  oneLetterText: number;
}

function readingsOf(keyed: Keyed, first: number): Readings {
  const written = readPosition(keyed.key);
  const place = written ? written.place + (written.isLetter ? 0 : 1 - first) : -1;
  const position = written && keyed.options[place] ? { ...written, place } : undefined;
  return { ...keyed, text: placeOfText(keyed.options, keyed.key), position };
}

function evidenceIn(rows: readonly Readings[]): Evidence {
  const sole = { text: 0, letter: 0, number: 0, lowerCaseLetter: 0, oneLetterText: 0 };
  for (const { key, text, position } of rows) {
    if (text === undefined && position) {
      sole[position.isLetter ? 'letter' : 'number']++;
      if (/^[a-z]/.test(key)) sole.lowerCaseLetter++;
    } else if (text !== undefined && !position && !placesListed(key)) {
      sole.text++;
      if (/^\p{L}$/u.test(key)) sole.oneLetterText++;
    }
  }
  return sole;
}

/** Whether the options are counted from 0 or from 1. A mistake would mark a wrong one in every row. */
function firstNumber(
  rows: readonly Keyed[],
  { chosen, header, byProgram }: Hints,
): Result<number, PackProblem> {
  if (chosen ?? header === 'position') return { ok: true, value: chosen === 'index' ? 0 : 1 };
  const numbered = rows.flatMap(({ row, key, options }) => {
    const position = readPosition(key);
    return position && !position.isLetter && !options.includes(key)
      ? { row, place: position.place, options }
      : [];
  });
  const reachesLast = numbered.some(
    ({ place, options }) => place === options.findLastIndex(Boolean),
  );
  const zero = numbered.find(({ place }) => place < 0);
  const expectsZero = header === 'index' || byProgram;
  if (reachesLast || numbered.length === 0 || (!zero && !expectsZero))
    return { ok: true, value: 1 };
  if (zero && expectsZero) return { ok: true, value: 0 };
  return refused({
    ...(zero
      ? { code: 'pack-counts-from-zero', params: { row: zero.row } }
      : { code: 'pack-first-number-unknown', params: {} }),
    settledBy: 'key',
  });
}

type Way = 'position' | 'text' | undefined;

function byEvidence(texts: number, positions: number): Way {
  return texts > 0 === positions > 0 ? undefined : texts > 0 ? 'text' : 'position';
}

function settleNumber(sole: Evidence, { header }: Hints): Way {
  const hint = header === 'letter' ? undefined : header === 'text' || !header ? header : 'position';
  const shown = byEvidence(sole.text, sole.number);
  return hint && shown && hint !== shown ? undefined : (hint ?? shown);
}

function settleLetter({ key, options }: Keyed, sole: Evidence, { header, lettered }: Hints): Way {
  if (header === 'text') return sole.letter > 0 ? undefined : 'text';
  if (options.includes(key)) {
    const isSpelling = options.every((option) => option.length <= 2);
    // In a spelling quiz, "the right letter" is the missing one.
    if (/^[a-z]/.test(key) && sole.lowerCaseLetter === 0) return 'text';
    if (sole.oneLetterText > 0 && isSpelling) return sole.letter > 0 ? undefined : 'text';
    if (/^[a-z]/.test(key) && isSpelling) return undefined;
  }
  if (header) return 'position';
  return (
    byEvidence(sole.text, sole.letter) ?? (lettered && sole.text === 0 ? 'position' : undefined)
  );
}

function areNumbers(options: readonly string[]): boolean {
  return options.every((option) => /^[-\d.,/ ]*$/.test(option));
}

/** A row whose key is not both one option's text and another's position. */
function plainAnswer(
  { key, options, text, position }: Readings,
  sole: Evidence,
  style: Hints['header'],
  first: number,
): RightAnswer {
  const mostlyText = style === 'text' || (!style && sole.text > sole.number + sole.letter);
  const isNumeric = /\d/.test(key);
  const listed = placesListed(key)?.map((place) => place + (isNumeric ? 1 - first : 0));
  const byPositions =
    !mostlyText &&
    (isNumeric
      ? (style !== undefined && style !== 'letter') || sole.number > sole.text
      : sole.letter > sole.text);
  if (listed?.every((place) => options[place]) && (text === undefined || byPositions)) {
    // `2.5` or `1/2` among numbers is more likely a slip than two options.
    const isSlip = !byPositions && isNumeric && (mostlyText || areNumbers(options));
    if (!isSlip)
      return { places: listed, guess: text === undefined ? undefined : 'key-as-position' };
  }
  // Among texts, a number that is none of its row's numbers is a slip and not a position.
  const isSlip = mostlyText && position?.isLetter === false && areNumbers(options);
  const place = text ?? (isSlip ? undefined : position?.place);
  return { places: place === undefined ? (placesOfTexts(options, key) ?? []) : [place] };
}

function usualStyle({ text, letter, number }: Evidence, first: number): KeyStyle | null {
  const most = Math.max(text, letter, number);
  if (most === 0) return null;
  return letter === most ? 'letter' : text === most ? 'text' : first === 0 ? 'index' : 'number';
}

/** Each row's right options, and the way in which most keys were read. */
export function findRightAnswers(
  keyed: readonly Keyed[],
  hints: Hints,
): Result<{ answers: RightAnswer[]; style: KeyStyle | null }, PackProblem> {
  const first = firstNumber(keyed, hints);
  if (!first.ok) return first;
  const rows = keyed.map((row) => readingsOf(row, first.value));
  const sole = evidenceIn(rows);
  const answers: RightAnswer[] = [];
  for (const readings of rows) {
    const { row, key, text, position } = readings;
    if (text === undefined || !position || text === position.place) {
      answers.push(plainAnswer(readings, sole, hints.chosen ?? hints.header, first.value));
      continue;
    }
    // Choosing letters says that a number is a text, and the other way round.
    const chosen =
      hints.chosen &&
      (hints.chosen !== 'text' && (hints.chosen === 'letter') === position.isLetter
        ? 'position'
        : 'text');
    const way =
      chosen ??
      (position.isLetter ? settleLetter(readings, sole, hints) : settleNumber(sole, hints));
    if (!way)
      return refused({
        code: 'pack-ambiguous-answer',
        params: { row, answer: excerpt(key) },
        settledBy: 'key',
      });
    const isTold =
      chosen !== null ||
      (!position.isLetter && hints.header !== undefined && hints.header !== 'letter');
    answers.push({
      places: [way === 'text' ? text : position.place],
      guess: isTold ? undefined : `key-as-${way}`,
    });
  }
  return { ok: true, value: { answers, style: hints.chosen ?? usualStyle(sole, first.value) } };
}
