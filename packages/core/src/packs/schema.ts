import * as v from 'valibot';
import type { PackItems } from '../kit/content.ts';
import { inert } from '../kit/stored-text.ts';
import { idSchema } from '../match/record.ts';
import { packQuestionSchema, unfinishedQuestionSchema } from '../questions/schema.ts';
import type { StoredPack } from './pack.ts';

const text = v.pipe(v.string(), v.transform(inert));
const word = v.object({ word: text, category: v.nullable(text), clue: v.optional(text) });

const questions = { kind: v.literal('questions'), items: v.array(packQuestionSchema) };
const words = { kind: v.literal('words'), items: v.array(word) };

/** Checks a pack's kind and items. */
export const packItemsSchema: v.GenericSchema<unknown, PackItems> = v.variant('kind', [
  v.object(questions),
  v.object(words),
]);

const named = { id: idSchema, name: v.string() };
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const draft = { place: count, row: v.optional(count), code: v.optional(text) };

export const storedPackSchema: v.GenericSchema<unknown, StoredPack> = v.variant('kind', [
  v.object({
    ...named,
    ...questions,
    drafts: v.optional(v.array(v.object({ ...draft, item: unfinishedQuestionSchema }))),
  }),
  v.object({ ...named, ...words, drafts: v.optional(v.array(v.object({ ...draft, item: word }))) }),
]);
