// A key such as `2` beside the options 3, 1, 2, 4, or `b` beside b and v, can be a text or a position.
// The person's choice settles it, or else the header, or else the rows that can be read in only one way.
import type { Result } from '@worldcraft/core';
import { excerpt } from '../text.ts';
import { type KeyStyle, type NoticeCode, type PackProblem, refused } from '../types.ts';
import { findFirstNumber, type FirstNumber } from './first-number.ts';
import type { KeyHint } from './heading-names.ts';
import {
  placeOfText,
  placesListed,
  placesOfTexts,
  type Position,
  readPosition,
} from './key-readings.ts';
import type { Cells, Keyed } from './types.ts';

/** The right options' places, none if the key names none, and what was guessed to find them. */
export interface RightAnswer {
  readonly places: readonly number[];
  readonly guess?: NoticeCode | undefined;
}

export interface Hints {
  readonly chosen: KeyStyle | null;
  readonly header: KeyHint;
  /** Whether the options' columns are headed by letters. */
  readonly lettered: boolean;
  /** Whether a program wrote the file, and so may well count from 0. */
  readonly byProgram: boolean;
}

/** The options that a row's key names, if it is read in each way. */
interface Readings extends Keyed {
  readonly text: number | undefined;
  readonly position: Position | undefined;
  readonly listed: readonly number[] | undefined;
}

/** How many rows can be read in each way and in no other. */
type Evidence = Record<'text' | 'letter' | 'number' | 'lowerCaseLetter' | 'oneLetterText', number>;

/** How a doubtful key is read, if that can be settled. */
type Way = 'position' | 'text' | undefined;

function readingsOf({ row, options, key }: Keyed, first: FirstNumber): Readings {
  const shift = /\d/.test(key) ? 1 - first : 0;
  const written = readPosition(key);
  const place = written ? written.place + shift : -1;
  const position = written && options[place] ? { place, isLetter: written.isLetter } : undefined;
  const listed = written ? undefined : placesListed(key)?.map((each) => each + shift);
  return { row, options, key, text: placeOfText(options, key), position, listed };
}

function evidenceIn(rows: readonly Readings[]): Evidence {
  const sole = { text: 0, letter: 0, number: 0, lowerCaseLetter: 0, oneLetterText: 0 };
  for (const { key, text, position, listed } of rows) {
    if (text === undefined && position) {
      sole[position.isLetter ? 'letter' : 'number']++;
      if (/^[a-z]/.test(key)) sole.lowerCaseLetter++;
    } else if (text !== undefined && !position && !listed) {
      sole.text++;
      if (/^\p{L}$/u.test(key)) sole.oneLetterText++;
    }
  }
  return sole;
}

/** The way that some rows show, if no others show the opposite. */
function byEvidence(texts: number, positions: number): Way {
  if (texts > 0) return positions > 0 ? undefined : 'text';
  return positions > 0 ? 'position' : undefined;
}

/** What a header says of a number. One that speaks of letters says nothing. */
function numberHint(header: KeyHint): Way {
  if (header === undefined || header === 'letter') return undefined;
  return header === 'text' ? 'text' : 'position';
}

function settleNumber(sole: Evidence, { header }: Hints): Way {
  const [hint, shown] = [numberHint(header), byEvidence(sole.text, sole.number)];
  return hint && shown && hint !== shown ? undefined : (hint ?? shown);
}

function settleLetter({ key, options }: Keyed, sole: Evidence, { header, lettered }: Hints): Way {
  if (header === 'text') return sole.letter > 0 ? undefined : 'text';
  // In a spelling quiz, "the right letter" is the missing one.
  if (options.includes(key)) {
    const isSpelling = options.every((option) => option.length <= 2);
    const isLowerCase = /^[a-z]/.test(key);
    if (isLowerCase && sole.lowerCaseLetter === 0) return 'text';
    if (isSpelling && sole.oneLetterText > 0) return sole.letter > 0 ? undefined : 'text';
    if (isSpelling && isLowerCase) return undefined;
  }
  if (header || (lettered && sole.text === 0)) return 'position';
  return byEvidence(sole.text, sole.letter);
}

/** A row whose key is both one option's text and another's position. */
function doubtfulAnswer(
  row: Keyed & { text: number; position: Position },
  sole: Evidence,
  hints: Hints,
): RightAnswer | undefined {
  const { chosen } = hints;
  const { isLetter, place } = row.position;
  if (chosen) {
    // Choosing letters says that a number is a text, and the other way round.
    const isPosition = chosen !== 'text' && (chosen === 'letter') === isLetter;
    return { places: [isPosition ? place : row.text] };
  }
  const way = isLetter ? settleLetter(row, sole, hints) : settleNumber(sole, hints);
  const isTold = !isLetter && numberHint(hints.header) !== undefined;
  const places = [way === 'text' ? row.text : place];
  return way && { places, guess: isTold ? undefined : `key-as-${way}` };
}

function areNumbers(options: Cells): boolean {
  return options.every((option) => /^[-\d.,/ ]*$/.test(option));
}

function isMostlyText(sole: Evidence, style: KeyHint): boolean {
  return style === 'text' || (!style && sole.text > sole.number + sole.letter);
}

/** A key such as `A,C`. But `2.5` or `1/2` may be an option's text, or a slip among numbers. */
function listedAnswer(row: Readings, sole: Evidence, style: KeyHint): RightAnswer | undefined {
  const { key, options, text, listed } = row;
  if (!listed?.every((place) => options[place])) return undefined;
  // `AB` may be a blood group.
  if (text !== undefined && /^[A-F]+$/.test(key)) return { places: [text], guess: 'key-as-text' };
  const isNumeric = /\d/.test(key);
  const mostlyText = isMostlyText(sole, style);
  const othersArePositions = isNumeric
    ? numberHint(style) === 'position' || sole.number > sole.text
    : sole.letter > sole.text;
  if (othersArePositions && !mostlyText)
    return { places: listed, guess: text === undefined ? undefined : 'key-as-position' };
  const isSlip = isNumeric && (mostlyText || areNumbers(options));
  return text === undefined && !isSlip ? { places: listed } : undefined;
}

function plainAnswer(row: Readings, sole: Evidence, style: KeyHint): RightAnswer {
  const { key, options, text, position } = row;
  // Among texts, a number that is none of its row's numbers is a slip and not a position.
  const isSlip = position?.isLetter === false && isMostlyText(sole, style) && areNumbers(options);
  const place = text ?? (isSlip ? undefined : position?.place);
  return { places: place === undefined ? (placesOfTexts(options, key) ?? []) : [place] };
}

function usualStyle({ text, letter, number }: Evidence, first: FirstNumber): KeyStyle | null {
  const top = Math.max(text, letter, number);
  if (top === 0) return null;
  if (letter === top) return 'letter';
  if (text === top) return 'text';
  return first === 0 ? 'index' : 'number';
}

function firstNumberOf(rows: readonly Keyed[], hints: Hints): Result<FirstNumber, PackProblem> {
  const { chosen, header, byProgram } = hints;
  if (chosen ?? header === 'position') return { ok: true, value: chosen === 'index' ? 0 : 1 };
  return findFirstNumber(rows, header === 'index' || byProgram);
}

/** Each row's right options, and the way in which most keys were read. */
export function findRightAnswers(
  keyed: readonly Keyed[],
  hints: Hints,
): Result<{ answers: RightAnswer[]; style: KeyStyle | null }, PackProblem> {
  const first = firstNumberOf(keyed, hints);
  if (!first.ok) return first;
  const rows = keyed.map((row) => readingsOf(row, first.value));
  const sole = evidenceIn(rows);
  const style = hints.chosen ?? hints.header;
  const answers: RightAnswer[] = [];
  for (const row of rows) {
    const { text, position } = row;
    const answer =
      text !== undefined && position && text !== position.place
        ? doubtfulAnswer({ ...row, text, position }, sole, hints)
        : (listedAnswer(row, sole, style) ?? plainAnswer(row, sole, style));
    if (!answer) {
      const params = { row: row.row, answer: excerpt(row.key) };
      return refused({ code: 'pack-ambiguous-answer', params, settledBy: 'key' });
    }
    answers.push(answer);
  }
  return { ok: true, value: { answers, style: hints.chosen ?? usualStyle(sole, first.value) } };
}
