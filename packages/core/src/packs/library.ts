import * as v from 'valibot';
import { explainer, type Language, type Localised, type ProblemTexts } from '../kit/messages.ts';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import { characters, fold } from '../kit/text.ts';
import { idSchema } from '../match/record.ts';
import { hasInvisible, tidyField } from '../players/typed.ts';
import { Documents, type Storage } from '../storage/documents.ts';
import { BUILT_IN_PACKS, type Pack } from './pack.ts';

const LONGEST_NAME = 60;

/** A pack in the arcade's library. */
export type KeptPack = Pack & { readonly id: string };

/** Why a pack cannot be kept under a name. */
export type PackNameProblem =
  | Problem<'pack-name'>
  | Problem<'pack-name-built-in', { name: string }>
  | Problem<'pack-name-taken', { name: string }>;

const category = v.nullable(v.string());

const question = v.pipe(
  v.object({
    question: v.string(),
    answers: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(6)),
    correct: v.number(),
    category,
    difficulty: v.nullable(v.number()),
    explanation: v.nullable(v.string()),
  }),
  v.check(({ answers, correct }) => correct in answers),
);

const named = { id: idSchema, name: v.string() };

const packSchema: v.GenericSchema<unknown, KeptPack> = v.variant('kind', [
  v.object({
    ...named,
    kind: v.literal('questions'),
    items: v.pipe(v.array(question), v.minLength(1)),
  }),
  v.object({
    ...named,
    kind: v.literal('words'),
    items: v.pipe(v.array(v.object({ word: v.string(), category })), v.minLength(1)),
  }),
]);

/** The packs kept on this device. A game's record holds its own deal, and so outlives its pack. */
export class Library {
  readonly #storage: Storage;
  readonly #newId: () => string;
  readonly #packs: Documents<KeptPack>;

  constructor(storage: Storage, newId: () => string) {
    this.#storage = storage;
    this.#newId = newId;
    this.#packs = new Documents(storage, { shelf: 'packs', format: 1, schema: packSchema });
  }

  /** In the order in which they were added. */
  all(): Promise<KeptPack[]> {
    return this.#packs.readAll();
  }

  /** By its name, whatever the case and accents. */
  async find(name: string): Promise<KeptPack | undefined> {
    return (await this.all()).find((pack) => fold(pack.name) === fold(name));
  }

  /** Keeps a pack. One of the same name is only ever replaced when that is asked for. */
  add(pack: Pack, { replace = false } = {}): Promise<Result<KeptPack, PackNameProblem>> {
    return this.#storage.store.exclusive(async () => {
      const name = tidyField(pack.name).replace(/ +/g, ' ');
      if (name === '' || characters(name).length > LONGEST_NAME || hasInvisible(name))
        return refuse('pack-name', {});
      if (Object.values<string>(BUILT_IN_PACKS).includes(fold(name)))
        return refuse('pack-name-built-in', { name });
      const namesake = await this.find(name);
      if (namesake && !replace) return refuse('pack-name-taken', { name: namesake.name });
      const label = { id: namesake?.id ?? this.#newId(), name };
      const kept: KeptPack =
        pack.kind === 'words'
          ? { ...label, kind: pack.kind, items: pack.items }
          : { ...label, kind: pack.kind, items: pack.items };
      await this.#packs.write(kept);
      return ok(kept);
    });
  }

  remove({ id }: KeptPack): Promise<void> {
    return this.#storage.store.exclusive(() => this.#packs.remove(id));
  }
}

const texts: Localised<ProblemTexts<PackNameProblem>> = {
  es: {
    'pack-name': () => `El nombre debe tener de 1 a ${LONGEST_NAME} caracteres visibles.`,
    'pack-name-built-in': ({ name }) =>
      `"${name}" es el nombre de un paquete incluido. Elige otro.`,
    'pack-name-taken': ({ name }) => `Ya hay un paquete llamado "${name}".`,
  },
  en: {
    'pack-name': () => `The name must have 1 to ${LONGEST_NAME} visible characters.`,
    'pack-name-built-in': ({ name }) => `"${name}" is the name of a built-in pack. Choose another.`,
    'pack-name-taken': ({ name }) => `There is already a pack called "${name}".`,
  },
};

/** Says why a pack cannot be kept under a name. */
export function explainPackName(problem: PackNameProblem, language: Language): string {
  return explainer(texts[language])(problem);
}
