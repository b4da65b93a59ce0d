import type { GameId } from '../catalogue.ts';
import { sharing as battleship } from '../games/battleship/sharing.ts';
import { sharing as hangman } from '../games/hangman/sharing.ts';
import { sharing as mastermind } from '../games/mastermind/sharing.ts';
import type { DailyPuzzle } from '../kit/daily.ts';
import type { Sharing } from '../kit/sharing.ts';

/** The puzzles of the daily challenge, in their order. */
const puzzles = {
  mastermind: () => import('../games/mastermind/daily.ts'),
  hangman: () => import('../games/hangman/daily.ts'),
  trivia: () => import('../games/trivia/daily.ts'),
} satisfies Partial<Record<GameId, () => Promise<{ daily: DailyPuzzle }>>>;

/** A game that has a daily puzzle. */
export type DailyGame = keyof typeof puzzles;

/** The games that have a puzzle in each day's challenge. */
export const DAILY_GAMES = Object.keys(puzzles) as readonly DailyGame[];

/** Whether a text is the id of a game that has a daily puzzle. */
export function isDailyGame(game: string): game is DailyGame {
  return Object.hasOwn(puzzles, game);
}

export async function loadPuzzle(game: DailyGame): Promise<DailyPuzzle> {
  return (await puzzles[game]()).daily;
}

/** The games whose deals can be shared. A code names its game by the letter, so that must not change. */
export const SHARED: readonly { letter: string; game: GameId; sharing: Sharing }[] = [
  { letter: 'm', game: 'mastermind', sharing: mastermind },
  { letter: 'h', game: 'hangman', sharing: hangman },
  { letter: 'b', game: 'battleship', sharing: battleship },
];
