import type { QuestionType } from '../kit/question.ts';

/** Every kind of question, in the order in which a form offers them. */
export const QUESTION_TYPES: readonly QuestionType[] = [
  'choice',
  'several',
  'typed',
  'number',
  'order',
  'poll',
];

/** The fewest and the most `answers` that each kind of question has. */
export const ANSWER_COUNTS: Readonly<Record<QuestionType, readonly [min: number, max: number]>> = {
  choice: [2, 6],
  several: [2, 6],
  typed: [1, 20],
  number: [1, 1],
  order: [2, 10],
  poll: [2, 6],
};

/** The longest time limit that a question can have. */
export const MOST_SECONDS = 3600;

/** The most characters in any one text of a pack. */
export const MAX_TEXT = 1000;
