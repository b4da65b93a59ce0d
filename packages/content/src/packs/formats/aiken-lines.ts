// What each line is, in questions written as Aiken, in a word processor or in a chat.
import { readOptionLabel, splitLettered, withoutMark } from '../labels.ts';
import { printable } from '../text.ts';

const ANSWER =
  /^[^\p{L}\d]{0,4}(?:(?:the |la )?(?:(?:correct|right) (?:answers?|option)|answers?|ans|(?:respuestas?|opci[oó]n)(?: correctas?)?|correct[ao]?s?|soluci[oó]n|solution|clave|key|rpta\.?|resp\.?|r)(?: is| es)? ?[:=] *|(?:the correct answer is|la respuesta correcta es|ANSWER) +)(.*)$/iu;
const NOTE =
  /^[^\p{L}\d]{0,4}(?:feedback|explanation|rationale|reason|note|comment|explicaci[oó]n|justificaci[oó]n|retroalimentaci[oó]n|comentario|nota) ?: *(.*)$/iu;
const BULLET = /^(?:[-•◦○▪☐]|\[ \]) +/;

export interface Option {
  /** The place that its letter names. One after a bullet has none. */
  readonly place?: number;
  readonly text: string;
  /** By a star, a tick or bold type. */
  readonly isMarked: boolean;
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
}

function optionOf(written: string, place: number | undefined, isMarked: boolean): Option {
  const text = withoutMark(written);
  return {
    ...(place !== undefined && { place }),
    text: text ?? written,
    isMarked: isMarked || text !== undefined,
  };
}

function optionsIn(line: string, isBold: boolean): Option[] {
  const unbulleted = line.replace(BULLET, '');
  const unmarked = unbulleted.replace(/^(?:[*+✓✔✅☑]\ufe0f?|\[x\]) */iu, '');
  const isMarked = isBold || unmarked !== unbulleted;
  const label = readOptionLabel(unmarked);
  if (!label) return unbulleted === line ? [] : [optionOf(unmarked, undefined, isMarked)];
  const inline = label.place === 0 ? splitLettered(unmarked)?.options : undefined;
  return (
    inline?.map((text, place) => optionOf(text, place, false)) ?? [
      optionOf(label.text, label.place, isMarked),
    ]
  );
}

/** The lines that are not blank, without Markdown's headings, rules and bold type. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let afterGap = true;
  for (const [index, raw] of text.split('\n').entries()) {
    const marked = printable(raw)
      .trimEnd()
      .replace(/^#{2,6} +/, '');
    const written = marked.replace(/(?<![\w*)])\*\*(?=\S)([^*]+)\*\*(?![\d*])/g, '$1');
    const line = written.trim().replace(/\s+/g, ' ');
    const isBlank = /^(?:[-_*=]{3,})?$/.test(line);
    if (!isBlank) {
      const isBold = written !== marked && marked.endsWith('**');
      lines.push({
        row: index + 1,
        written,
        text: line,
        afterGap,
        options: optionsIn(line, isBold),
        answer: ANSWER.exec(line)?.[1],
        note: NOTE.exec(line)?.[1],
      });
    }
    afterGap = isBlank;
  }
  return lines;
}

const KEY_HEADING =
  /^[^\p{L}\d]{0,4}(?:answers|answer key|key|solutions|respuestas(?: correctas)?|soluciones|solucionario|claves?(?: de respuestas)?|hoja de respuestas)(?::? *$|:? (?=1\b))/iu;

/** Takes a closing list such as "Answers: 1-B, 2-A" off the lines, and gives each number's answer. */
export function takeAnswerList(lines: Line[]): Map<number, string> {
  const start = lines.findLastIndex(({ text }) => KEY_HEADING.test(text));
  const answers = new Map<number, string>();
  for (const { text } of start < 0 ? [] : lines.slice(start)) {
    const pairs = [...text.matchAll(/\b(\d{1,4}) ?[.):=–-]{0,2} ?([a-h])(?![\p{L}\d])/giu)];
    const [, number, whole = ''] = /^(\d{1,4}) ?[.):=–-]{1,2} ?(.+)/.exec(text) ?? [];
    if (number && pairs.length < 2) answers.set(Number(number), whole);
    else for (const [, each, letter = ''] of pairs) answers.set(Number(each), letter);
  }
  if (answers.size > 0) lines.splice(start);
  return answers;
}
