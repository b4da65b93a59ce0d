// The parts that many requests have.
import * as v from 'valibot';
import { LANGUAGES } from '../kit/messages.ts';
import { PROTOCOL } from '../online/wire.ts';
import { checkGuestName } from '../players/alias.ts';

export const LONGEST_FIELD = 200;
/** The id of a `create` or a `join` can fetch the seat's token, so it must be hard to guess. */
const SHORTEST_SECRET_ID = 8;

export const text = v.pipe(v.string(), v.maxLength(LONGEST_FIELD));
export const id = v.pipe(text, v.minLength(1));
export const secretId = v.pipe(text, v.minLength(SHORTEST_SECRET_ID));
export const protocol = v.literal(PROTOCOL);
export const language = v.picklist(LANGUAGES);

/** A field that is `null` counts as left out, as many languages cannot tell the two apart. */
export function optional<T>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T | undefined> {
  return v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );
}

export const name = v.pipe(
  text,
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const checked = checkGuestName(dataset.value);
    if (checked.ok) return checked.value;
    addIssue();
    return NEVER;
  }),
);
