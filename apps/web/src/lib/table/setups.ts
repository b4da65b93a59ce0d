import {
  difficultyOption,
  type GameId,
  listingOf,
  filterPack,
  type OptionSchema,
  type PlayRequest,
  readOptions,
  rivalOption,
} from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';

export type Setup = Omit<PlayRequest, 'game' | 'language' | 'player'>;

/** A pack by its name, if this device has it and it leaves the game something to play. */
async function findPack(
  game: GameId,
  name: string,
  packCategories: readonly string[],
): Promise<Setup | undefined> {
  const pack = await app.attempt(() => app.arcade.packStore.find(name));
  const suits =
    pack &&
    pack.kind === listingOf(game).takes &&
    filterPack(pack, packCategories).items.length > 0;
  return suits ? { pack, packCategories } : undefined;
}

/** The values that an address gives for a schema's options, still to be checked. */
export function optionsIn(
  query: URLSearchParams,
  { fields }: OptionSchema,
): Record<string, unknown> {
  const given = Object.entries(fields).flatMap(([name, { kind }]): [string, unknown][] => {
    const text = query.get(name);
    if (text === null) return [];
    if (kind === 'switch') return [[name, { yes: true, no: false }[text] ?? text]];
    return [[name, kind === 'list' ? text.split(',') : text]];
  });
  return Object.fromEntries(given);
}

/** An address's options, which have the names of the terminal's. `null` if one of them is wrong. */
export async function linkedSetup(
  game: GameId,
  query: URLSearchParams,
): Promise<Setup | undefined | null> {
  const schema = listingOf(game).options;
  const packName = query.get('pack');
  const own =
    packName === null
      ? {}
      : await findPack(game, packName, query.get('category')?.split(',') ?? []);
  if (!own) return null;
  // With a pack, the categories are the pack's and not the game's.
  const given = Object.entries(optionsIn(query, schema)).filter(
    ([name]) => !own.pack || name !== 'category',
  );
  const [vs, difficulty, seed] = ['vs', 'difficulty', 'seed'].map(
    (name) => query.get(name) ?? undefined,
  );
  if (given.length === 0 && (vs ?? difficulty ?? seed ?? own.pack) === undefined) return undefined;

  const options = readOptions(schema, Object.fromEntries(given));
  const rival = readOptions<Required<Pick<Setup, 'difficulty'>> & { vs: 'computer' | 'human' }>(
    { fields: { vs: rivalOption, difficulty: difficultyOption } },
    { vs, difficulty },
  );
  if (!options.ok || !rival.ok) return null;
  return {
    ...own,
    options: options.value,
    rival: rival.value.vs,
    difficulty: difficulty === undefined ? undefined : rival.value.difficulty,
    seed,
  };
}
