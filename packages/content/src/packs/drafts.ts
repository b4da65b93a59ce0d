// What every format builds its questions from.
import { fold, type Language, type PackQuestion } from '@worldcraft/core';
import type { PackKey } from '@worldcraft/core/questions';
import { excerpt, languageOf } from './text.ts';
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

export function notice(row: number, code: NoticeCode, about?: string): PackNotice {
  return about === undefined ? { row, code } : { row, code, detail: excerpt(about) };
}

export function questionOf(
  question: string,
  key: PackKey,
  more: Partial<Omit<PackQuestion, 'type' | 'answers'>> = {},
): PackQuestion {
  return {
    type: key.type,
    question,
    ...key,
    category: null,
    difficulty: null,
    explanation: null,
    ...more,
  } as PackQuestion;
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
  const word = text.length > 12 ? '' : fold(text);
  if (/^(?:t|v|true|verdader[oa]|cierto)\.?$/.test(word)) return true;
  return /^(?:f|false|fals[oa])\.?$/.test(word) ? false : undefined;
}

/** The key of a question that has an answer and no options: true or false, or else typed. */
export function loneAnswerKey(question: string, answer: string, usersLanguage: Language): PackKey {
  const truth = readTruth(answer);
  if (truth === undefined) return typedKey([answer]);
  const said = /^(?:v|c|fals[oa])/i.test(answer)
    ? 'es'
    : /^(?:t|false)/i.test(answer)
      ? 'en'
      : undefined;
  return truthKey(truth, said ?? languageOf(question) ?? usersLanguage);
}

/** An answer in Moodle, with the percentage of the marks that it earns. */
export interface Weighted {
  readonly text: string;
  readonly credit: number;
  readonly feedback: string;
}

/** An option with full marks is the right one. Otherwise, all that earn something are needed. */
export function weightedKey(options: readonly Weighted[], takesOne: boolean): DraftKey {
  const texts = options.map(({ text }) => text);
  const earning = (least: number): number[] =>
    options.flatMap(({ credit }, place) => (credit >= least ? place : []));
  const [full, some] = [earning(100), earning(Number.MIN_VALUE)];
  const right = takesOne && full.length > 0 ? full : some;
  if (right.length === 0) return faultyKey(texts, 'no-right-answer');
  return {
    key: optionsKey(texts, right),
    fault: takesOne && right.length > 1 ? 'several-right-answers' : undefined,
    notice: right.length < some.length ? 'partial-credit' : undefined,
  };
}

/** The texts that earn full marks are accepted. */
export function acceptedKey(answers: readonly Weighted[], exact: boolean): DraftKey {
  const full = answers.filter(({ credit }) => credit >= 100);
  return {
    key: typedKey(
      full.map(({ text }) => text),
      exact,
    ),
    notice: answers.some(({ credit }) => credit > 0 && credit < 100) ? 'partial-credit' : undefined,
  };
}

/** A question of Moodle's. Everyone sees an explanation, so a wrong answer's feedback cannot be one. */
export function weightedDraft(
  row: number,
  item: PackQuestion,
  answers: readonly Weighted[],
  { fault, notice: code }: Omit<DraftKey, 'key'>,
): Draft<PackQuestion> {
  const most = answers.reduce((top, { credit }) => Math.max(top, credit), Number.MIN_VALUE);
  const explanation =
    item.explanation ??
    answers.find(({ credit, feedback }) => credit === most && feedback)?.feedback ??
    null;
  const unused = explanation === null ? answers.find(({ feedback }) => feedback) : undefined;
  return {
    row,
    item: { ...item, explanation },
    fault,
    notices: [
      ...(code ? [notice(row, code)] : []),
      ...(unused ? [notice(row, 'feedback-left-out', unused.feedback)] : []),
    ],
  };
}
