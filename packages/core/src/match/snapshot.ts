import type { GameTypes } from '../kit/game.ts';
import type { Outcome, Seat } from '../kit/seats.ts';
import type { GameEvent } from './event.ts';

/**
 * - `turn`: a person is to move.
 * - `thinking`: the computer is.
 * - `pause`: the last move stays on show until someone goes on.
 * - `handover`: nothing is shown until the next person has the screen.
 * - `over`: the game has its outcome, and that has been saved if it could be.
 */
export type Phase = 'turn' | 'thinking' | 'pause' | 'handover' | 'over';

/** The games played back to back at one sitting. */
export interface Series {
  /** By seat. */
  readonly wins: readonly [number, number];
  readonly games: number;
}

/** All that a front end shows of a game at one moment. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  /** Names this moment. A submission that names an earlier one does nothing. */
  readonly decision: number;
  readonly phase: Phase;
  /** The person whose view this is, or who is to be handed the screen. */
  readonly seat: Seat;
  /** `null` during a hand-over. */
  readonly view: T['view'] | null;
  /** Whether what is typed now must be hidden from someone else at the screen. */
  readonly masked: boolean;
  /** When the time limit runs out, on the session's clock. */
  readonly deadline: number | null;
  readonly canUndo: boolean;
  /** Whether a hint has been taken for this turn, and so may be shown. */
  readonly hinted: boolean;
  /** What has happened since the game was started or resumed. */
  readonly log: readonly GameEvent[];
  readonly outcome: Outcome | null;
  /** With this game in it, once it is over. */
  readonly series: Series;
  /** False after the store has failed, until a later move is saved. */
  readonly saved: boolean;
}

export const NEW_SERIES: Series = { wins: [0, 0], games: 0 };

export function seriesAfter({ wins, games }: Series, outcome: Outcome): Series {
  const won = (seat: Seat): number => wins[seat] + Number(outcome[seat] === 'win');
  return { wins: [won(0), won(1)], games: games + 1 };
}
