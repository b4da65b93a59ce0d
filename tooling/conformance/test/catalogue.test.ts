// What a game can get wrong in joining the others, and still compile.
import { loadRenderer, type Renderer } from '@worldcraft/ascii-render';
import {
  findGame,
  GAME_IDS,
  type GameId,
  type GameModule,
  type TypesOf,
  listingOf,
  loadGame,
  readOptions,
} from '@worldcraft/core';
import { ARENA_GAMES, arenaRules } from '@worldcraft/core/arena';
import { SOLVABLE_GAMES, solverRules } from '@worldcraft/core/coach';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { unwrap } from './tables.ts';

/** Flags and address parameters that mean the same in every game. */
const COMMON =
  'lang player plain json color ascii help version vs rival difficulty seed deal pack game daily row bot games timeout trace'.split(
    ' ',
  );

const schemas = [
  ...GAME_IDS.map((id) => listingOf(id)),
  ...(await Promise.all(ARENA_GAMES.map(arenaRules))),
  ...(await Promise.all(SOLVABLE_GAMES.map(solverRules))),
];
const fields = schemas.flatMap(({ options }) => Object.entries(options.fields));

test('no option has the name of a flag that is common to all games', () => {
  expect(fields.map(([name]) => name).filter((name) => COMMON.includes(name))).toEqual([]);
});

test('options of one name are of one kind, since they share a flag', () => {
  const flags = fields.map(([name, { kind, initial }]) => ({
    name,
    form: kind === 'switch' ? `switch from ${initial}` : kind,
  }));
  for (const flag of flags) expect(flag).toEqual(flags.find(({ name }) => name === flag.name));
});

test('a literal id gives the types of its game, and any other the general ones', async () => {
  const id = 'rps' as GameId;
  const { game } = await loadGame('rps');
  expectTypeOf(game.view).returns.toEqualTypeOf<TypesOf<'rps'>['view']>();
  expectTypeOf(await loadGame(id)).toEqualTypeOf<GameModule>();
  expectTypeOf(await loadRenderer('rps')).toEqualTypeOf<Renderer<TypesOf<'rps'>>>();
  expectTypeOf(await loadRenderer(id)).toEqualTypeOf<Renderer>();
  expect((await loadGame(id)).game).toBe(game);
});

describe.each(GAME_IDS)('%s', (id) => {
  test('is found by each of its names, and no other game is', () => {
    const { name, aliases } = listingOf(id);
    for (const typed of [id, ...aliases, name.es, name.en]) expect(findGame(typed), typed).toBe(id);
  });

  test('has points at stake', async () => {
    const { game } = await loadGame(id);
    expect(game.stakes?.(unwrap(readOptions(game.options))) ?? 0).toBeGreaterThan(0);
  });
});
