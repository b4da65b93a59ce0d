import { LANGUAGES, type PackQuestion } from '@worldcraft/core';
import { type Draft, type DraftKey, faultyKey, questionOf } from '../drafts.ts';
import { gatherQuestions, gatherWords } from '../gathering.ts';
import { PictureCollector } from '../pictures.ts';
import { readDifficulty, readYesOrNo } from '../text.ts';
import { MAX_ITEMS, type PackChoices, type PackNotice, type Reading, refused } from '../types.ts';
import { readPoints, readSeconds, valueReader } from '../values.ts';
import { hasTooMany } from './bulk.ts';
import { type Fields, fieldsOf, listOf, textOf } from './fields.ts';
import { readOpenTrivia } from './open-trivia.ts';
import { readRecords } from './records.ts';

const LONGEST_CODE = 10;

/** No pack within the limit on size has so many lists and records for each item that it may have. */
const MOST_LISTS_EACH = 4;

function ownKey({
  type = 'choice',
  answers: written,
  correct,
  exact,
  tolerance = 0,
}: Fields): DraftKey {
  const answers = listOf(written).map(textOf);
  const numberIn = (value: unknown): number => (typeof value === 'number' ? value : -1);
  switch (type) {
    case 'choice':
      return typeof correct === 'number'
        ? { key: { type, answers, correct } }
        : faultyKey(answers, 'no-right-answer');
    case 'several':
      return {
        key: {
          type,
          answers,
          correct: listOf(correct)
            .map(numberIn)
            .sort((a, b) => a - b),
        },
      };
    case 'typed':
      return { key: { type, answers, exact: exact === true } };
    case 'number':
      return { key: { type, answers, tolerance: numberIn(tolerance) } };
    case 'order':
    case 'poll':
      return { key: { type, answers } };
    default:
      return faultyKey(answers, 'unsupported-type');
  }
}

function ownQuestion(fields: Fields, row: number): Draft<PackQuestion> {
  const { key, fault } = ownKey(fields);
  const notices: PackNotice[] = [];
  const read = valueReader(row, notices);
  const item = questionOf(textOf(fields.question), key, {
    category: textOf(fields.category),
    difficulty: read(textOf(fields.difficulty), readDifficulty),
    explanation: textOf(fields.explanation),
    seconds: read(textOf(fields.seconds), readSeconds),
    points: read(textOf(fields.points), readPoints),
    keepOrder: read(textOf(fields.keepOrder), readYesOrNo),
    spoken: read(textOf(fields.spoken), (text) => LANGUAGES.find((language) => language === text)),
  });
  return { row, item, fault, notices };
}

function readOwnQuestions(items: readonly Fields[], dataUrls: Fields): Reading {
  const pictures = new PictureCollector();
  const drafts = items.map((fields, index) => {
    const draft = ownQuestion(fields, index + 1);
    const { id, description } = fieldsOf(fields.picture);
    return fields.picture
      ? pictures.attach(draft, textOf(dataUrls[textOf(id)]), textOf(description))
      : draft;
  });
  return pictures.addTo(gatherQuestions(drafts));
}

function readOwnWords(items: readonly Fields[]): Reading {
  const drafts = items.map(({ word, category, clue }, index) => ({
    row: index + 1,
    item: { word: textOf(word), category: textOf(category), clue: textOf(clue) },
  }));
  return gatherWords(drafts);
}

/** JSON, or JSON Lines as a list. */
function parse(text: string): unknown {
  const isLines = /^\s*\{.*\} *\n\s*\{/.test(text);
  try {
    return JSON.parse(isLines ? `[${text.replace(/\} *\n\s*\{/g, '},{')}]` : text);
  } catch {
    return undefined;
  }
}

/** Our own JSON, a reply of Open Trivia DB or just its results, or another list of records. */
export function readJson(text: string, choices: PackChoices): Reading {
  if (hasTooMany(text, /[[{]/, MOST_LISTS_EACH))
    return refused({ code: 'pack-too-many', params: {} });
  const value = parse(text);
  if (value === undefined) return refused({ code: 'pack-bad-json', params: {} });
  const top = fieldsOf(value);
  const { response_code: code = 0, kind } = top;
  if (textOf(code) !== '0') {
    const responseCode = textOf(code).replace(/\W/g, '').slice(0, LONGEST_CODE);
    return refused({ code: 'pack-error-reply', params: { responseCode } });
  }
  const list = listOf(Array.isArray(value) ? value : (top.results ?? top.items));
  if (list.length > MAX_ITEMS) return refused({ code: 'pack-too-many', params: {} });
  const records = list.map(fieldsOf);
  if (kind === 'questions') return readOwnQuestions(records, fieldsOf(top.pictures));
  if (kind === 'words') return readOwnWords(records);
  const isOpenTrivia = records.some(
    (record) => 'correct_answer' in record && Array.isArray(record.incorrect_answers),
  );
  return isOpenTrivia ? readOpenTrivia(records) : readRecords(value, choices);
}
