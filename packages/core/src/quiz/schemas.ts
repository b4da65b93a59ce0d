// The checks that a quiz's updates and its stored documents share.
import * as v from 'valibot';
import { LANGUAGES } from '../kit/messages.ts';
import { textSchema } from '../kit/stored-text.ts';
import { count } from '../online/reading.ts';
import { ANSWER_TIMES, QUIZ_WAYS, SCORINGS, STANDINGS_TIMES } from './terms.ts';

/** In milliseconds since 1970, and no later than a `Date` can be. */
export const instantSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const infoSchema = v.object({
  kind: v.literal('quiz'),
  way: v.picklist(QUIZ_WAYS),
  title: textSchema,
  language: v.picklist(LANGUAGES),
  length: count,
  due: v.nullable(instantSchema),
  scoring: v.picklist(SCORINGS),
  standings: v.picklist(STANDINGS_TIMES),
  advance: v.boolean(),
  nicknames: v.boolean(),
  answers: v.picklist(ANSWER_TIMES),
});

const mark = { given: textSchema, right: v.nullable(v.boolean()) };

export const markedSchema = v.object({ ...mark, points: count });

export const spreadSchema = v.array(
  v.object({ ...mark, count, accepted: v.optional(v.boolean()) }),
);
