// The checks of what a quiz's host sends.
import * as v from 'valibot';
import { inert, textSchema } from '../kit/stored-text.ts';
import { findQuestionFault } from '../questions/check.ts';
import { MOST_SECONDS } from '../questions/limits.ts';
import { packQuestionSchema } from '../questions/schema.ts';
import {
  ANSWER_TIMES,
  MOST_QUESTIONS,
  MOST_READING_SECONDS,
  SCORINGS,
  STANDINGS_TIMES,
} from '../quiz/terms.ts';
import { language, name, optional, protocol, secretId, text } from './fields.ts';

/** A date, a time and a zone. Without the zone it would be read on the server's calendar. */
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/;
const LEFT_OUT = {
  category: null,
  difficulty: null,
  explanation: null,
  exact: false,
  tolerance: 0,
};

function whole(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const item = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((given): unknown => ({
    ...LEFT_OUT,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
  })),
  packQuestionSchema,
  // A word that is read aloud needs no clue.
  v.check((each) => !findQuestionFault(each.spoken ? { ...each, question: '?' } : each)),
  v.check((each) => !each.spoken || each.type === 'typed'),
);

export const createQuiz = v.strictObject({
  protocol,
  id: secretId,
  kind: v.literal('quiz'),
  title: optional(v.pipe(text, v.transform(inert))),
  language,
  questions: v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= MOST_QUESTIONS),
    v.array(item),
    v.minLength(1),
  ),
  options: optional(
    v.strictObject({
      seconds: optional(whole(0, MOST_SECONDS)),
      readingSeconds: optional(whole(0, MOST_READING_SECONDS)),
      scoring: optional(v.picklist(SCORINGS)),
      shuffle: optional(v.boolean()),
      due: optional(v.pipe(text, v.regex(INSTANT))),
      standings: optional(v.picklist(STANDINGS_TIMES)),
      advance: optional(v.boolean()),
      nicknames: optional(v.boolean()),
      answers: optional(v.picklist(ANSWER_TIMES)),
      player: optional(name),
    }),
  ),
  key: optional(text),
});

export const HOST_ACTIONS = [
  v.object({
    kind: v.picklist(['next', 'skip', 'pause', 'resume', 'lock', 'unlock', 'end', 'delete']),
  }),
  v.object({ kind: v.literal('add-time'), seconds: whole(1, MOST_SECONDS) }),
  v.object({ kind: v.picklist(['accept', 'reject']), number: whole(1), answer: textSchema }),
  v.object({ kind: v.literal('rename'), seat: whole(0), name }),
  v.object({ kind: v.picklist(['remove', 'readmit', 'release']), seat: whole(0) }),
] as const;
