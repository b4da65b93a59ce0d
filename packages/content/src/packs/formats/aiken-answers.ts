// The ways in which lettered questions say which option is right.
import { fold, type Language } from '@worldcraft/core';
import { placesWhere } from '../counting.ts';
import { type DraftKey, faultyKey, loneAnswerKey, optionsKey } from '../drafts.ts';
import { placeOf, withoutMark } from '../labels.ts';
import { placesListed } from '../table/key-readings.ts';
import type { Line, Option } from './aiken-lines.ts';

/** A letter, and whatever follows it. */
const LETTERED = /^(?:(?:la|option|opci[oó]n) )?\(?([a-z])(?:$|[.):,-]+ *| +(?:[-–] )?)(.*)$/i;
const ANOTHER_LETTER = /(?:[,;/&]|\b(?:y|and) ) ?[a-f](?:[.)]|$)/;

const LIST_HEADING =
  /^[^\p{L}\d]{0,4}(?:answers|answer key|key|solutions|respuestas(?: correctas)?|soluciones|solucionario|claves?(?: de respuestas)?|hoja de respuestas)(?::? *$|:? (?=1\b))/iu;
const NUMBER_AND_LETTER = /\b(\d{1,4}) ?[.):=–-]{0,2} ?([a-h])(?![\p{L}\d])/giu;
const NUMBER_AND_TEXT = /^(\d{1,4}) ?[.):=–-]{1,2} ?(.+)/;

/** A key, and the words after its letter, which are an explanation. */
export type AnsweredKey = DraftKey & { readonly note?: string };

function plain(text: string): string {
  return fold(text).replace(/\.$/, '');
}

function keyWithRemark(
  answer: string,
  place: number,
  remark: string,
  options: string[],
): AnsweredKey {
  const key = optionsKey(options, [place]);
  const named = options.map(plain).indexOf(plain(remark));
  if (plain(remark) === plain(options[place] ?? '')) return { key };
  // "A cod" may be the start of a sentence, and no letter at all.
  if (named >= 0 || /^a \p{L}/iu.test(answer)) return faultyKey(options, 'unknown-right-answer');
  return ANOTHER_LETTER.test(fold(remark))
    ? faultyKey(options, 'several-right-answers')
    : { key, note: remark };
}

/** Options may differ only in their case or accents, so the very same text comes first. */
function placeWithText(options: string[], answer: string): number {
  const alike = placesWhere(options, (option) => plain(option) === plain(answer));
  return alike.length === 1 ? (alike[0] ?? -1) : options.indexOf(answer);
}

/** Reads `B`, `A, C`, `B) Lima`, `B (it has wings)` or `Lima`. */
function readAnswer(answer: string, options: string[]): AnsweredKey {
  const byText = placeWithText(options, answer);
  const byNumber = /^[1-9]$/.test(answer) ? Number(answer) - 1 : -1;
  if (byNumber in options && byText >= 0 && byText !== byNumber)
    return { key: optionsKey(options, [byText]), notice: 'key-as-text' };
  // Among numbers, one that is no option is a slip.
  if (byNumber in options && !options.some((option) => /^\d/.test(option)))
    return { key: optionsKey(options, [byNumber]) };
  const [, letter, rest = ''] = LETTERED.exec(answer) ?? [];
  const place = letter === undefined ? -1 : placeOf(letter);
  const isLoneLetter = rest === '' && place in options;
  if (byText >= 0 && !isLoneLetter) return { key: optionsKey(options, [byText]) };
  const listed = placesListed(answer);
  if (listed) return { key: optionsKey(options, listed) };
  if (letter === undefined) return faultyKey(options, 'unknown-right-answer');
  if (rest !== '')
    return keyWithRemark(answer, place, rest.replace(/^\((.*)\)\.?$/, '$1'), options);
  const isDoubtful = byText >= 0 && byText !== place;
  return { key: optionsKey(options, [place]), notice: isDoubtful ? 'key-as-position' : undefined };
}

function markedKey(options: readonly Option[]): AnsweredKey {
  const texts = options.map(({ text }) => text);
  const isSome = (places: number[]): boolean => places.length > 0 && places.length < texts.length;
  const marked = placesWhere(options, ({ isMarked }) => isMarked);
  if (isSome(marked)) return { key: optionsKey(texts, marked) };
  const starred = placesWhere(texts, withoutMark);
  if (!isSome(starred)) return faultyKey(texts, 'no-right-answer');
  const unstarred = texts.map((text) => withoutMark(text) ?? text);
  return { key: optionsKey(unstarred, starred), notice: 'key-from-mark' };
}

export function keyOf(
  question: string,
  options: readonly Option[],
  answer: string | undefined,
  language: Language,
): AnsweredKey {
  const texts = options.map(({ text }) => text);
  if (options.some(({ place }, at) => (place ?? at) !== at))
    return faultyKey(texts, 'too-few-options');
  if (!answer) return markedKey(options);
  if (options.length > 1) return readAnswer(answer, texts);
  return options.length > 0 || /^[a-e](?:[.)]?$|\) )/i.test(answer)
    ? faultyKey(texts, 'too-few-options')
    : { key: loneAnswerKey(question, answer, language) };
}

/** Takes a closing list such as "Answers: 1-B, 2-A" off the lines, and gives each number's answer. */
export function takeAnswerList(lines: Line[]): Map<number, string> {
  const start = lines.findLastIndex(({ text }) => LIST_HEADING.test(text));
  const answers = new Map<number, string>();
  for (const { text } of start < 0 ? [] : lines.slice(start)) {
    const pairs = [...text.matchAll(NUMBER_AND_LETTER)];
    const [, number, whole = ''] = NUMBER_AND_TEXT.exec(text) ?? [];
    if (number && pairs.length < 2) answers.set(Number(number), whole);
    else for (const [, each, letter = ''] of pairs) answers.set(Number(each), letter);
  }
  if (answers.size > 0) lines.splice(start);
  return answers;
}
