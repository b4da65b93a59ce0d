import * as v from 'valibot';
import { GAME_IDS } from '../catalogue.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import { LONGEST_CLOCK } from '../match/record.ts';
import { PROTOCOL, REACTIONS, type Requests, type WireProblem } from '../online/wire.ts';
import type { QuizRequests } from '../quiz/wire.ts';
import { id, language, LONGEST_FIELD, name, optional, protocol, secretId, text } from './fields.ts';
import { createQuiz, HOST_ACTIONS } from './quiz-requests.ts';

/** Every request that a server takes, for a match or a quiz. */
export type ServerRequests = {
  [N in keyof Requests | keyof QuizRequests]:
    | (N extends keyof Requests ? Requests[N] : never)
    | (N extends keyof QuizRequests ? QuizRequests[N] : never);
};

const MOST_OPTIONS = 50;

// Sizes are checked before contents, so that a huge list is refused unread.
const optionValue = v.union([
  text,
  v.number(),
  v.boolean(),
  v.null(),
  v.pipe(
    v.custom<unknown[]>((value) => Array.isArray(value) && value.length <= MOST_OPTIONS),
    v.array(text),
  ),
]);
const options = v.pipe(
  v.custom<object>((value) => typeof value === 'object' && !Array.isArray(value)),
  v.record(text, optionValue),
);

const SCHEMAS: {
  readonly [N in keyof ServerRequests]: v.GenericSchema<unknown, ServerRequests[N]['sends']>;
} = {
  // Strict, so that a chosen seed or deal is refused rather than ignored.
  create: v.variant('kind', [
    v.strictObject({
      protocol,
      id: secretId,
      kind: v.literal('match'),
      game: v.picklist(GAME_IDS),
      options: optional(options),
      language,
      name,
      clock: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_CLOCK))),
      key: optional(text),
    }),
    createQuiz,
  ]),
  join: v.object({
    protocol,
    id: secretId,
    code: text,
    token: optional(text),
    transfer: optional(text),
    watch: optional(v.boolean()),
    name: optional(name),
    language: optional(language),
    options: optional(options),
  }),
  look: v.object({ protocol, code: text, token: optional(text) }),
  act: v.object({
    id,
    decision: v.nullish(v.pipe(v.number(), v.integer())),
    action: v.variant('kind', [
      v.object({ kind: v.literal('move'), move: v.string() }),
      // Strict, so that an attempt at chat is refused rather than passed on as a greeting.
      v.strictObject({
        kind: v.literal('react'),
        reaction: v.nullish(v.picklist(REACTIONS), 'hello'),
      }),
      v.object({ kind: v.picklist(['resign', 'rematch', 'cancel']) }),
      ...HOST_ACTIONS,
    ]),
  }),
  transfer: v.object({ id }),
  report: v.object({}),
};

const versioned = v.object({ protocol: v.number() });

/** Checks what a client has sent. Another version of the wire is named before any other fault. */
export function readRequest<Name extends keyof ServerRequests>(
  request: Name,
  data: unknown,
): Result<ServerRequests[Name]['sends'], WireProblem> {
  if (v.is(versioned, data) && data.protocol !== PROTOCOL)
    return refuse('protocol', { protocol: PROTOCOL });
  const read = v.safeParse(SCHEMAS[request], data, { abortEarly: true });
  if (read.success) return ok(read.output);
  return refuse('invalid', { field: (v.getDotPath(read.issues[0]) ?? '').slice(0, LONGEST_FIELD) });
}
