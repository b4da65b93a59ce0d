import {
  explainSolveProblem,
  SOLVABLE_GAMES,
  solve as advise,
  solverRules,
} from '@worldcraft/core/coach';
import type { App } from '../app.ts';
import { adviceDrawer, consult, requestFor } from '../screens/coach/solver-screen.ts';
import { Refused, UsageError } from '../failures.ts';
import { gameName } from '../screens/games.ts';
import { readFlags, readGame } from '../ui/flags.ts';

export async function solve(
  app: App,
  typed: string | undefined,
  clues: readonly string[],
  flags: Readonly<Record<string, unknown>>,
): Promise<void> {
  const game = typed === undefined ? undefined : readGame(app, typed);
  if (!game || !SOLVABLE_GAMES.includes(game))
    throw new UsageError(app.text.coach.unsolvable(SOLVABLE_GAMES.join(', ')));
  const options = readFlags(app, (await solverRules(game)).options, flags, gameName(app, game));
  const json = app.display.mode === 'json';
  if (clues.length === 0 && !json) return consult(app, game, options);

  const answer = await advise(requestFor(app, game, options, clues));
  if (!answer.ok) {
    const { problem } = answer;
    const params = Object.fromEntries(
      Object.entries(problem.params).filter(([name]) => name !== 'notation' && name !== 'reason'),
    );
    throw new Refused([
      { code: problem.code, params, message: explainSolveProblem(problem, app.language) },
    ]);
  }
  if (json) app.out.json(answer.value.facts);
  else app.out.lines((await adviceDrawer(app, game))(answer.value, { width: app.out.width }));
}
