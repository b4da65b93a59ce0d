// What each line is, in questions written as Aiken, in a word processor or in a chat.
import { count } from '../counting.ts';
import {
  letterOf,
  readOptionLabel,
  readQuestionNumber,
  splitLettered,
  withoutMark,
  withoutTick,
} from '../labels.ts';
import { roleNamed } from '../table/heading-names.ts';
import { asks, printable } from '../text.ts';
import { MOST_LINES_EACH } from './bulk.ts';

const ANSWER =
  /^[^\p{L}\d]{0,4}(?:(?:the |la )?(?:(?:correct|right) (?:answers?|option)|answers?|ans|(?:respuestas?|opci[oó]n)(?: correctas?)?|correct[ao]?s?|soluci[oó]n|solution|clave|key|rpta\.?|resp\.?|r)(?: is| es)?(?: ?[:=] *|(?:\.| ?[-–]) (?=\(?[a-f]\)?$))|(?:the correct answer is|la respuesta correcta es|ANSWER) +)(.*)$/iu;
/** OpenTriviaQA's way. */
const CARET_ANSWER = /^\^ (.+)/;
const CLOSING_ANSWER =
  /[.,;]? {1,9}(?:[-–|] )?(?:[([]((?:correct )?(?:answer|ans|respuesta|soluci[oó]n|r)(?: correcta)?: .{1,200})[)\]]|((?:correct )?(?:answer|ans|respuesta|soluci[oó]n|r)(?: correcta)?: .{1,200}))$/i;
const NOTE =
  /^[^\p{L}\d]{0,4}(?:feedback|explanation|rationale|reason|note|comment|explicaci[oó]n|justificaci[oó]n|retroalimentaci[oó]n|comentario|nota) ?: *(.*)$/iu;
/** A name and a value, such as `Topic: Rivers`. */
const FIELD = /^(\p{L}{4,12}) ?: ?(.{1,60})$/u;
const CHECKBOX = /^(?:[-*] )?(?:\[[ x*]\]|\([ x*]\)) /i;
/** A ticked box is left, as a mark. */
const BULLET = /^(?:(?:[-*] )?(?:\[ \]|\( \)) +|(?:[-*] )?(?=\[[x*]\] |\([x*]\) )|[-•◦○▪☐] +)/i;
const LEADING_MARK = /^(?:[*+✓✔✅☑]\ufe0f?|\[[x*]\]|\([x*]\)(?= )) */iu;
const OPTION_WORD = /^(?:option|choice|opci[oó]n) (?=[a-h][:.)])/i;
const HEADING = /^#{2,6} +/;
const BOLD = /(?<![\w*)])\*\*(?=\S)([^*]+)\*\*(?![\d*])/g;
const ITALIC_FIELD = /^\*(\p{L}[\p{L} ]*:.*)\*$/u;

const MOST_COLUMNS = 8;

/** A rule, or what a web page puts round its questions. */
const FURNITURE =
  /^(?:[-_*=]{3,}|<\/?details>|(?:<details> ?)?<summary>.*<\/summary>|(?:options|opciones):|# ?(?:options|opciones)|select one:|seleccione una:|feedback|retroalimentación)?$/i;

export interface Option {
  /** The place that its letter names. One after a bullet has none. */
  readonly place: number | undefined;
  readonly text: string;
  /** By a tick, bold type or a star before its letter. */
  readonly isMarked: boolean;
}

export interface Field {
  readonly role: 'category' | 'difficulty' | 'points';
  readonly value: string;
}

export interface Line {
  readonly row: number;
  /** With its indent. */
  readonly written: string;
  readonly text: string;
  readonly afterGap: boolean;
  readonly options: readonly Option[];
  readonly answer: string | undefined;
  readonly note: string | undefined;
  readonly field: Field | undefined;
  readonly feedback?: { readonly text: string; readonly isOfWrong: boolean };
}

function optionOf(written: string, place: number | undefined, isMarked: boolean): Option {
  const text = withoutTick(written);
  return { place, text: text ?? written, isMarked: isMarked || text !== undefined };
}

function optionsIn(line: string, isBold: boolean): Option[] {
  const unbulleted = line.replace(BULLET, '');
  const unmarked = unbulleted.replace(LEADING_MARK, '');
  const isMarked = isBold || unmarked !== unbulleted;
  const label = readOptionLabel(unmarked.replace(OPTION_WORD, ''));
  if (label) return [optionOf(label.text, label.place, isMarked)];
  return BULLET.test(line) ? [optionOf(unmarked, undefined, isMarked)] : [];
}

/** Options side by side, which may run down the columns: `a) x    c) z`. */
function optionsInColumns({ written }: Line): Option[] {
  const options = written
    .trim()
    .split(/ {2,}(?=\(?[a-h][.)])/i, MOST_COLUMNS)
    .flatMap((piece) => optionsIn(piece, false));
  const rise = options.every(({ place = 0 }, at) => place > (options[at - 1]?.place ?? -1));
  return rise ? options : [];
}

/** Options one after another: `a) x b) y`. */
function optionsInRow({ text }: Line, first: number): Option[] {
  const inline = splitLettered(text, first);
  const texts = inline?.lead === '' ? inline.options : [];
  return texts.map((each, at) => optionOf(each, first + at, false));
}

/** A line may have several options, unless one of them turns out to have a line of its own. */
function withAllOptions(line: Line, next: Line | undefined): Line {
  const first = line.options[0]?.place;
  if (first === undefined) return line;
  const areSeveral = (options: readonly Option[]): boolean =>
    options.length > 1 && !options.slice(1).some(({ place }) => place === next?.options[0]?.place);
  const options = [optionsInColumns(line), optionsInRow(line, first)].find(areSeveral);
  return options ? { ...line, options } : line;
}

function fieldIn(text: string): Field | undefined {
  const [, name = '', value = ''] = FIELD.exec(text) ?? [];
  const role = roleNamed(name);
  const isKnown = role === 'category' || role === 'difficulty' || role === 'points';
  return isKnown ? { role, value } : undefined;
}

function lineOf(raw: string, row: number, afterGap: boolean): Line | undefined {
  const marked = printable(raw).trimEnd().replace(HEADING, '');
  const written = marked.replace(BOLD, '$1');
  const text = written.trim().replace(/\s+/g, ' ').replace(ITALIC_FIELD, '$1');
  if (FURNITURE.test(text)) return undefined;
  const options = optionsIn(text, written !== marked && marked.endsWith('**'));
  const [answer, note] = [
    (ANSWER.exec(text) ?? CARET_ANSWER.exec(text))?.[1],
    NOTE.exec(text)?.[1],
  ];
  return { row, written, text, afterGap, options, answer, note, field: fieldIn(text) };
}

/** A line may end in its answer, after its options or its question mark. */
function withAnswerApart(raw: string): string[] {
  const found = raw.includes(': ') && CLOSING_ANSWER.exec(raw);
  if (!found) return [raw];
  const lead = raw.slice(0, found.index);
  const answer = found[1] ?? found[2] ?? '';
  return lead.endsWith('?') || splitLettered(lead) ? [lead, answer] : [raw];
}

function showsOptions({ options: [option], text }: Line): boolean {
  return option?.isMarked === true || /(?:^|[\s(*])(?:b[.):\s-]|a:)/i.test(text);
}

/** `A Lima` is an option only above `B Quito`, and so on down. */
function withBareLetters(lines: readonly Line[]): Line[] {
  const has = (line: Line | undefined, place: number): boolean =>
    line?.options.length === 0 && line.text.startsWith(`${letterOf(place)} `);
  let next = 0;
  return lines.map((line, index) => {
    const opens = index > 0 && has(line, 0) && has(lines[index + 1], 1);
    next = opens ? 1 : next > 0 && has(line, next) ? next + 1 : 0;
    return next > 0 ? { ...line, options: [optionOf(line.text.slice(2), next - 1, false)] } : line;
  });
}

/**
 * The lines that are not blank, without Markdown's headings, rules and bold type. It stops where a
 * question goes on without end, and gives that row.
 */
export function linesOf(text: string): { lines: Line[]; endlessRow: number | undefined } {
  const lines: Line[] = [];
  let afterGap = true;
  let sinceAnswers = 0;
  for (const [index, raw] of text.split('\n').entries()) {
    for (const part of withAnswerApart(raw)) {
      const line: Line | undefined = part === '' ? undefined : lineOf(part, index + 1, afterGap);
      afterGap = !line;
      if (!line) continue;
      lines.push(line);
      if (line.answer !== undefined || showsOptions(line)) sinceAnswers = 0;
      else if (++sinceAnswers > MOST_LINES_EACH)
        return { lines: [], endlessRow: lines.at(-sinceAnswers)?.row };
    }
  }
  return {
    lines: withBareLetters(lines.map((line, index) => withAllOptions(line, lines[index + 1]))),
    endlessRow: undefined,
  };
}

/** Roughly how many questions with lettered options, or with an answer below them, a text has. */
export function countLetteredQuestions(text: string): number {
  const lines = linesOf(text).lines.filter((line) => !line.text.startsWith('... '));
  const answers = count(lines.slice(1), (line) => line.answer ?? line.text.startsWith('A:'));
  const lists = lines.filter(({ options: [first, second] }, index) =>
    second ? first?.place === 0 : first?.place === 1 && lines[index - 1]?.options[0]?.place === 0,
  ).length;
  const ticked = lines.filter(
    ({ text }, index) =>
      (asks(text) || readQuestionNumber(text)) && CHECKBOX.test(lines[index + 1]?.text ?? ''),
  ).length;
  const showsQuestion = ({ text, options: [option] }: Line): unknown =>
    asks(text) || (option && (option.isMarked || withoutMark(option.text)));
  // A list of words may be lettered too, but under no question.
  const isWordList = answers === 0 && lists === 1 && !lines.some(showsQuestion);
  return isWordList ? 0 : Math.max(lists, answers, ticked);
}
