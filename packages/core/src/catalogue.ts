import { listing as battleship } from './games/battleship/listing.ts';
import { listing as hangman } from './games/hangman/listing.ts';
import { listing as mastermind } from './games/mastermind/listing.ts';
import { listing as rps } from './games/rps/listing.ts';
import { listing as ticTacToe } from './games/tic-tac-toe/listing.ts';
import { listing as trivia } from './games/trivia/listing.ts';
import type { GameModule, Listing } from './kit/module.ts';
import { findByName } from './kit/text.ts';

/** The one list of games, in the menu's order. Each loads on demand. */
const catalogue = {
  trivia: { listing: trivia, load: async () => (await import('./games/trivia/index.ts')).trivia },
  'tic-tac-toe': {
    listing: ticTacToe,
    load: async () => (await import('./games/tic-tac-toe/index.ts')).ticTacToe,
  },
  hangman: {
    listing: hangman,
    load: async () => (await import('./games/hangman/index.ts')).hangman,
  },
  rps: { listing: rps, load: async () => (await import('./games/rps/index.ts')).rps },
  battleship: {
    listing: battleship,
    load: async () => (await import('./games/battleship/index.ts')).battleship,
  },
  mastermind: {
    listing: mastermind,
    load: async () => (await import('./games/mastermind/index.ts')).mastermind,
  },
} satisfies Record<string, { listing: Listing; load(): Promise<GameModule> }>;

/** A game's name in records, commands and addresses, whatever the language. */
export type GameId = keyof typeof catalogue;

export type ModuleOf<Id extends GameId> = Awaited<ReturnType<(typeof catalogue)[Id]['load']>>;

/** The types of the game with this id. */
export type TypesOf<Id extends GameId> = ModuleOf<Id> extends GameModule<infer T> ? T : never;

/** Every game, in the menu's order. */
export const GAME_IDS = Object.keys(catalogue) as readonly GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(catalogue, id);
}

/** A game's name, tagline and options, without loading its rules. */
export function listingOf(id: GameId): Listing {
  return catalogue[id].listing;
}

/** For code that serves every game. To have one game's own types, import it from `games/<id>`. */
export function loadGame(id: GameId): Promise<GameModule> {
  return catalogue[id].load();
}

/** A game by its id, an alias, or its name in either language. */
export function findGame(typed: string): GameId | undefined {
  return findByName(GAME_IDS, typed, (id) => {
    const { name, aliases } = listingOf(id);
    return [id, ...aliases, name.es, name.en];
  });
}
