// A page can close before a write to the store ends, and the store can be full. A journal holds the
// difference between the work and the stored pack, and is small enough to write at every key press.
import stringify from 'fast-json-stable-stringify';
import * as v from 'valibot';
import { LANGUAGES } from '../kit/messages.ts';
import { idSchema } from '../match/record.ts';
import { MOST_SECONDS } from '../questions/limits.ts';
import { parseJson } from '../storage/documents.ts';
import { itemOf, rowOf } from './items.ts';
import { QUESTION_KINDS, type Row, type Work } from './rows.ts';

/** Rows, each written out or in a run of those of the stored pack. */
export type Patch = readonly (Row | { readonly from: number; readonly count: number })[];

/** The work, as far as the store lacks it. */
export interface Journal extends Omit<Work, 'rows'> {
  /** Whether the store has all that a pack can hold, which leaves such things as answers set aside. */
  readonly isSaved: boolean;
  /** When it was written, and whether its editor was then being left. */
  readonly time: number;
  readonly isLeft: boolean;
  /** One for the stored pack and, as a write may or may not end, one for the pack being written. */
  readonly patches: readonly {
    readonly id: string;
    /** A hash of the stored pack, or `null` if there is none. */
    readonly revision: string | null;
    readonly rows: Patch;
  }[];
}

const whole = new WeakMap<Row, boolean>();

/** Whether a row comes back from the store just as it is. */
export function isStoredWhole(row: Row): boolean {
  const isWhole =
    whole.get(row) ?? stringify({ ...rowOf(itemOf(row)), held: row.held }) === stringify(row);
  whole.set(row, isWhole);
  return isWhole;
}

/** `places` has the index of each row that the stored pack holds whole. */
export function patchOf(rows: readonly Row[], places: ReadonlyMap<Row, number>): Patch {
  const patch: Patch[number][] = [];
  let run: { from: number; count: number } | undefined;
  for (const row of rows) {
    const from = places.get(row);
    if (run && from === run.from + run.count) run.count++;
    else {
      run = from === undefined ? undefined : { from, count: 1 };
      patch.push(run ?? row);
    }
  }
  return patch;
}

export function applyPatch(patch: Patch, stored: readonly Row[]): Row[] {
  return patch.flatMap((part) =>
    'from' in part ? stored.slice(part.from, part.from + part.count) : part,
  );
}

const text = v.string();
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const answers = v.array(v.object({ text, isRight: v.boolean() }));
const shared = {
  category: text,
  held: v.optional(v.object({ row: v.optional(count), code: v.optional(text) })),
};

const patchSchema = v.array(
  v.union([
    v.object({ from: count, count }),
    v.object({ ...shared, kind: v.literal('word'), word: text, clue: text }),
    v.object({
      ...shared,
      kind: v.picklist(QUESTION_KINDS),
      question: text,
      answers,
      setAside: v.record(v.picklist(['options', 'truth', 'typed', 'number']), answers),
      exact: v.boolean(),
      tolerance: text,
      picture: v.optional(v.object({ id: idSchema, description: text })),
      seconds: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MOST_SECONDS))),
      points: v.optional(v.picklist([0, 1, 2])),
      keepOrder: v.optional(v.boolean()),
      spoken: v.optional(v.picklist(LANGUAGES)),
      difficulty: v.nullable(v.pipe(v.number(), v.finite())),
      explanation: text,
    }),
  ]),
);

const journalSchema: v.GenericSchema<unknown, Journal> = v.object({
  kind: v.picklist(['questions', 'words']),
  name: text,
  at: count,
  pictures: v.record(text, text),
  isSaved: v.boolean(),
  time: v.number(),
  isLeft: v.boolean(),
  patches: v.pipe(
    v.array(v.object({ id: idSchema, revision: v.nullable(text), rows: patchSchema })),
    v.minLength(1),
  ),
});

/** The journal in some JSON, unless it is damaged. */
export function readJournal(json: string): Journal | undefined {
  const read = v.safeParse(journalSchema, parseJson(json));
  return read.success ? read.output : undefined;
}
