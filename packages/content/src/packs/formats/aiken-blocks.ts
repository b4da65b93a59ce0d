// Groups lines into questions, whether or not blank lines part them.
import { notice } from '../drafts.ts';
import { readQuestionNumber } from '../labels.ts';
import { asks } from '../text.ts';
import type { PackNotice } from '../types.ts';
import type { Field, Line, Option } from './aiken-lines.ts';

export const QUESTION_WORD = /^(?:(?:question|pregunta|q|p) ?:|#q\b) */i;

/** A question, or some other text that stands between questions. */
export interface Block {
  readonly lines: [Line, ...Line[]];
  readonly number: number | undefined;
  options: Option[];
  answer?: string | undefined;
  /** A lone digit under its options. */
  digit?: string;
  readonly notes: string[];
  readonly fields: Field[];
  readonly notices: PackNotice[];
}

/** Only the next letter makes an option, so that "J. R. R. Tolkien wrote" can begin a question. */
function takesOption({ options }: Block, { options: [option] }: Line): boolean {
  if (!option) return false;
  const areLettered = options[0]?.place !== undefined;
  if (option.place === undefined) return !areLettered;
  const gap = options.findIndex(({ place }, at) => place !== at);
  return option.place === (gap < 0 ? options.length : gap) && (areLettered || options.length === 0);
}

/** Whether a line of plain text goes on with the question above it. */
function continuesQuestion({ lines, number }: Block, line: Line): boolean {
  const numbered = readQuestionNumber(line.text);
  if (QUESTION_WORD.test(line.text)) return false;
  if (!numbered) return number !== undefined || !line.afterGap;
  // A list of statements, under the words that bring it in.
  const above = lines.at(-1)?.text ?? '';
  const isListed = lines.length > 1 && readQuestionNumber(above)?.number === numbered.number - 1;
  return !line.afterGap && (isListed || (numbered.number === 1 && /[:?]$/.test(above)));
}

/** Whether a line is the rest of a long option, as the next option or the answer comes after it. */
function continuesOption(block: Block, line: Line, next: Line | undefined): boolean {
  const isPlain =
    !line.afterGap &&
    line.options.length === 0 &&
    !readQuestionNumber(line.text) &&
    !asks(line.text);
  return isPlain && next !== undefined && (next.answer !== undefined || takesOption(block, next));
}

/** Adds a line to a question that has no answer yet, if it belongs there. */
function addTo(block: Block, line: Line, lines: readonly Line[], index: number): boolean {
  const next = lines[index + 1];
  const [option] = line.options;
  const last = block.options.at(-1);
  if (line.answer !== undefined) {
    block.answer = line.answer;
  } else if (block.options.length > 1 && /^[a-f]$/i.test(line.text)) {
    block.answer = line.text;
  } else if (block.options.length > 1 && /^\d$/.test(line.text) && !line.afterGap) {
    block.answer = block.digit = line.text;
  } else if (!last && line.text.startsWith('A:') && next?.options[0]?.place !== 1) {
    // With no "B:" after it, "A:" is the answer to "Q:".
    block.answer = option?.text;
  } else if (takesOption(block, line)) {
    block.options.push(...line.options);
    if (option?.place !== undefined) block.options.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  } else if (last && last.place === undefined && option?.place === 0) {
    // Bullets that come before lettered options are part of the question.
    for (const bullet of lines.slice(index - block.options.length, index)) block.lines.push(bullet);
    block.options = [...line.options];
  } else if (!last && continuesQuestion(block, line)) {
    block.lines.push(line);
  } else if (last && continuesOption(block, line, next)) {
    block.options.splice(-1, 1, { ...last, text: `${last.text} ${line.text}` });
    block.notices.push(notice(line.row, 'line-joined', line.text));
  } else {
    return false;
  }
  return true;
}

/** Whether a line is the next option of a question whose answer came before its options. */
function followsAnswer(block: Block, lines: readonly Line[], index: number): boolean {
  const [above, line, next] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line || line.options[0]?.place !== block.options.length || line.afterGap) return false;
  return block.options.length === 0
    ? next?.options[0]?.place === 1
    : above?.options.at(-1) === block.options.at(-1);
}

export function blocksIn(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (const [index, line] of lines.entries()) {
    const block = blocks.at(-1);
    const isAnswered = block?.answer !== undefined;
    if (block && line.feedback) {
      const { text, isOfWrong } = line.feedback;
      if (isOfWrong) block.notices.push(notice(line.row, 'feedback-left-out', text));
      else block.notes.push(text);
    } else if (block && line.note !== undefined && (isAnswered || block.options.length > 0)) {
      block.notes.push(line.note);
    } else if (block && isAnswered && followsAnswer(block, lines, index)) {
      block.options.push(...line.options);
    } else if (block && isAnswered && line.field && !line.afterGap) {
      block.fields.push(line.field);
    } else if (!block || isAnswered || !addTo(block, line, lines, index)) {
      const number = readQuestionNumber(line.text)?.number;
      blocks.push({ lines: [line], number, options: [], notes: [], fields: [], notices: [] });
    }
  }
  return blocks;
}
