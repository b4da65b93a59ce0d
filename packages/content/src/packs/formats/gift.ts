import type { Language, PackQuestion } from '@worldcraft/core';
import { numberReadings } from '@worldcraft/core/questions';
import {
  acceptedKey,
  type Draft,
  type DraftKey,
  faultyKey,
  notice,
  questionOf,
  truthKey,
  type Weighted,
  weightedDraft,
  weightedKey,
} from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { withoutOwnLetters } from '../labels.ts';
import { cleanLines, languageOf } from '../text.ts';
import { MAX_ITEMS, type PackNotice, type Reading, refused } from '../types.ts';
import { hasMedia, htmlToText } from './html.ts';
import { categoryIn } from './moodle-category.ts';

/** While a question is taken apart, each escaped sign hides as one of Unicode's non-characters. */
const SIGNS = '\\~=#{}:n';
const HIDDEN = 0xfdd0;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;

function hideEscapes(text: string): string {
  return text.replace(/\\([\\~=#{}:n])/g, (_, sign: string) =>
    String.fromCharCode(HIDDEN + SIGNS.indexOf(sign)),
  );
}

/** A text as people see it. One that names no format has that of its question. */
function shown(text: string, questionFormat?: string): string {
  const [marker = '', format = questionFormat] = FORMAT.exec(text) ?? [];
  const plain = text
    .slice(marker.length)
    .replace(/[\ufdd0-\ufdd7]/g, (hidden) =>
      SIGNS.charAt(hidden.charCodeAt(0) - HIDDEN).replace('n', '\n'),
    );
  return cleanLines(format === 'html' ? htmlToText(plain) : plain);
}

function cutAt(text: string, sign: string): [string, string] {
  const at = text.indexOf(sign);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + sign.length)];
}

function answersIn(body: string, format: string | undefined): Weighted[] {
  // Where each option has a line, an unescaped `=` further along it is part of a sum.
  const hasLineEach = body.includes('~') && /\n[ \t]*[=~]/.test(body) && /^[ \t]*~?=/m.test(body);
  return body
    .split(hasLineEach ? /(?=~)|\n(?=[ \t]*=)/ : /(?=~)|(?<!~)(?==)/)
    .map((piece) => piece.trim())
    .filter((piece) => !/^[=~]?$/.test(piece))
    .map((piece) => {
      const [signs = '', equals, weight] = /^~?(=)?\s*(?:%(-?[\d.]+)%)?/.exec(piece) ?? [];
      const [text, feedback] = cutAt(piece.slice(signs.length), '#');
      const credit = Number(weight ?? (equals || !piece.startsWith('~') ? 100 : 0));
      return { text: shown(text, format), feedback: shown(feedback, format), credit };
    });
}

/** `56`, `3.14:0.01` or `1..5`. */
function numberKey(answers: readonly Weighted[]): DraftKey {
  const [right, ...others] = answers
    .filter(({ credit }) => credit > 0)
    .sort((a, b) => b.credit - a.credit);
  const [value, margin] = cutAt(right?.text ?? '', ':');
  const [low = NaN, high] = value.split('..').map((end) => numberReadings(end)[0] ?? NaN);
  const rounded = (number: number): number => Number(number.toPrecision(12));
  return {
    key:
      high === undefined
        ? { type: 'number', answers: [value], tolerance: numberReadings(margin || '0')[0] ?? -1 }
        : {
            type: 'number',
            answers: [String(rounded((low + high) / 2))],
            tolerance: rounded(Math.abs(high - low) / 2) || 0,
          },
    notice: others.length > 0 ? 'partial-credit' : undefined,
  };
}

function readAnswers(
  body: string,
  format: string | undefined,
  language: Language,
): DraftKey & { answers: Weighted[] } {
  const [verdict, feedback] = cutAt(body, '#');
  if (/^(?:T|F|TRUE|FALSE)$/i.test(verdict.trim())) {
    // The first feedback is for those who get it wrong, and the second for the others.
    const answers = cutAt(feedback, '#').map((text, place) => ({
      text: '',
      credit: place * 100,
      feedback: shown(text, format),
    }));
    return { key: truthKey(/^t/i.test(verdict), language), answers };
  }
  const answers = answersIn(body.replace(/^#/, ''), format);
  const texts = answers.map(({ text }) => text);
  if (body.startsWith('#')) return { ...numberKey(answers), answers };
  if (!body.includes('~')) {
    const isSupported = answers.length > 0 && !body.includes('->');
    return {
      ...(isSupported ? acceptedKey(answers, false) : faultyKey(texts, 'unsupported-type')),
      answers,
    };
  }
  // An option without its sign may be right or wrong.
  if (!/^[=~]/.test(body)) return { ...faultyKey(texts, 'no-right-answer'), answers };
  const bare = withoutOwnLetters(texts);
  const options = answers.map((answer, place) => ({
    ...answer,
    text: bare?.[place] ?? answer.text,
  }));
  const read = weightedKey(options, /=(?!\s*%)|%100%/.test(body));
  return { ...read, notice: read.notice ?? (bare && 'letters-dropped'), answers };
}

interface Block {
  readonly row: number;
  readonly category: string | null;
  readonly lines: string[];
  open: boolean;
  answered: boolean;
}

function readQuestion(
  { row, lines, category }: Block,
  usersLanguage: Language,
): Draft<PackQuestion> {
  const hidden = hideEscapes(lines.join('\n')).trim();
  const [heading = '', title = ''] = /^::(.*?)::/s.exec(hidden) ?? [];
  const text = hidden.slice(heading.length).replace(/\}[ \t]*\/\/.*/, '}');
  const format = FORMAT.exec(text)?.[1];
  const [before = '', inside = '', after = '', ...more] = text.split(/[{}]/);
  // Text after the answers makes it a sentence with a missing word.
  const question =
    shown(shown(after, format) === '' ? before : `${before}_____${after}`) || shown(title);
  const [body, general] = cutAt(inside.trim(), '####');
  const { key, answers, ...verdict } = readAnswers(
    body,
    format,
    languageOf(question) ?? usersLanguage,
  );
  const item = questionOf(question, key, { category, explanation: shown(general, format) || null });
  if (more.length > 0 || !text.includes('}')) return { row, item, fault: 'unsupported-type' };
  const draft = weightedDraft(row, item, answers, verdict);
  return hasMedia(text) && format === 'html'
    ? { ...draft, notices: [...(draft.notices ?? []), notice(row, 'picture-left-out')] }
    : draft;
}

/** Removes the lines after the last closing brace, and gives them. */
function takeTail(lines: string[]): string[] {
  return lines.splice(lines.findLastIndex((line) => line.includes('}')) + 1);
}

/** A blank line ends a question, except inside its braces or just before them. */
function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let category: string | null = null;
  let block: Block | undefined;
  let afterGap = false;
  for (const [index, written] of text.split('\n').entries()) {
    const line = hideEscapes(written.trim());
    const path = /^\$CATEGORY:(.*)/i.exec(line)?.[1];
    if (line.startsWith('//')) continue;
    const goesOn = block?.open ? /^[=~#}]/.test(line) : !block?.answered && line.startsWith('{');
    // Two questions with no blank line between them are still two.
    const begins =
      !block?.open && (line.startsWith('::') || (block?.answered === true && line.includes('{')));
    // What stands between the last one's answers and these is this one's text.
    const lead = begins && !afterGap && line.startsWith('{') ? takeTail(block?.lines ?? []) : [];
    if (path !== undefined || (line !== '' && ((afterGap && !goesOn) || begins))) block = undefined;
    afterGap = line === '';
    if (path !== undefined) category = categoryIn(shown(path));
    if (path !== undefined || line === '') continue;

    if (!block) {
      block = { row: index + 1 - lead.length, category, lines: lead, open: false, answered: false };
      blocks.push(block);
    }
    block.lines.push(written);
    if (/[{}]/.test(line)) {
      block.answered = true;
      block.open = line.lastIndexOf('{') > line.lastIndexOf('}');
    }
  }
  return blocks;
}

/** Moodle's GIFT. */
export function readGift(text: string, language: Language): Reading {
  const blocks = blocksIn(text);
  if (blocks.length > MAX_ITEMS) return refused({ code: 'pack-too-many', params: {} });
  const isTitle = ({ answered, lines }: Block): boolean =>
    !answered && !/[?¿]|::/.test(lines.join(''));
  const titles: PackNotice[] = blocks
    .filter(isTitle)
    .map(({ row, lines }) => notice(row, 'text-left-out', lines.join(' ')));
  return gatherQuestions(
    blocks.filter((block) => !isTitle(block)).map((block) => readQuestion(block, language)),
    titles,
  );
}
