import type { Language, PackQuestion } from '@worldcraft/core';
import { decodeHTMLStrict, decodeXML } from 'entities';
import { XMLParser } from 'fast-xml-parser';
import {
  type Draft,
  type DraftKey,
  faultyKey,
  questionOf,
  readTolerance,
  readTruth,
  truthKey,
  withNotice,
} from '../drafts.ts';
import { gatherQuestions } from '../gathering.ts';
import { PictureCollector } from '../pictures.ts';
import { cleanLines, languageOf, readYesOrNo } from '../text.ts';
import { type Reading, refused } from '../types.ts';
import { hasTooMany } from './bulk.ts';
import { type Fields, fieldsOf, listOf, textOf, unescapeUrl } from './fields.ts';
import { hasMedia, htmlToText } from './html.ts';
import {
  acceptedKey,
  categoryIn,
  FULL_MARKS,
  type Weighted,
  weightedDraft,
  weightedKey,
} from './moodle-answers.ts';

/** No export within the limit on size has so many tags for each item that the limit on items allows. */
const MOST_TAGS_EACH = 8;

/** Moodle's own tags are short. Only the HTML in a text, or a comment, has long ones. */
const TEXT_OR_HUGE_TAG =
  /<text\b.*?(?:<\/text>|$)|<!--.*?(?:-->|$)|<(?:([^<>]{1000})|((?:[^<>"]*"[^"]*"){50}))/gs;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  processEntities: false,
  // A text may hold HTML that is not in CDATA, and would be taken apart.
  stopNodes: ['*.text', '*.file'],
  isArray: (name, _path, _isLeaf, isAttribute) =>
    !isAttribute && ['question', 'answer', 'file'].includes(name),
});

function contentOf(node: unknown): string {
  return textOf(fieldsOf(node)['#text'] ?? node);
}

/** What an element's `<text>` holds, with its entities and CDATA undone. */
function sourceOf(element: unknown): string {
  return contentOf(fieldsOf(element).text)
    .split('<![CDATA[')
    .map((piece, index) => {
      const end = index === 0 ? -1 : piece.indexOf(']]>');
      return end < 0
        ? decodeHTMLStrict(piece)
        : piece.slice(0, end) + decodeHTMLStrict(piece.slice(end + ']]>'.length));
    })
    .join('');
}

/** A text that names no format has that of its question. */
function shown(element: unknown, usualFormat: string): string {
  const format = textOf(fieldsOf(element)['@format']) || usualFormat;
  const source = sourceOf(element);
  const isAuto = format === 'moodle_auto_format';
  if (format === 'html' || (isAuto && /<\/\w+>|<br|<img /.test(source)))
    return cleanLines(htmlToText(source));
  return cleanLines(isAuto ? decodeHTMLStrict(source) : source);
}

function answersOf(question: Fields, format: string): Weighted[] {
  const written = listOf(question.answer);
  const credits = written.map(
    (answer) => Number(textOf(fieldsOf(answer)['@fraction']).replace(',', '.')) || 0,
  );
  // Some programs write full marks as 1.
  const scale = credits.every((credit) => credit <= 1) ? FULL_MARKS : 1;
  return written.map((answer, place) => {
    const isTyped = question['@type'] === 'shortanswer';
    const text = isTyped ? cleanLines(sourceOf(answer)) : shown(answer, format);
    return {
      text,
      credit: (credits[place] ?? 0) * scale,
      feedback: shown(fieldsOf(answer).feedback, format),
      isMedia: text === '' && hasMedia(sourceOf(answer)),
    };
  });
}

function keyOf(question: Fields, answers: readonly Weighted[], language: Language): DraftKey {
  const texts = answers.map(({ text }) => text);
  const right = answers.findIndex(({ credit }) => credit >= FULL_MARKS);
  switch (question['@type']) {
    case 'multichoice':
      return weightedKey(answers, readYesOrNo(textOf(question.single)) ?? right >= 0);
    case 'multichoiceset':
    case 'oumultiresponse':
      return weightedKey(answers, false);
    case 'truefalse':
      return right < 0
        ? faultyKey(texts, 'no-right-answer')
        : { key: truthKey(readTruth(texts[right] ?? '') ?? right === 0, language) };
    case 'shortanswer':
      return acceptedKey(answers, textOf(question.usecase) === '1');
    case 'numerical': {
      const tolerance = readTolerance(textOf(fieldsOf(listOf(question.answer)[right]).tolerance));
      const hasOthers = answers.filter(({ credit }) => credit > 0).length > 1;
      return {
        key: { type: 'number', answers: [texts[right] ?? ''], tolerance },
        notice: hasOthers ? 'partial-credit' : undefined,
      };
    }
    case 'ordering':
      return { key: { type: 'order', answers: texts } };
    default:
      return faultyKey(texts, 'unsupported-type');
  }
}

function attribute(tag: string, name: string): string {
  return decodeHTMLStrict(new RegExp(`\\s${name}=(["'])(.*?)\\1`, 's').exec(tag)?.[2] ?? '');
}

/** Takes the first picture of the question's text. Any other, or one that is only a link, is a notice. */
function withPicture(
  draft: Draft<PackQuestion>,
  question: Fields,
  pictures: PictureCollector,
): Draft<PackQuestion> {
  const source = sourceOf(question.questiontext);
  const tag = /<img\b[^<>]*>/i.exec(source)?.[0] ?? '';
  const address = attribute(tag, 'src');
  const files = listOf(fieldsOf(question.questiontext).file);
  const name = address.split('?')[0]?.split('/').at(-1) ?? '';
  const file = files.find((each) =>
    [name, unescapeUrl(name)].includes(decodeXML(textOf(fieldsOf(each)['@name']))),
  );
  const dataUrl = file ? `data:;base64,${contentOf(file)}` : address;
  const isHere = dataUrl.startsWith('data:');
  const rest = [
    isHere ? source.replace(tag, '') : source,
    ...listOf(question.answer).map(sourceOf),
    sourceOf(question.generalfeedback),
  ];
  const hasOthers = rest.some(hasMedia) || textOf(question.image) !== '';
  const noted = hasOthers ? withNotice(draft, 'picture-left-out') : draft;
  return isHere ? pictures.attach(noted, dataUrl, attribute(tag, 'alt')) : noted;
}

function readQuestion(
  question: Fields,
  row: number,
  category: string | null,
  language: Language,
): Draft<PackQuestion> {
  const format = textOf(fieldsOf(question.questiontext)['@format']) || 'moodle_auto_format';
  const text = shown(question.questiontext, format) || shown(question.name, 'plain_text');
  const answers = answersOf(question, format);
  const isInSpanish = answers.some((answer) => /^verdadero$/i.test(answer.text));
  const { key, ...verdict } = keyOf(
    question,
    answers,
    isInSpanish ? 'es' : (languageOf(text) ?? language),
  );
  const keepsOrder =
    question['@type'] === 'multichoice' && readYesOrNo(textOf(question.shuffleanswers)) === false;
  const item = questionOf(text, key, {
    category,
    explanation: shown(question.generalfeedback, format) || null,
    ...(keepsOrder && { keepOrder: true }),
  });
  return weightedDraft(row, item, answers, verdict);
}

function hasHugeTag(text: string): boolean {
  for (const [, long, crowded] of text.matchAll(TEXT_OR_HUGE_TAG)) if (long ?? crowded) return true;
  return false;
}

function parse(text: string): readonly Fields[] | undefined {
  try {
    // A file that was cut short would be read as far as it goes, with nothing said.
    return /<\/quiz\s*>|<quiz\s*\/>/.test(text)
      ? listOf(fieldsOf(fieldsOf(parser.parse(text)).quiz).question).map(fieldsOf)
      : undefined;
  } catch {
    return undefined;
  }
}

/** Moodle XML. A question's row is its place among the questions. */
export function readMoodleXml(text: string, language: Language): Reading {
  if (hasTooMany(text, '<question ') || hasTooMany(text, '<', MOST_TAGS_EACH))
    return refused({ code: 'pack-too-many', params: {} });
  const questions = hasHugeTag(text) ? undefined : parse(text);
  if (!questions) return refused({ code: 'pack-bad-xml', params: {} });
  const pictures = new PictureCollector();
  const drafts: Draft<PackQuestion>[] = [];
  let category: string | null = null;
  for (const question of questions) {
    if (question['@type'] === 'category') {
      category = categoryIn(sourceOf(question.category));
    } else {
      const draft = readQuestion(question, drafts.length + 1, category, language);
      drafts.push(withPicture(draft, question, pictures));
    }
  }
  if (drafts.length === 0)
    return refused({ code: 'pack-no-items-yet', params: { kind: 'questions' } });
  return pictures.addTo(gatherQuestions(drafts));
}
