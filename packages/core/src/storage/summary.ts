import * as v from 'valibot';
import type { GameModule } from '../kit/module.ts';
import type { Seat, SeatResult } from '../kit/seats.ts';
import { Match } from '../match/match.ts';
import { type GameRecord, idSchema } from '../match/record.ts';
import type { DocumentKind } from './documents.ts';

/** One player's results in one game. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Wins in a row, up to now. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** What a player's finished games add up to. It can always be rebuilt from them. */
export interface Summary {
  /** The player's id. */
  readonly id: string;
  /** By game. */
  readonly tallies: Readonly<Record<string, Tally>>;
  /** By game: what it has learnt of this player. */
  readonly memories: Readonly<Record<string, unknown>>;
}

export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0, streak: 0, bestStreak: 0 };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const summaryKind: DocumentKind<Summary> = {
  shelf: 'summaries',
  format: 2,
  derived: true,
  schema: v.object({
    id: idSchema,
    tallies: v.record(
      v.string(),
      v.object({ wins: count, draws: count, losses: count, streak: count, bestStreak: count }),
    ),
    memories: v.record(v.string(), v.unknown()),
  }),
};

export function blankSummary(id: string): Summary {
  return { id, tallies: {}, memories: {} };
}

function counting(tally: Tally, result: SeatResult | undefined): Tally {
  const streak = result === 'win' ? tally.streak + 1 : 0;
  return {
    wins: tally.wins + Number(result === 'win'),
    draws: tally.draws + Number(result === 'draw'),
    losses: tally.losses + Number(result === 'loss'),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
  };
}

/** A stored memory in the shape that its game expects, or else a blank one. */
export function usableMemory({ learner }: GameModule, stored: unknown): unknown {
  return learner && v.is(learner.schema, stored) ? stored : undefined;
}

/** A memory with one more game in it, finished or not. */
export function remembering(
  module: GameModule,
  memory: unknown,
  record: GameRecord,
  seat: Seat,
): unknown {
  if (!module.learner) return undefined;
  const match = Match.replay(module, record);
  return match.ok
    ? module.learner.learn(usableMemory(module, memory), match.value.view(seat))
    : memory;
}

export function summing(
  summary: Summary,
  module: GameModule,
  record: GameRecord,
  seat: Seat,
): Summary {
  const { game, outcome } = record;
  const { id, tallies, memories } = summary;
  return {
    id,
    // Practice is for learning, and must not put a streak at risk.
    tallies: record.options.practice
      ? tallies
      : { ...tallies, [game]: counting(tallies[game] ?? NO_GAMES, outcome?.[seat]) },
    memories: { ...memories, [game]: remembering(module, memories[game], record, seat) },
  };
}

/** Several tallies added up, with the best of their streaks. */
export function totalOf(tallies: readonly Tally[]): Omit<Tally, 'streak'> & { played: number } {
  const sum = (part: keyof Tally): number =>
    tallies.reduce((total, tally) => total + tally[part], 0);
  const [wins, draws, losses] = [sum('wins'), sum('draws'), sum('losses')];
  const bestStreak = Math.max(0, ...tallies.map((tally) => tally.bestStreak));
  return { played: wins + draws + losses, wins, draws, losses, bestStreak };
}
