import { GAME_IDS, type GameId } from '../catalogue.ts';
import type { Coach } from '../kit/coach.ts';
import type { Solver } from '../kit/solver.ts';

interface Coaching {
  coach(): Promise<{ coach: Coach }>;
  solver?(): Promise<{ solver: Solver }>;
}

/** Kept apart from the list of games, so that none of it loads until it is asked for. */
const catalogue: Readonly<Record<GameId, Coaching>> = {
  trivia: { coach: () => import('../games/trivia/coach/index.ts') },
  'tic-tac-toe': { coach: () => import('../games/tic-tac-toe/coach/index.ts') },
  hangman: {
    coach: () => import('../games/hangman/coach/index.ts'),
    solver: () => import('../games/hangman/coach/solver.ts'),
  },
  rps: { coach: () => import('../games/rps/coach/index.ts') },
  battleship: {
    coach: () => import('../games/battleship/coach/index.ts'),
    solver: () => import('../games/battleship/coach/solver.ts'),
  },
  mastermind: {
    coach: () => import('../games/mastermind/coach/index.ts'),
    solver: () => import('../games/mastermind/coach/solver.ts'),
  },
};

/** The games that `solve` advises on. */
export const SOLVABLE_GAMES: readonly GameId[] = GAME_IDS.filter((id) => 'solver' in catalogue[id]);

export async function loadCoach(game: GameId): Promise<Coach> {
  return (await catalogue[game].coach()).coach;
}

export async function loadSolver(game: GameId): Promise<Solver> {
  const found = await catalogue[game].solver?.();
  if (!found) throw new RangeError(`There is no solver for ${game}`);
  return found.solver;
}
