import { type GameId, gamesWith, manifestOf } from '../catalogue.ts';
import type { Coach } from '../kit/coach.ts';
import type { Solver } from '../kit/solver.ts';

/** The games that `solve` advises on. */
export const SOLVABLE_GAMES: readonly GameId[] = gamesWith('solver');

export async function loadCoach(game: GameId): Promise<Coach> {
  return (await manifestOf(game).coach()).coach;
}

export async function loadSolver(game: GameId): Promise<Solver> {
  const found = await manifestOf(game).solver?.();
  if (!found) throw new RangeError(`There is no solver for ${game}`);
  return found.solver;
}
