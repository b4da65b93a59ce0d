import { manifest as battleship } from './games/battleship/manifest.ts';
import { manifest as hangman } from './games/hangman/manifest.ts';
import { manifest as mastermind } from './games/mastermind/manifest.ts';
import { manifest as rps } from './games/rps/manifest.ts';
import { manifest as ticTacToe } from './games/tic-tac-toe/manifest.ts';
import { manifest as trivia } from './games/trivia/manifest.ts';
import type { Manifest } from './kit/manifest.ts';
import type { GameModule, Listing } from './kit/module.ts';
import { findByName } from './kit/text.ts';

/** The one list of games, in the menu's order. */
const catalogue = { trivia, 'tic-tac-toe': ticTacToe, hangman, rps, battleship, mastermind };

/** A game's name in records, commands and addresses, whatever the language. */
export type GameId = keyof typeof catalogue;

export type ModuleOf<Id extends GameId> = Awaited<ReturnType<(typeof catalogue)[Id]['rules']>>;

/** The types of the game with this id. */
export type TypesOf<Id extends GameId> = ModuleOf<Id> extends GameModule<infer T> ? T : never;

/** Every game, in the menu's order. */
export const GAME_IDS = Object.keys(catalogue) as readonly GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(catalogue, id);
}

/** The games whose manifests have this part. */
export type GameWith<Part extends keyof Manifest> = {
  [Id in GameId]: Part extends keyof (typeof catalogue)[Id] ? Id : never;
}[GameId];

export function manifestOf(id: GameId): Manifest {
  return catalogue[id];
}

/** The games whose manifests have this part, in the menu's order. */
export function gamesWith<Part extends keyof Manifest>(part: Part): GameWith<Part>[] {
  return GAME_IDS.filter((id): id is GameWith<Part> => part in catalogue[id]);
}

/** A game's name, tagline and options, without loading its rules. */
export function listingOf(id: GameId): Listing {
  return catalogue[id].listing;
}

/** `Typed` where `Id` is one game's id, and `General` where it may be any of several. */
export type ForGame<Id extends GameId, Typed, General> = [Id] extends [
  { [One in Id]: [Id] extends [One] ? One : never }[Id],
]
  ? Typed
  : General;

/** Loads a game's rules: with its own types for a literal id, and general ones for any other. */
export function loadGame<Id extends GameId>(id: Id): Promise<ForGame<Id, ModuleOf<Id>, GameModule>>;
export function loadGame(id: GameId): Promise<GameModule> {
  return catalogue[id].rules();
}

/** A game by its id, an alias, or its name in either language. */
export function findGame(typed: string): GameId | undefined {
  return findByName(GAME_IDS, typed, (id) => {
    const { name, aliases } = listingOf(id);
    return [id, ...aliases, name.es, name.en];
  });
}
