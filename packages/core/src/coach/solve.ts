import type { GameId } from '../catalogue.ts';
import type { Language, Localised } from '../kit/messages.ts';
import { type Options, readOptions } from '../kit/options.ts';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import type { Advice, Solver, SolverContext } from '../kit/solver.ts';
import { loadSolver } from './catalogue.ts';
import { coachMessages } from './messages.ts';
import { readClues } from './solver-rules.ts';

/** More than any game has moves. */
const MOST_CLUES = 200;

/** Rows count from 1. Those of a contradiction are the ones that could each be its only cause. */
export type SolveProblem =
  | Problem<'not-a-clue', { row: number; reason: Localised }>
  | Problem<'too-few-clues', { notation: Localised }>
  | Problem<'too-many-clues', { max: number }>
  | Problem<'contradiction', { rows: readonly number[] }>;

/** A game being played elsewhere, as far as it has gone. */
export interface SolveRequest extends Omit<SolverContext, 'options'> {
  readonly game: GameId;
  /** Those left out take their defaults. Check typed ones first, against `solverRules`. */
  readonly options?: Options;
  /** The moves and replies so far, each as `MOVE=REPLY`. */
  readonly clues: readonly string[];
}

/** The rows, from 1, that may be the slip: leaving one out or correcting it makes the rest agree. */
function findSuspects(solver: Solver, clues: readonly unknown[], context: SolverContext): number[] {
  return clues.flatMap((clue, index) => {
    const isSuspect =
      solver.agree(clues.toSpliced(index, 1), context) ||
      solver
        .corrections?.(clue, clues)
        .some((other) => solver.agree(clues.with(index, other), context));
    return isSuspect ? index + 1 : [];
  });
}

/** Advises on a game that is being played elsewhere. */
export async function solve(request: SolveRequest): Promise<Result<Advice, SolveProblem>> {
  const { game, language, content } = request;
  const solver = await loadSolver(game);
  const options = readOptions(solver.options, request.options);
  if (!options.ok)
    throw new RangeError(`Bad options for ${game}: ${JSON.stringify(options.problem)}`);
  if (request.clues.length > MOST_CLUES) return refuse('too-many-clues', { max: MOST_CLUES });
  const context = { options: options.value, language, content };
  const notation = solver.notation(options.value);

  const { readings, clues } = readClues(solver, request.clues, context);
  for (const [index, reading] of readings.entries()) {
    if (reading.ok) continue;
    const reason = reading.problem.params.reason ?? notation;
    return refuse('not-a-clue', { row: index + 1, reason });
  }
  if (!solver.agree(clues, context))
    return refuse('contradiction', { rows: findSuspects(solver, clues, context) });
  const advice = await solver.advise(clues, context);
  return advice ? ok(advice) : refuse('too-few-clues', { notation });
}

/** The rows, from 1, that a problem points at. */
export function suspectRowsOf(problem: SolveProblem): readonly number[] {
  if (problem.code === 'contradiction') return problem.params.rows;
  return problem.code === 'not-a-clue' ? [problem.params.row] : [];
}

/** Says why `solve` could give no advice. */
export function explainSolveProblem(problem: SolveProblem, language: Language): string {
  const text = coachMessages[language];
  switch (problem.code) {
    case 'not-a-clue':
      return `${text.notAClue(problem.params.row)} ${problem.params.reason[language]}`;
    case 'too-few-clues':
      return problem.params.notation[language];
    case 'too-many-clues':
      return text.tooMany(problem.params.max);
    case 'contradiction':
      return text.contradiction(problem.params.rows);
  }
}
