// What every format builds its questions from.
import type { Language, PackQuestion } from '@worldcraft/core';
import { numberReadings, type PackKey } from '@worldcraft/core/questions';
import { excerpt, foldShort, languageOf } from './text.ts';
import { truthMessages } from './truth-messages.ts';
import type { NoticeCode, PackNotice, SkipCode } from './types.ts';

/** What a format has made of one row: an item that is yet to be checked. */
export interface Draft<Item> {
  readonly row: number;
  readonly item: Item;
  /** Why the format already knows that it cannot be used. */
  readonly fault?: SkipCode | undefined;
  readonly notices?: readonly PackNotice[];
}

/** How a question is answered, as far as it could be read. */
export interface DraftKey {
  readonly key: PackKey;
  readonly fault?: SkipCode | undefined;
  readonly notice?: NoticeCode | undefined;
}

export function withNotice<Item>(draft: Draft<Item>, code: NoticeCode): Draft<Item> {
  return { ...draft, notices: [...(draft.notices ?? []), notice(draft.row, code)] };
}

export function notice(row: number, code: NoticeCode, about?: string): PackNotice {
  return about === undefined ? { row, code } : { row, code, detail: excerpt(about) };
}

type Details = {
  readonly [Name in Exclude<keyof PackQuestion, keyof PackKey>]?: PackQuestion[Name] | undefined;
};

/** A question with those of its details that are known. */
export function questionOf(question: string, key: PackKey, details: Details = {}): PackQuestion {
  const { category = null, difficulty = null, explanation = null } = details;
  const { seconds, points, keepOrder, spoken } = details;
  return {
    type: key.type,
    question,
    ...key,
    category,
    difficulty,
    explanation,
    ...(seconds !== undefined && { seconds }),
    ...(points !== undefined && { points }),
    ...(keepOrder !== undefined && { keepOrder }),
    ...(spoken !== undefined && { spoken }),
  } as PackQuestion;
}

/** A margin of error, or -1, which no question can have, if it is not a number. */
export function readTolerance(text: string): number {
  return numberReadings(text.replace(/^± ?/, '') || '0')[0] ?? -1;
}

/** One right option or several, given by their places among options that may have gaps. */
export function optionsKey(
  options: readonly string[],
  right: readonly number[],
  isSeveral = right.length > 1,
): PackKey {
  const answers = options.filter(Boolean);
  const correct = right
    .map((place) => (options[place] ? options.slice(0, place).filter(Boolean).length : -1))
    .sort((a, b) => a - b);
  return isSeveral
    ? { type: 'several', answers, correct }
    : { type: 'choice', answers, correct: correct[0] ?? -1 };
}

export function faultyKey(options: readonly string[], fault: SkipCode): DraftKey {
  return { key: optionsKey(options, []), fault };
}

export function typedKey(answers: readonly string[], exact = false): PackKey {
  return { type: 'typed', answers: answers.filter(Boolean), exact };
}

export function truthKey(isTrue: boolean | undefined, language: Language): PackKey {
  const { yes, no } = truthMessages[language];
  return optionsKey([yes, no], isTrue === undefined ? [] : [isTrue ? 0 : 1]);
}

/** Whether a text says "true" or "false", in a word or by its initial. */
export function readTruth(text: string): boolean | undefined {
  const word = foldShort(text);
  if (/^(?:t|v|true|verdader[oa]|cierto)\.?$/.test(word)) return true;
  return /^(?:f|false|fals[oa])\.?$/.test(word) ? false : undefined;
}

/** The key of a question that has an answer and no options: true or false, or else typed. */
export function loneAnswerKey(question: string, answer: string, usersLanguage: Language): PackKey {
  const truth = readTruth(answer);
  if (truth === undefined) return typedKey([answer]);
  if (/^(?:v|c|fals[oa])/i.test(answer)) return truthKey(truth, 'es');
  if (/^(?:t|false)/i.test(answer)) return truthKey(truth, 'en');
  return truthKey(truth, languageOf(question) ?? usersLanguage);
}
