// The checks of what a server sends about a quiz.
import * as v from 'valibot';
import { LANGUAGES } from '../../kit/messages.ts';
import type { AnswerKey } from '../../kit/question.ts';
import { linesSchema, textSchema } from '../../kit/stored-text.ts';
import { accepted, admitted, count, object, read, refusal } from '../../online/reading.ts';
import type { Reply } from '../../online/wire.ts';
import { ANSWER_COUNTS, QUESTION_TYPES } from '../../questions/limits.ts';
import { questionSchema } from '../../questions/schema.ts';
import { infoSchema, markedSchema, spreadSchema } from '../schemas.ts';
import { PHASES, type QuizUpdate } from '../view.ts';
import type { QuizRequests } from '../wire.ts';

const flag = v.optional(v.boolean());
const seat = v.nullable(count);
const time = v.nullable(v.pipe(v.number(), v.minValue(0)));

const question = v.object({
  type: v.picklist(QUESTION_TYPES),
  question: linesSchema,
  answers: v.pipe(v.array(textSchema), v.maxLength(ANSWER_COUNTS.order[1])),
  exact: flag,
  picture: v.optional(
    v.object({ id: v.pipe(v.string(), v.regex(/^\w{1,64}$/)), description: textSchema }),
  ),
  points: count,
  dictated: flag,
});

/** What makes a key into a question, to be checked as one. */
const BLANK = { id: '', category: '', difficulty: 1, question: '', explanation: '' };
const solution = {
  key: v.pipe(
    object,
    v.guard((key): key is AnswerKey => v.is(questionSchema, { ...BLANK, ...key })),
  ),
  explanation: linesSchema,
};
const reviewed = v.object({
  ...solution,
  number: count,
  question,
  result: v.nullable(markedSchema),
});
const standing = v.object({
  seat: count,
  name: textSchema,
  score: count,
  place: count,
  gained: count,
});

const view = v.object({
  phase: v.picklist(PHASES),
  number: count,
  question: v.nullable(question),
  paused: v.nullable(v.picklist(['host', 'outage'])),
  ...v.partial(
    v.object({
      reveal: v.object({ ...solution, spread: spreadSchema, answered: count, right: count }),
      standings: v.object({ top: v.array(standing), more: count }),
      speak: v.object({ text: textSchema, language: v.picklist(LANGUAGES) }),
      name: textSchema,
      score: count,
      given: v.nullable(textSchema),
      result: markedSchema,
      streak: count,
      place: count,
      mark: v.object({ right: count, marked: count }),
      last: reviewed,
      review: v.array(reviewed),
      removed: v.boolean(),
      players: count,
      answered: count,
      locked: v.boolean(),
    }),
  ).entries,
});

const update: v.GenericSchema<unknown, QuizUpdate> = v.object({
  seq: count,
  seat,
  decision: v.nullable(count),
  view,
  timeLimit: time,
  remainingMs: time,
  present: v.array(v.boolean()),
  room: v.optional(infoSchema),
  roster: v.optional(
    v.array(
      v.object({ seat: count, name: textSchema, removed: v.boolean(), done: v.optional(count) }),
    ),
  ),
});

const admission = v.union([v.object({ ...admitted, seat }), refusal]);
const summary = v.object({
  ...accepted,
  room: infoSchema,
  seat,
  entrance: v.picklist(['open', 'locked', 'over']),
});
const match = v.pipe(
  v.object({ ...accepted, room: v.object({ game: v.string() }) }),
  v.transform(() => ({ ok: false, problem: { code: 'not-a-quiz', params: {} } }) as const),
);

const REPLIES: {
  readonly [N in keyof QuizRequests]: v.GenericSchema<unknown, Reply<N, QuizRequests>>;
} = {
  create: admission,
  join: admission,
  look: v.union([summary, match, refusal]),
  act: v.union([v.object(accepted), refusal]),
  // Only a host's device loads the check of the report itself.
  report: v.union([v.looseObject(accepted), refusal]),
};

export function readUpdate(data: unknown): QuizUpdate | undefined {
  return read(update, data);
}

export function readReply<N extends keyof QuizRequests>(
  name: N,
  data: unknown,
): Reply<N, QuizRequests> | undefined {
  return read<Reply<N, QuizRequests>>(REPLIES[name], data);
}
