import type { GameId } from '../catalogue.ts';
import type { Language, Localised } from '../kit/messages.ts';
import { type Options, type OptionSchema, readOptions } from '../kit/options.ts';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import type { Advice, Solver, SolverContext } from '../kit/solver.ts';
import { LONGEST_MOVE } from '../match/match.ts';
import { loadSolver } from './catalogue.ts';
import { coachMessages } from './messages.ts';

/** More than any game has moves. */
const MOST_CLUES = 200;

/** Rows count from 1. Those of a contradiction are the ones whose removal alone would mend it. */
export type SolveProblem =
  | Problem<'not-a-clue', { row: number; notation: Localised }>
  | Problem<'too-few-clues', { notation: Localised }>
  | Problem<'too-many-clues', { max: number }>
  | Problem<'contradiction', { rows: readonly number[] }>;

/** What a game's solver accepts, for making a form or flags. */
export interface SolverRules {
  readonly options: OptionSchema;
  /** How a clue is written, with examples. */
  readonly notation: Localised;
  /** Whether a text is understood as a clue. */
  reads(text: string, context: SolverContext): boolean;
}

/** Loads the options and notation of one of the `SOLVABLE_GAMES`. */
export async function solverRules(game: GameId): Promise<SolverRules> {
  const solver = await loadSolver(game);
  const { options, notation } = solver;
  return {
    options,
    notation,
    reads: (text, context) => readClue(solver, text, context) !== undefined,
  };
}

/** A game being played elsewhere, as far as it has gone. */
export interface SolveRequest extends Omit<SolverContext, 'options'> {
  readonly game: GameId;
  /** Those left out take their defaults. Check typed ones first, against `solverRules`. */
  readonly options?: Options;
  /** The moves and replies so far, each as `MOVE=REPLY`. */
  readonly clues: readonly string[];
}

/** Without a `=`, the move is the first word, or else there is only a reply. */
function readClue(solver: Solver, text: string, context: SolverContext): unknown {
  if (text.length > LONGEST_MOVE) return undefined;
  const typed = text.trim();
  const splitAt = (place: number): unknown =>
    place < 0
      ? undefined
      : solver.read(typed.slice(0, place).trim(), typed.slice(place + 1).trim(), context);
  if (typed.includes('=')) return splitAt(typed.indexOf('='));
  return splitAt(typed.search(/[\s:]/)) ?? solver.read('', typed, context);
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
  const { notation } = solver;

  const clues = request.clues.map((text) => readClue(solver, text, context));
  if (clues.includes(undefined))
    return refuse('not-a-clue', { row: clues.indexOf(undefined) + 1, notation });
  if (!solver.agree(clues, context)) {
    const rows = clues.flatMap((_, index) =>
      solver.agree(clues.toSpliced(index, 1), context) ? index + 1 : [],
    );
    return refuse('contradiction', { rows });
  }
  const advice = await solver.advise(clues, context);
  return advice ? ok(advice) : refuse('too-few-clues', { notation });
}

/** Says why `solve` could give no advice. */
export function explainSolveProblem(problem: SolveProblem, language: Language): string {
  const texts = coachMessages[language];
  switch (problem.code) {
    case 'not-a-clue':
      return `${texts.notAClue(problem.params.row)} ${problem.params.notation[language]}`;
    case 'too-few-clues':
      return problem.params.notation[language];
    case 'too-many-clues':
      return texts.tooMany(problem.params.max);
    case 'contradiction':
      return texts.contradiction(problem.params.rows);
  }
}
