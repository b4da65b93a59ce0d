// Moodle's Aiken and its kin: a question, its options by letter, and an answer below or a mark.
import { fold, type Language, type PackQuestion } from '@worldcraft/core';
import {
  type Draft,
  type DraftKey,
  faultyKey,
  loneAnswerKey,
  notice,
  optionsKey,
  questionOf,
} from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { placeOf, readQuestionNumber, splitLettered } from '../labels.ts';
import { placesListed } from '../table/key-readings.ts';
import { asks } from '../text.ts';
import { MAX_ITEMS, type PackNotice, type Reading, refused } from '../types.ts';
import { type Line, linesOf, type Option, takeAnswerList } from './aiken-lines.ts';

const ANOTHER_LETTER = /(?:[,;/&]|\b(?:y|and) ) ?[a-f](?:[.)]|$)/;
const QUESTION_WORD = /^(?:question|pregunta|q|p) ?: */i;

interface Block {
  readonly lines: Line[];
  readonly number: number | undefined;
  options: Option[];
  answer?: string | undefined;
  readonly notes: string[];
}

/** Roughly how many such questions a text has. */
export function countLetteredQuestions(text: string): number {
  const lines = linesOf(text);
  const answers = lines.filter(
    ({ answer, text: line }, index) => index > 0 && (answer ?? line.startsWith('A:')),
  ).length;
  const lists = lines.filter(
    ({ options: [first, second] }, index) =>
      second ?? (first?.place === 1 && lines[index - 1]?.options[0]?.place === 0),
  );
  // A list of words may be lettered too, but goes on for longer, under no question.
  const isOneList =
    answers === 0 &&
    lists.length === 1 &&
    !lines.some((line) => asks(line.text) || line.options[0]?.isMarked);
  return isOneList ? 0 : Math.max(lists.length, answers);
}

function takesOption({ lines, options, answer }: Block, [option]: readonly Option[]): boolean {
  if (!option || answer !== undefined || lines.length === 0) return false;
  // Only the next letter makes an option, so that "J. R. R. Tolkien wrote" can begin a question.
  return option.place === undefined
    ? options[0]?.place === undefined
    : option.place === options.length && options.every(({ place }) => place !== undefined);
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

function blocksIn(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (const [index, line] of lines.entries()) {
    const block = blocks.at(-1);
    const next = lines[index + 1];
    const last = block?.options.at(-1);
    const isOpen = block !== undefined && block.answer === undefined;
    const isPlain = !line.afterGap && !readQuestionNumber(line.text) && !asks(line.text);
    if (block && line.note !== undefined && (last ?? !isOpen)) block.notes.push(line.note);
    else if (isOpen && line.answer !== undefined) block.answer = line.answer;
    // With no "B:" after it, "A:" is the answer to "Q:".
    else if (isOpen && !last && line.text.startsWith('A:') && next?.options[0]?.place !== 1)
      block.answer = line.options[0]?.text;
    else if (block && takesOption(block, line.options)) block.options.push(...line.options);
    else if (isOpen && last?.place === undefined && last && line.options[0]?.place === 0) {
      // Bullets that come before lettered options are part of the question.
      block.lines.push(...lines.slice(index - block.options.length, index));
      block.options = [...line.options];
    } else if (isOpen && !last && continuesQuestion(block, line)) block.lines.push(line);
    else if (
      isOpen &&
      last &&
      isPlain &&
      line.options.length === 0 &&
      next &&
      (next.answer !== undefined || takesOption(block, next.options))
    )
      block.options.splice(-1, 1, { ...last, text: `${last.text} ${line.text}` });
    else
      blocks.push({
        lines: [line],
        number: readQuestionNumber(line.text)?.number,
        options: [],
        notes: [],
      });
  }
  return blocks;
}

/** Reads `B`, `A, C`, `B) Lima`, `B (it has wings)` or `Lima`. Words after a letter are a note. */
function readAnswer(answer: string, options: readonly string[]): DraftKey & { note?: string } {
  const texts = options.map(fold);
  const plain = (text: string): string => fold(text).replace(/\.$/, '');
  const byText = texts.map(plain).indexOf(plain(answer));
  const [, letter, rest = ''] =
    /^(?:(?:la|option|opci[oó]n) )?\(?([a-z])(?:$|[.):,-]+ *| +(?:[-–] )?)(.*)$/i.exec(answer) ??
    [];
  const listed = placesListed(answer);
  if (byText >= 0 && (letter === undefined || rest !== ''))
    return { key: optionsKey(options, [byText]) };
  if (listed) return { key: optionsKey(options, listed) };
  if (letter === undefined) return faultyKey(options, 'unknown-right-answer');
  const place = placeOf(letter);
  if (byText >= 0 && !options[place]) return { key: optionsKey(options, [byText]) };
  const key = optionsKey(options, [place]);
  const remark = rest.replace(/^\((.*)\)\.?$/, '$1');
  if (remark === '')
    return { key, notice: byText >= 0 && byText !== place ? 'key-as-position' : undefined };
  if (plain(remark) === plain(texts[place] ?? '')) return { key };
  // "A cod" may be the start of a sentence, and no letter at all.
  if (texts.includes(fold(remark)) || /^a \p{L}/iu.test(answer))
    return faultyKey(options, 'unknown-right-answer');
  return ANOTHER_LETTER.test(fold(remark))
    ? faultyKey(options, 'several-right-answers')
    : { key, note: remark };
}

function keyOf(
  { options, answer }: Block,
  question: string,
  language: Language,
): ReturnType<typeof readAnswer> {
  const texts = options.map(({ text }) => text);
  const marked = options.flatMap(({ isMarked }, place) => (isMarked ? place : []));
  const [lone] = options;
  if (!answer)
    return marked.length > 0 && marked.length < options.length
      ? { key: optionsKey(texts, marked) }
      : faultyKey(texts, 'no-right-answer');
  if (options.length > 1) return readAnswer(answer, texts);
  return lone || /^[a-e][.)]?$/i.test(answer)
    ? faultyKey(texts, 'too-few-options')
    : { key: loneAnswerKey(question, answer, language) };
}

/** Takes off a file's title that has no blank line after it. */
function takeTitle({ lines, number }: Block): Line | undefined {
  const [first, second] = lines;
  const isTitle =
    number === undefined &&
    first &&
    second &&
    !/[?:.,;={(]/.test(first.text.slice(-1)) &&
    !/[=;{]/.test(first.text) &&
    /^[¿\p{Lu}]/u.test(second.text);
  return isTitle ? lines.shift() : undefined;
}

function draftOf(block: Block, language: Language): Draft<PackQuestion> {
  const [first, ...rest] = block.lines;
  const row = first?.row ?? 1;
  const opening = (readQuestionNumber(first?.text ?? '')?.text ?? first?.text ?? '').replace(
    QUESTION_WORD,
    '',
  );
  const whole = [opening, ...rest.map(({ written }) => written)].join('\n');
  const inline = block.options.length === 0 ? splitLettered(whole) : undefined;
  const question = inline?.lead ?? whole;
  const options = inline?.options.map((text) => ({ text, isMarked: false })) ?? block.options;
  const { key, fault, note, notice: code } = keyOf({ ...block, options }, question, language);
  const explanation = [...(note ? [note] : []), ...block.notes].join('\n');
  return {
    row,
    item: questionOf(question, key, { explanation }),
    fault,
    notices: code ? [notice(row, code, block.answer)] : [],
  };
}

export function readLettered(text: string, language: Language): Reading {
  const lines = linesOf(text);
  const listed = takeAnswerList(lines);
  const blocks = blocksIn(lines);
  if (blocks.length > MAX_ITEMS + 1) return refused({ code: 'pack-too-many', params: {} });
  const numbers = blocks.flatMap(({ number }) => number ?? []);
  // Where the numbers start again, a closing list cannot tell which question it means.
  const answerOf = new Set(numbers).size === numbers.length ? listed : new Map<number, string>();
  const notices: PackNotice[] = [];
  const questions: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    block.answer ??= answerOf.get(block.number ?? -1);
    const [first] = block.lines;
    const prose = block.lines.map((line) => line.text).join('\n');
    const isQuestion =
      block.options.length > 0 ||
      block.answer !== undefined ||
      block.number !== undefined ||
      asks(prose);
    const title = isQuestion && index === 0 ? takeTitle(block) : undefined;
    const above = blocks[index - 1];
    if (title) notices.push(notice(title.row, 'text-left-out', title.text));
    if (isQuestion) questions.push(block);
    else if (first && !first.afterGap && above?.answer !== undefined) {
      if (above.notes.length === 0) notices.push(notice(first.row, 'note-as-explanation', prose));
      above.notes.push(prose);
    } else if (first) notices.push(notice(first.row, 'text-left-out', prose));
  }
  return gatherQuestions(
    questions.map((block) => draftOf(block, language)),
    notices,
  );
}
