// What text2qti adds to lettered questions: lines of feedback, and answers to type.
import { type DraftKey, readTolerance, typedKey } from '../drafts.ts';
import type { Block } from './aiken-blocks.ts';
import type { Line } from './aiken-lines.ts';

const SIGNS = /^(?:Quiz title:|\*[a-z]\)\s|\[\*\]\s)/m;
const NUMBER = /^= ([^\s[]+)(?: \+- ([^\s%]+))?$/;

/** In any other file, a line that begins with dots goes on with a text. */
export function markFeedback(lines: Line[], text: string): void {
  if (!SIGNS.test(text)) return;
  for (const [index, line] of lines.entries()) {
    const [, sign, feedback] = /^(\.{3}|[+-]) (.+)/.exec(line.text) ?? [];
    if (feedback === undefined) continue;
    const above = lines[index - 1];
    // A plus or a dash may be a bullet, unless it follows other feedback.
    if (sign !== '...' && above?.feedback === undefined) continue;
    const isOfWrong = sign === '-' || above?.options[0]?.isMarked === false;
    lines[index] = { ...line, options: [], feedback: { text: feedback, isOfWrong } };
  }
}

/** Takes `= 3.14 +- 0.01`, or a starred line for each answer, off a numbered question that has no other. */
export function takeTypedKey({ lines, number, options, answer }: Block): DraftKey | undefined {
  if (number === undefined || options.length > 0 || answer !== undefined) return undefined;
  const start = lines.findLastIndex(({ written }) => !/^(?:\* {2,}|= )/.test(written)) + 1;
  const texts = lines.slice(start).map(({ text }) => text);
  const [, value, margin = ''] = NUMBER.exec(texts.join('\n')) ?? [];
  const areStarred = texts.length > 0 && texts.every((text) => text.startsWith('*'));
  if (start === 0 || (value === undefined && !areStarred)) return undefined;
  lines.splice(start);
  return value === undefined
    ? { key: typedKey(texts.map((text) => text.slice(2))) }
    : { key: { type: 'number', answers: [value], tolerance: readTolerance(margin) } };
}
