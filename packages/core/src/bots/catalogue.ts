import type { GameId, ModuleOf, TypesOf } from '../catalogue.ts';
import type { Strategies } from '../kit/bot.ts';
import type { GameTypes } from '../kit/game.ts';

/** Only a game with no computer player may have `null`. */
type Load<Id extends GameId> =
  ModuleOf<Id> extends { createBot: unknown }
    ? () => Promise<{ strategies: Strategies<TypesOf<Id>> }>
    : null;

const catalogue: { readonly [Id in GameId]: Load<Id> } = {
  trivia: null,
  'tic-tac-toe': () => import('../games/tic-tac-toe/bots.ts'),
  hangman: () => import('../games/hangman/bots/strategies.ts'),
  rps: () => import('../games/rps/bots/strategies.ts'),
  battleship: () => import('../games/battleship/bots/strategies.ts'),
  mastermind: () => import('../games/mastermind/bots/strategies.ts'),
};

/** The game's own types are dropped here, so the caller must give each strategy its own game's views. */
export async function loadStrategies(game: GameId): Promise<{ strategies: Strategies<GameTypes> }> {
  const loaded: unknown = await catalogue[game]?.();
  if (!loaded) throw new TypeError('This game has no computer player');
  return loaded as { strategies: Strategies<GameTypes> };
}
