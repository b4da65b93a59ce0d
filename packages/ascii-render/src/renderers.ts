import type { ForGame, GameId, TypesOf } from '@worldcraft/core';
import type { Renderer, Renderers } from './renderer.ts';

const renderers: Renderers = {
  trivia: () => import('./games/trivia.ts'),
  'tic-tac-toe': () => import('./games/tic-tac-toe.ts'),
  hangman: () => import('./games/hangman.ts'),
  rps: () => import('./games/rps.ts'),
  battleship: () => import('./games/battleship.ts'),
  mastermind: () => import('./games/mastermind.ts'),
};

/** Loads a game's renderer, and no other. It must be given views of that same game. */
export function loadRenderer<Id extends GameId>(
  game: Id,
): Promise<ForGame<Id, Renderer<TypesOf<Id>>, Renderer>>;
export function loadRenderer(game: GameId): Promise<Renderer> {
  return renderers[game]();
}
