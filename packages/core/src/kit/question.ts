import * as v from 'valibot';
import type { Question } from './content.ts';
import { textSchema } from './stored-text.ts';

const MOST_ANSWERS = 6;

/** Checks a stored question. */
export const questionSchema: v.GenericSchema<unknown, Question> = v.pipe(
  v.object({
    id: textSchema,
    category: textSchema,
    difficulty: v.pipe(v.number(), v.finite()),
    question: textSchema,
    answers: v.pipe(v.array(textSchema), v.minLength(2), v.maxLength(MOST_ANSWERS)),
    correct: v.number(),
    explanation: textSchema,
  }),
  v.check(({ answers, correct }) => correct in answers),
);
