// Moodle's Aiken and its kin: a question, its options by letter, and an answer below or a mark.
import type { Language, PackQuestion } from '@worldcraft/core';
import { type Draft, notice, questionOf } from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { letterOf, readQuestionNumber, splitLettered } from '../labels.ts';
import { asks, readDifficulty } from '../text.ts';
import { MAX_ITEMS, type NoticeCode, type PackNotice, type Reading, refused } from '../types.ts';
import { readPoints, valueReader } from '../values.ts';
import { type AnsweredKey, keyOf, takeAnswerList } from './aiken-answers.ts';
import { type Block, blocksIn, QUESTION_WORD } from './aiken-blocks.ts';
import { type Field, type Line, linesOf, type Option } from './aiken-lines.ts';
import { hasTooMany } from './bulk.ts';
import { markFeedback, takeTypedKey } from './text2qti.ts';

interface Parts {
  readonly question: string;
  readonly options: readonly Option[];
  readonly answer: string | undefined;
  readonly guess?: NoticeCode;
}

function unmarked(texts: readonly string[]): Option[] {
  return texts.map((text, place) => ({ place, text, isMarked: false }));
}

/** Options that begin with their numbers, or with letters and no sign, if the answer names one so. */
function looselyLabelled(
  lines: readonly Line[],
  answer: string,
): Omit<Parts, 'question'> | undefined {
  const isNumber = /^[1-9]$/.test(answer);
  const texts = lines.map(({ text }, place) => {
    const [, label, rest] = /^([1-9A-H])[.)]? (.+)/.exec(text) ?? [];
    return label === (isNumber ? String(place + 1) : letterOf(place)) ? (rest ?? '') : '';
  });
  if (texts.includes('') || !/^[1-9A-H]$/i.test(answer)) return undefined;
  return { options: unmarked(texts), answer: isNumber ? letterOf(Number(answer) - 1) : answer };
}

/** Where no option has a letter, the answer may show that the lines under the question are options. */
function partsOf({ lines: [first, ...rest], options, answer }: Block): Parts {
  const opening = (readQuestionNumber(first.text)?.text ?? first.text).replace(QUESTION_WORD, '');
  const question = [opening, ...rest.map(({ written }) => written)].join('\n');
  if (options.length > 0) return { question, options, answer };
  if (answer && rest.length > 1) {
    const texts = rest.map(({ text }) => text);
    const isRepeated = asks(opening) && texts.includes(answer);
    const found = isRepeated ? { options: unmarked(texts), answer } : looselyLabelled(rest, answer);
    if (found) return { question: opening, ...found, guess: 'lines-as-options' };
  }
  const inline = splitLettered(question);
  return { question: inline?.lead ?? question, options: unmarked(inline?.options ?? []), answer };
}

function draftOf(block: Block, language: Language): Draft<PackQuestion> {
  const { row } = block.lines[0];
  const typed = takeTypedKey(block);
  const { question, options, answer, guess } = partsOf(block);
  const {
    key,
    fault,
    note,
    notice: code,
  }: AnsweredKey = typed ?? keyOf(question, options, answer, language);
  const explanation = [...(note ? [note] : []), ...block.notes].join('\n');
  const guesses = [guess, code].flatMap((each) => (each ? notice(row, each, answer) : []));
  const notices = [...block.notices, ...guesses];
  const field = (role: Field['role']): string =>
    block.fields.find((each) => each.role === role)?.value ?? '';
  const read = valueReader(row, notices);
  const item = questionOf(question, key, {
    explanation,
    category: field('category'),
    difficulty: read(field('difficulty'), readDifficulty),
    points: read(field('points'), readPoints),
  });
  return { row, item, fault, notices };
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

/** Lone digits are no keys beside a mark or where they count the questions, and may count from 0. */
function settleDigits(blocks: readonly Block[]): void {
  const keyed = blocks.filter(({ digit }) => digit !== undefined);
  const areNumbers = blocks[0]?.lines[0].text === '1' && keyed.at(-1) !== blocks.at(-1);
  const isText = ({ options, digit }: Block): boolean => options.some(({ text }) => text === digit);
  const arePositions = !keyed.every(isText);
  const zero = keyed.find((block) => block.digit === '0' && !isText(block));
  zero?.notices.push(notice(zero.lines[0].row, 'key-from-zero'));
  for (const block of keyed) {
    const { options, digit, lines } = block;
    // Such files give each question's number a line too.
    const start = lines.findIndex(({ text }) => !/^\d+$/.test(text));
    lines.splice(0, start);
    const place = Number(digit) - (zero ? 0 : 1);
    if (areNumbers || options.some(({ isMarked }) => isMarked)) {
      block.answer = undefined;
    } else if (arePositions && place in options) {
      block.answer = letterOf(place);
      if (isText(block)) block.notices.push(notice(lines[0].row, 'key-as-position', digit));
    }
  }
}

export function readLettered(text: string, language: Language): Reading {
  if (hasTooMany(text, /^answer:/im) || hasTooMany(text, /^\W{0,3}b[.): ]/im))
    return refused({ code: 'pack-too-many', params: {} });
  const { lines, endlessRow } = linesOf(text);
  if (endlessRow) return refused({ code: 'pack-text-too-long', params: { row: endlessRow } });
  markFeedback(lines, text);
  const listed = takeAnswerList(lines);
  const blocks = blocksIn(lines);
  if (blocks.length > MAX_ITEMS + 1) return refused({ code: 'pack-too-many', params: {} });
  settleDigits(blocks);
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
    } else if (!afterGap && above?.answer !== undefined && blocks[index + 1]?.number !== 1) {
      if (above.notes.length === 0) notices.push(notice(row, 'note-as-explanation', prose));
      above.notes.push(prose);
    } else {
      notices.push(notice(row, 'text-left-out', prose));
    }
  }
  const drafts = questions.map((block) => draftOf(block, language));
  return gatherQuestions(drafts, notices);
}
