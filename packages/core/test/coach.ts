import { type GameId, loadGame } from '../src/catalogue.ts';
import { reviewGame, solve, type SolveRequest } from '../src/coach/index.ts';
import type { Content } from '../src/kit/content.ts';
import { at } from '../src/kit/lists.ts';
import type { Seat } from '../src/kit/seats.ts';
import { RECORD_FORMAT } from '../src/match/record.ts';
import type { StoredGame } from '../src/storage/game-store.ts';
import { contentOf, play, start, timeOut, valueOf } from './games.ts';

export interface Script {
  game: GameId;
  deal: unknown;
  options?: Record<string, unknown>;
  /** Each by the seat whose turn it is. `null` runs out of time. */
  moves: readonly (string | null)[];
}

/** The record of a scripted game against `normal`. If the moves do not end it, the next seat resigns. */
export async function recordOf(
  script: Script,
  rest: Partial<StoredGame> = {},
): Promise<StoredGame> {
  const { game, deal, moves } = script;
  const module = await loadGame(game);
  const match = start(module, deal, script.options);
  for (const move of moves) {
    if (move === null) timeOut(match);
    else play(match, move);
  }
  if (!match.outcome) valueOf(match.enter({ kind: 'resign', seat: at(match.toAct, 0) }));
  const players = [
    { kind: 'person', id: 'guest', name: null },
    { kind: 'computer', difficulty: 'normal' },
  ] as const;
  return {
    format: RECORD_FORMAT,
    id: 'scripted',
    game,
    rulesVersion: module.game.rulesVersion,
    startedAt: '2026-03-30T10:00:00.000Z',
    date: '2026-03-30',
    endedAt: '2026-03-30T10:05:00.000Z',
    language: 'en',
    origin: 'free',
    seed: 'scripted',
    options: match.options,
    deal,
    players: players.slice(0, module.listing.seats),
    entries: match.entries,
    outcome: match.outcome ?? null,
    ...rest,
  };
}

export async function reviewOf(script: Script, content: Content = contentOf(), seat: Seat = 0) {
  const review = await reviewGame({ record: await recordOf(script), seat }, content);
  if (!review) throw new Error('The game did not replay');
  return review;
}

/** The solver's answer: by default in English, with no content. */
export function solved(game: GameId, clues: readonly string[], rest: Partial<SolveRequest> = {}) {
  return solve({ game, clues, language: 'en', content: contentOf(), ...rest });
}

/** The rows that a contradiction names, or `undefined` where there is none. */
export async function suspects(...asked: Parameters<typeof solved>) {
  const answer = await solved(...asked);
  if (answer.ok) return undefined;
  if (answer.problem.code !== 'contradiction') throw new Error(answer.problem.code);
  return answer.problem.params.rows;
}

/** The same, by an independent test of whether some secret gives all of the clues. */
export function suspectsBy<Clue>(
  clues: readonly Clue[],
  agree: (some: readonly Clue[]) => boolean,
) {
  if (agree(clues)) return undefined;
  return clues.flatMap((_, index) => (agree(clues.toSpliced(index, 1)) ? index + 1 : []));
}
