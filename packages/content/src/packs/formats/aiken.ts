// Moodle's Aiken and its kin: a question, its options by letter, and an answer below or a mark.
import type { Language, PackQuestion } from '@worldcraft/core';
import { type Draft, notice, questionOf } from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { letterOf, readQuestionNumber, splitLettered } from '../labels.ts';
import { asks } from '../text.ts';
import { MAX_ITEMS, type PackNotice, type Reading, refused } from '../types.ts';
import { keyOf, takeAnswerList } from './aiken-answers.ts';
import { type Block, blocksIn, QUESTION_WORD } from './aiken-blocks.ts';
import { type Line, linesOf, type Option } from './aiken-lines.ts';

interface Parts {
  readonly question: string;
  readonly options: readonly Option[];
  readonly answer: string | undefined;
}

function unmarked(texts: readonly string[]): Option[] {
  return texts.map((text, place) => ({ place, text, isMarked: false }));
}

/** Where no option has a line and a letter, they may be numbered, or on the question's own line. */
function partsOf({ lines: [first, ...rest], options, answer }: Block): Parts {
  const opening = (readQuestionNumber(first.text)?.text ?? first.text).replace(QUESTION_WORD, '');
  const question = [opening, ...rest.map(({ written }) => written)].join('\n');
  if (options.length > 0) return { question, options, answer };
  const numbered = rest.map(({ text }) => readQuestionNumber(text));
  const areNumbered = numbered.every((each, place) => each?.number === place + 1);
  if (areNumbered && rest.length > 1 && /^[1-9]$/.test(answer ?? '')) {
    const texts = numbered.map((each) => each?.text ?? '');
    return { question: opening, options: unmarked(texts), answer: letterOf(Number(answer) - 1) };
  }
  const inline = splitLettered(question);
  return { question: inline?.lead ?? question, options: unmarked(inline?.options ?? []), answer };
}

function draftOf(block: Block, language: Language): Draft<PackQuestion> {
  const { row } = block.lines[0];
  const { question, options, answer } = partsOf(block);
  const { key, fault, note, notice: code } = keyOf(question, options, answer, language);
  const explanation = [...(note ? [note] : []), ...block.notes].join('\n');
  const notices = code ? [...block.notices, notice(row, code, answer)] : block.notices;
  return { row, item: questionOf(question, key, { explanation }), fault, notices };
}

/** Takes off a file's title that has no blank line after it. */
function takeTitle({ lines, number }: Block): Line | undefined {
  const [first, second] = lines;
  const standsAlone = number === undefined && !/[=;{]|[?:.,(]$/.test(first.text);
  return standsAlone && /^[¿\p{Lu}]/u.test(second?.text ?? '') ? lines.shift() : undefined;
}

/** Where the numbers start again, a closing list cannot tell which question it means. */
function giveListedAnswers(blocks: readonly Block[], listed: ReadonlyMap<number, string>): void {
  const numbers = blocks.flatMap(({ number }) => number ?? []);
  if (new Set(numbers).size < numbers.length) return;
  for (const block of blocks) block.answer ??= listed.get(block.number ?? -1);
}

export function readLettered(text: string, language: Language): Reading {
  const lines = linesOf(text);
  const listed = takeAnswerList(lines);
  const blocks = blocksIn(lines);
  if (blocks.length > MAX_ITEMS + 1) return refused({ code: 'pack-too-many', params: {} });
  giveListedAnswers(blocks, listed);
  const notices: PackNotice[] = [];
  const questions: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    const { row, afterGap } = block.lines[0];
    const prose = block.lines.map((line) => line.text).join('\n');
    const above = blocks[index - 1];
    if (block.options.length > 0 || (block.answer ?? block.number) !== undefined || asks(prose)) {
      const title = above ? undefined : takeTitle(block);
      if (title) notices.push(notice(row, 'text-left-out', title.text));
      questions.push(block);
    } else if (!afterGap && above?.answer !== undefined) {
      if (above.notes.length === 0) notices.push(notice(row, 'note-as-explanation', prose));
      above.notes.push(prose);
    } else {
      notices.push(notice(row, 'text-left-out', prose));
    }
  }
  const drafts = questions.map((block) => draftOf(block, language));
  return gatherQuestions(drafts, notices);
}
