import { fold, type PackQuestion } from '@worldcraft/core';
import { type Candidate, gatherQuestions, plainQuestion } from './gathering.ts';
import { namesSeveral, withoutGaps } from './right-answer.ts';
import { clean } from './text.ts';
import type { Reading, SkipCode } from './types.ts';

const OPTION = /^([A-Z])\s?[.)]\s*(.*)$/i;
const ANSWER = /^(?:answer|respuesta(?: correcta)?|correcta)\s*:\s*(.*)$/i;
const ANOTHER_LETTER = /(?:[,;/&]|\b(?:y|and) ) ?[a-f](?:[.)]|$)/;

interface Block {
  row: number;
  question: string[];
  options: string[];
}

export function isAiken(text: string): boolean {
  const hasAnswer = /^[ \t\u00a0]*(?:answer|respuesta(?: correcta)?|correcta)[ \u00a0]*:/im.test(
    text,
  );
  return hasAnswer ? /^[ \t\u00a0]*B ?[.)]/im.test(text) : /^A[.)] .*\nB[.)] /im.test(text);
}

/** Whether the words after an answer's letter name another option: `A) x, C) z`, or `B) x` for A's x. */
function disagreement(
  remark: string,
  options: readonly string[],
  position: number,
): SkipCode | undefined {
  const texts = options.map(fold);
  if (remark === '' || remark === texts[position]) return undefined;
  if (texts.includes(remark)) return 'unknown-right-answer';
  return ANOTHER_LETTER.test(remark) ? 'several-right-answers' : undefined;
}

function finish({ question, options }: Block, key: string): PackQuestion | SkipCode {
  if (key === '') return 'no-right-answer';
  if (options.length < 2) return 'too-few-options';
  if (namesSeveral(key)) return 'several-right-answers';
  if (!/^[a-z](?:[.)].*)?$/i.test(key)) return 'unknown-right-answer';
  const position = key.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
  if (!options[position]) return 'unknown-right-answer';
  const fault = disagreement(fold(key.slice('A)'.length)), options, position);
  if (fault) return fault;
  const { answers, correct } = withoutGaps(options, position);
  return plainQuestion(question.join(' '), answers, correct);
}

/** Moodle's Aiken: a question, its options from `A.` or `A)` on, and `ANSWER: B`. */
export function readAiken(text: string): Reading {
  const candidates: Candidate<PackQuestion>[] = [];
  let block: Block | undefined;
  let afterGap = false;
  const close = (key: string): void => {
    if (block) candidates.push({ row: block.row, found: finish(block, key) });
    block = undefined;
  };

  for (const [index, line] of text.split('\n').map(clean).entries()) {
    const key = ANSWER.exec(line)?.[1];
    const [, letter = '', option = ''] = OPTION.exec(line) ?? [];
    // Only the next letter makes an option, so that "J. R. R. Tolkien wrote" can begin a question.
    const isNextOption =
      letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0) === block?.options.length;
    if (key !== undefined) close(key);
    else if (isNextOption) block?.options.push(option);
    else if (line !== '') {
      const isTitle = afterGap && candidates.length === 0 && block?.options.length === 0;
      if (isTitle) block = undefined;
      else if (afterGap || block?.options.length) close('');
      (block ??= { row: index + 1, question: [], options: [] }).question.push(line);
    }
    afterGap = line === '';
  }
  close('');
  return gatherQuestions(candidates);
}
