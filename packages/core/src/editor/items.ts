// One row to and from one item of a pack.
import type { PackWord } from '../kit/content.ts';
import { LANGUAGES } from '../kit/messages.ts';
import type { PackKey, PackQuestion } from '../kit/question.ts';
import { inert, inertLines, LONGEST_TEXT } from '../kit/stored-text.ts';
import { numberReadings } from '../questions/numbers.ts';
import { rightAnswers } from './edits.ts';
import { answerCounts, isFilled, padded, type QuestionRow, type Row } from './rows.ts';
import { truthMessages } from './truth-messages.ts';

export type Item = PackQuestion | PackWord;

/** Whether the store can hold a text whole. It has room beyond the limit, for one still to be shortened. */
export function fitsInStore(text: string): boolean {
  return inertLines(text).length <= LONGEST_TEXT;
}

// An editor refuses what does not fit. Cutting it here too keeps a slip from making a pack unreadable.
function line(text: string): string {
  return inert(text).normalize().trim().slice(0, LONGEST_TEXT);
}

/** The first line of code or verse keeps its indent. */
function lines(text: string): string {
  const tidy = inertLines(text)
    .normalize()
    .trimEnd()
    .replace(/^\s*\n/, '');
  return (tidy.includes('\n') ? tidy : tidy.trimStart()).slice(0, LONGEST_TEXT);
}

/** A typed tolerance, if it is one. None stands for 0. */
export function readTolerance(text: string): number | undefined {
  const [value] = text.trim() === '' ? [0] : numberReadings(text);
  return value !== undefined && value >= 0 ? Math.abs(value) : undefined;
}

function keyOf(row: QuestionRow): PackKey {
  const right = new Set(rightAnswers(row));
  const filled = row.answers
    .map(({ text }, index) => ({ text: line(text), isRight: right.has(index) }))
    .filter(isFilled);
  const answers = filled.map(({ text }) => text);
  const correct = rightAnswers({ kind: row.kind, answers: filled });
  switch (row.kind) {
    case 'choice':
    case 'truth':
      return { type: 'choice', answers, correct: correct[0] ?? -1 };
    case 'several':
      return { type: 'several', answers, correct };
    case 'typed':
      return { type: 'typed', answers, exact: row.exact };
    case 'number':
      return { type: 'number', answers, tolerance: readTolerance(row.tolerance) ?? 0 };
    case 'order':
    case 'poll':
      return { type: row.kind, answers };
  }
}

/** A question as it would be stored and played: tidied, and without its empty answers. */
export function questionOf(row: QuestionRow): PackQuestion {
  const { picture, seconds, points, keepOrder, spoken, difficulty } = row;
  return {
    ...keyOf(row),
    question: lines(row.question),
    ...(picture && { picture: { id: picture.id, description: line(picture.description) } }),
    ...(seconds !== undefined && { seconds }),
    ...(points !== undefined && { points }),
    ...(keepOrder !== undefined && { keepOrder }),
    ...(spoken && { spoken }),
    category: line(row.category) || null,
    difficulty,
    explanation: lines(row.explanation) || null,
  };
}

export function itemOf(row: Row): Item {
  if (row.kind !== 'word') return questionOf(row);
  const clue = line(row.clue);
  return { word: line(row.word), category: line(row.category) || null, ...(clue && { clue }) };
}

function isTruth({ type = 'choice', answers }: PackQuestion): boolean {
  const texts = answers.join('\n');
  return type === 'choice' && LANGUAGES.some((each) => truthMessages[each].join('\n') === texts);
}

export function rowOf(item: Item): Row {
  const category = item.category ?? '';
  if ('word' in item) return { kind: 'word', word: item.word, clue: item.clue ?? '', category };
  const { question, picture, seconds, points, keepOrder, spoken, difficulty } = item;
  const kind = isTruth(item) ? 'truth' : (item.type ?? 'choice');
  const right = 'correct' in item ? [item.correct].flat() : [];
  const answers = item.answers.map((text, index) => ({ text, isRight: right.includes(index) }));
  return {
    ...{ kind, question, picture, seconds, points, keepOrder, spoken, category, difficulty },
    answers: answers.length < answerCounts(kind)[0] ? padded(answers, kind) : answers,
    setAside: {},
    exact: item.type === 'typed' && item.exact,
    tolerance: item.type === 'number' && item.tolerance > 0 ? String(item.tolerance) : '',
    explanation: item.explanation ?? '',
  };
}
