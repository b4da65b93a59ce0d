import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../kit/common-options.ts';
import type { GameModule } from '../kit/module.ts';
import { type Seat, type SeatResult, SEATS } from '../kit/seats.ts';
import { idSchema, resultSchema } from '../match/record.ts';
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

/** A finished game, by its record's id. */
export interface RecentGame {
  readonly id: string;
  readonly game: string;
  readonly date: string;
  readonly seat: Seat;
  readonly result: SeatResult;
}

/** The first and the last of some days in a row, counted from 1970. */
export type Span = readonly [number, number];

/** What a player's finished games add up to. It can always be rebuilt from them. */
export interface Summary {
  /** The player's id. */
  readonly id: string;
  /** By game. */
  readonly tallies: Readonly<Record<string, Tally>>;
  /** By game: what it has learnt of this player. */
  readonly memories: Readonly<Record<string, unknown>>;
  readonly points: number;
  /** The latest games, the oldest first. */
  readonly recent: readonly RecentGame[];
  /** By game: wins in a row against the computer, at the difficulty last played. */
  readonly runs: Readonly<
    Record<string, { readonly difficulty: Difficulty; readonly wins: number }>
  >;
  /** The days on which a puzzle of the daily challenge was played to its end. */
  readonly dailyDays: readonly Span[];
}

export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0, streak: 0, bestStreak: 0 };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const summaryKind: DocumentKind<Summary> = {
  collection: 'summaries',
  format: 2,
  derived: true,
  schema: v.object({
    id: idSchema,
    tallies: v.record(
      v.string(),
      v.object({ wins: count, draws: count, losses: count, streak: count, bestStreak: count }),
    ),
    memories: v.record(v.string(), v.unknown()),
    points: count,
    recent: v.array(
      v.object({
        id: idSchema,
        game: v.string(),
        date: v.string(),
        seat: v.picklist(SEATS),
        result: resultSchema,
      }),
    ),
    runs: v.record(v.string(), v.object({ difficulty: v.picklist(DIFFICULTIES), wins: count })),
    dailyDays: v.array(v.tuple([v.number(), v.number()])),
  }),
};

export function blankSummary(id: string): Summary {
  return { id, tallies: {}, memories: {}, points: 0, recent: [], runs: {}, dailyDays: [] };
}

/** A stored memory in the shape that its game expects, or else a blank one. */
export function usableMemory({ learner }: GameModule, stored: unknown): unknown {
  return learner && v.is(learner.schema, stored) ? stored : undefined;
}

/** Several tallies added up, with the best of their streaks. */
export function totalOf(tallies: readonly Tally[]): Omit<Tally, 'streak'> & { played: number } {
  const sum = (part: keyof Tally): number =>
    tallies.reduce((total, tally) => total + tally[part], 0);
  const [wins, draws, losses] = [sum('wins'), sum('draws'), sum('losses')];
  const bestStreak = Math.max(0, ...tallies.map((tally) => tally.bestStreak));
  return { played: wins + draws + losses, wins, draws, losses, bestStreak };
}
