import type { GameId } from '../catalogue.ts';
import type { Strategies } from '../kit/bot.ts';
import type { GameTypes } from '../kit/game.ts';

/** Every game's types are its own, and the caller must give each strategy its own game's views. */
type Load = () => Promise<{ strategies: unknown }>;

const catalogue: Readonly<Record<GameId, Load | null>> = {
  trivia: null,
  'tic-tac-toe': () => import('../games/tic-tac-toe/bots.ts'),
  hangman: () => import('../games/hangman/bots/strategies.ts'),
  rps: () => import('../games/rps/bots/strategies.ts'),
  battleship: () => import('../games/battleship/bots/strategies.ts'),
  mastermind: () => import('../games/mastermind/bots/strategies.ts'),
};

export async function loadStrategies(game: GameId): Promise<{ strategies: Strategies<GameTypes> }> {
  const loaded = await catalogue[game]?.();
  if (!loaded) throw new TypeError('This game has no computer player');
  return loaded as { strategies: Strategies<GameTypes> };
}
