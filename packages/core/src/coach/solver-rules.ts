import type { GameId } from '../catalogue.ts';
import type { Language, Localised } from '../kit/messages.ts';
import type { Options, OptionSchema } from '../kit/options.ts';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';
import { type RowReading, type Solver, type SolverContext, unreadable } from '../kit/solver.ts';
import { LONGEST_MOVE } from '../match/match-rules.ts';
import { loadSolver } from './catalogue.ts';

/** What a person typed to add or correct a row. */
export interface TypedRow {
  /** It may be a whole row, which then counts alone. */
  readonly reply: string;
  /** Left out, it is the advised move. */
  readonly move?: string;
  readonly advised?: string | null | undefined;
}

/** What a game's solver accepts, for making a form or flags. */
export interface SolverRules {
  readonly options: OptionSchema;
  /** How a row is written, with examples that these options allow. */
  notation(options: Options): Localised;
  /** The options to keep once there is a row, so that a change of language changes only the words. */
  fixOptions(options: Options, language: Language): Options;
  /** The row, as `MOVE=REPLY`, that was meant after the `earlier` ones, or what is wrong with it. */
  readRow(
    typed: TypedRow,
    earlier: readonly string[],
    context: SolverContext,
  ): Result<string, Problem<'not-a-clue', { reason: Localised }>>;
}

/** Without a `=`, the move is the first word, or else there is only a reply. */
function readClue(
  solver: Solver,
  text: string,
  context: SolverContext,
  earlier: readonly unknown[],
): RowReading<unknown> {
  if (text.length > LONGEST_MOVE) return unreadable();
  const typed = text.trim();
  const splitAt = (place: number): RowReading<unknown> =>
    solver.read(typed.slice(0, place).trim(), typed.slice(place + 1).trim(), context, earlier);
  if (typed.includes('=')) return splitAt(typed.indexOf('='));
  const gap = typed.search(/[\s:]/);
  const split = gap < 0 ? unreadable() : splitAt(gap);
  if (split.ok) return split;
  const alone = solver.read('', typed, context, earlier);
  return alone.ok || !split.problem.params.reason ? alone : split;
}

/** Reads each row in the light of the readable ones before it. */
export function readClues(
  solver: Solver,
  rows: readonly string[],
  context: SolverContext,
): { readings: RowReading<unknown>[]; clues: unknown[] } {
  const clues: unknown[] = [];
  const readings = rows.map((row) => {
    const reading = readClue(solver, row, context, clues);
    if (reading.ok) clues.push(reading.value);
    return reading;
  });
  return { readings, clues };
}

function readRow(
  solver: Solver,
  typed: TypedRow,
  rows: readonly string[],
  context: SolverContext,
): ReturnType<SolverRules['readRow']> {
  const [move, reply] = [(typed.move ?? typed.advised ?? '').trim(), typed.reply.trim()];
  const { clues } = readClues(solver, rows, context);
  const whole = [reply, move].find((text) => text.includes('='));
  const isAdvised = move === (typed.advised ?? '');
  // Beside a move that was filled in for the person, the reply may be a row of its own: `a no`.
  const texts =
    whole !== undefined || move === ''
      ? [whole ?? reply]
      : [`${move}=${reply}`, ...(isAdvised ? [reply] : [])];
  const readings = texts.map((text) => ({ text, reading: readClue(solver, text, context, clues) }));
  const readable = readings.flatMap(({ text, reading }) =>
    reading.ok ? { text, clue: reading.value } : [],
  );
  const agrees = ({ clue }: { clue: unknown }): boolean => solver.agree([...clues, clue], context);
  const meant = (readable.length > 1 ? readable.find(agrees) : undefined) ?? readable[0];
  if (!meant) {
    const [reason] = readings.flatMap(({ reading }) =>
      reading.ok ? [] : (reading.problem.params.reason ?? []),
    );
    return refuse('not-a-clue', { reason: reason ?? solver.notation(context.options) });
  }
  // Only a move that the person did not type may be replaced by the one that the reply shows.
  const mayReplace = isAdvised && meant.text === `${move}=${reply}`;
  const implied = mayReplace ? solver.impliedMove?.(meant.clue, clues, context) : undefined;
  return ok(implied === undefined ? meant.text : `${implied}=${reply}`);
}

/** Loads the options and notation of one of the `SOLVABLE_GAMES`. */
export async function solverRules(game: GameId): Promise<SolverRules> {
  const solver = await loadSolver(game);
  return {
    options: solver.options,
    notation: (options) => solver.notation(options),
    fixOptions: (options, language) => solver.fixOptions?.(options, language) ?? options,
    readRow: (typed, earlier, context) => readRow(solver, typed, earlier, context),
  };
}
