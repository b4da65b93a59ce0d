import { error } from '@sveltejs/kit';
import { listingOf } from '@worldcraft/core';
import { SOLVABLE_GAMES, type SolverRules, solverRules } from '@worldcraft/core/coach';
import { type GamePage, load as loadPage } from '$lib/games/page.ts';

export function entries(): { game: string }[] {
  return SOLVABLE_GAMES.flatMap((id) => [id, ...listingOf(id).aliases]).map((game) => ({ game }));
}

export async function load(event: {
  params: { game: string };
}): Promise<GamePage & { rules: SolverRules }> {
  const page = await loadPage(event);
  if (!SOLVABLE_GAMES.includes(page.game)) error(404);
  return { ...page, rules: await solverRules(page.game) };
}
