import { GAME_IDS, type GameId } from '../catalogue.ts';
import type { Contest, Protocol } from '../kit/protocol.ts';

export interface ArenaGame {
  readonly protocol: Protocol;
  readonly contest: Contest;
}

/** Kept apart from the list of games, so that the site carries none of it. */
const catalogue: Readonly<Record<GameId, (() => Promise<ArenaGame>) | null>> = {
  trivia: null,
  'tic-tac-toe': () => import('../games/tic-tac-toe/arena/index.ts'),
  hangman: () => import('../games/hangman/arena/index.ts'),
  rps: () => import('../games/rps/arena/index.ts'),
  battleship: () => import('../games/battleship/arena/index.ts'),
  mastermind: () => import('../games/mastermind/arena/index.ts'),
};

/** The games that bots can play. */
export const ARENA_GAMES: readonly GameId[] = GAME_IDS.filter((id) => catalogue[id]);

export async function loadArenaGame(id: GameId): Promise<ArenaGame> {
  const load = catalogue[id];
  if (!load) throw new RangeError(`Bots do not play ${id}`);
  return load();
}
