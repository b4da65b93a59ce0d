import * as v from 'valibot';
import { GAME_IDS } from '../catalogue.ts';
import { LANGUAGES } from '../kit/messages.ts';
import { ok, refuse, type Result } from '../kit/result.ts';
import { LONGEST_CLOCK } from '../match/record.ts';
import { PROTOCOL, REACTIONS, type Requests, type WireProblem } from '../online/wire.ts';
import { checkGuestName } from '../players/alias.ts';

const LONGEST_FIELD = 200;
/** The id of a `create` or a `join` can fetch the seat's token, so it must be hard to guess. */
const SHORTEST_SECRET_ID = 8;
const MOST_OPTIONS = 50;

const text = v.pipe(v.string(), v.maxLength(LONGEST_FIELD));
const id = v.pipe(text, v.minLength(1));
const secretId = v.pipe(text, v.minLength(SHORTEST_SECRET_ID));
const protocol = v.literal(PROTOCOL);
const language = v.picklist(LANGUAGES);

/** A field that is `null` counts as left out, as many languages cannot tell the two apart. */
function optional<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );
}

const name = v.pipe(
  text,
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const checked = checkGuestName(dataset.value);
    if (checked.ok) return checked.value;
    addIssue();
    return NEVER;
  }),
);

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

const SCHEMAS: { readonly [N in keyof Requests]: v.GenericSchema<unknown, Requests[N]['sends']> } =
  {
    // Strict, so that a chosen seed or deal is refused rather than ignored.
    create: v.strictObject({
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
    join: v.pipe(
      v.object({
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
      v.forward(
        v.check(
          (join) => join.watch === true || (join.token ?? join.transfer ?? join.name) !== undefined,
        ),
        ['name'],
      ),
    ),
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
      ]),
    }),
    transfer: v.object({ id }),
  };

const versioned = v.object({ protocol: v.number() });

/** Checks what a client has sent. Another version of the wire is named before any other fault. */
export function readRequest<Name extends keyof Requests>(
  request: Name,
  data: unknown,
): Result<Requests[Name]['sends'], WireProblem> {
  if (v.is(versioned, data) && data.protocol !== PROTOCOL)
    return refuse('protocol', { protocol: PROTOCOL });
  const read = v.safeParse(SCHEMAS[request], data, { abortEarly: true });
  if (read.success) return ok(read.output);
  return refuse('invalid', { field: (v.getDotPath(read.issues[0]) ?? '').slice(0, LONGEST_FIELD) });
}
