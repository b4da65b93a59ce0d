// What stands between a question's braces in GIFT.
import type { Language } from '@worldcraft/core';
import { numberReadings } from '@worldcraft/core/questions';
import { type DraftKey, faultyKey, readTolerance, readTruth, truthKey } from '../drafts.ts';
import { cutAt, shown } from './gift-text.ts';
import { hasMedia } from './html.ts';
import { acceptedKey, FULL_MARKS, type Weighted, weightedKey } from './moodle-answers.ts';

/** Far more than any question has. */
const MOST_ANSWERS = 100;

const SIGNS = /^~?(=)?\s*(?:%(-?[\d.,]+)%)?/;

/** A note or a language, such as `F#`, with no feedback after it. */
const SHARP = /^\s*[A-G]#$/;

const CLOZE = /^\d*:[A-Z_]+:/;

function answerOf(piece: string, format: string | undefined, maySharpen: boolean): Weighted {
  const [signs = '', equals, weight] = SIGNS.exec(piece) ?? [];
  const rest = piece.slice(signs.length);
  const [written, feedback] = maySharpen && SHARP.test(rest) ? [rest, ''] : cutAt(rest, '#');
  const text = shown(written, format);
  const usual = equals || !piece.startsWith('~') ? FULL_MARKS : 0;
  const credit = weight === undefined ? usual : Number(weight.replace(',', '.'));
  const isMedia = text === '' && hasMedia(written);
  return { text, feedback: shown(feedback, format), credit, isMedia };
}

/** Where each answer has a line, an unescaped `=` further along it is part of a sum. */
function boundaryIn(body: string): RegExp {
  const hasLineEach = /\n[ \t]*[=~]/.test(body) && /^[ \t]*~?=/m.test(body);
  if (!hasLineEach) return /(?=~)|(?<!~)(?==)/;
  return body.includes('~') ? /(?=~)|\n(?=[ \t]*=)/ : /\n(?=[ \t]*=)| (?==\S)/;
}

function answersIn(body: string, format: string | undefined): Weighted[] {
  const pieces = body
    .split(boundaryIn(body), MOST_ANSWERS)
    .map((piece) => piece.trim())
    .filter((piece) => !/^[=~]?$/.test(piece));
  // Some programs end every answer with the sign of feedback.
  const maySharpen = pieces.some((piece) => !piece.includes('#'));
  return pieces.map((piece) => answerOf(piece, format, maySharpen));
}

/** Without the noise of binary fractions. */
function rounded(number: number): number {
  return Number(number.toPrecision(12));
}

/** `56`, `3.14:0.01` or `1..5`. */
function numberKey(answers: readonly Weighted[]): DraftKey {
  const earning = answers.filter(({ credit }) => credit > 0).sort((a, b) => b.credit - a.credit);
  const notice = earning.length > 1 ? 'partial-credit' : undefined;
  const [value, margin] = cutAt(earning[0]?.text ?? '', ':');
  const [low = NaN, high] = value.split('..').map((end) => numberReadings(end)[0] ?? NaN);
  if (high === undefined)
    return { key: { type: 'number', answers: [value], tolerance: readTolerance(margin) }, notice };
  const middle = String(rounded((low + high) / 2));
  const tolerance = rounded(Math.abs(high - low) / 2) || 0;
  return { key: { type: 'number', answers: [middle], tolerance }, notice };
}

function keyOf(body: string, answers: readonly Weighted[]): DraftKey {
  const texts = answers.map(({ text }) => text);
  if (body.startsWith('#')) return numberKey(answers);
  if (CLOZE.test(body)) return faultyKey([], 'unsupported-type');
  if (!body.includes('~')) {
    const isEssayOrMatching = answers.length === 0 || body.includes('->');
    return isEssayOrMatching ? faultyKey(texts, 'unsupported-type') : acceptedKey(answers, false);
  }
  // An option without its sign may be right or wrong.
  if (!/^[=~]/.test(body)) return faultyKey(texts, 'no-right-answer');
  return weightedKey(answers, /=(?!\s*%)|%100%/.test(body));
}

export function readAnswers(
  body: string,
  format: string | undefined,
  language: Language,
): DraftKey & { answers: Weighted[] } {
  if (/^>.*\n[^=~]+$/.test(body)) {
    const items = body.split('\n', MOST_ANSWERS).map((line) => shown(line, format));
    return { key: { type: 'order', answers: items.slice(1).filter(Boolean) }, answers: [] };
  }
  const [verdict, feedback] = cutAt(body, '#');
  const truth = readTruth(verdict.trim());
  if (truth === undefined) {
    const answers = answersIn(body.replace(/^#/, ''), format);
    return { ...keyOf(body, answers), answers };
  }
  const [ifWrong, ifRight] = cutAt(feedback, '#');
  const answers = [
    { text: '', credit: 0, feedback: shown(ifWrong, format) },
    { text: '', credit: FULL_MARKS, feedback: shown(ifRight, format) },
  ];
  return { key: truthKey(truth, language), answers };
}
