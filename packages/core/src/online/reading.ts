// A link can name any server, so all that one sends is checked, and its text made inert.
import * as v from 'valibot';
import { inertLines, textSchema } from '../kit/stored-text.ts';
import { readCode } from './codes.ts';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const object = v.custom<object>((value) => typeof value === 'object' && value !== null);
export const code = v.pipe(
  v.string(),
  v.check((each) => readCode(each) === each),
);

export const accepted = { ok: v.literal(true) };
export const admitted = {
  ...accepted,
  code,
  token: v.nullable(textSchema),
  url: v.pipe(textSchema, v.regex(/^https?:\/\/\S+$/)),
};
export const refusal = v.object({
  ok: v.literal(false),
  problem: v.object({ code: textSchema, params: object }),
});
export const closed = v.object({
  problem: v.object({ code: v.picklist(['seat-moved', 'no-such-room']), params: object }),
});

export function read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | undefined {
  const inert: unknown = JSON.parse(JSON.stringify(data ?? null), (_, value: unknown) =>
    typeof value === 'string' ? inertLines(value) : value,
  );
  const result = v.safeParse(schema, inert, { abortEarly: true });
  return result.success ? result.output : undefined;
}
