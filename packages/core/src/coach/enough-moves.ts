import type { Seat } from '../kit/seats.ts';
import type { GameRecord } from '../match/record.ts';

/** The fewest moves that an accuracy can rest on. A short game that was played out is still whole. */
export const FEWEST_MOVES = { playedOut: 2, resigned: 5 } as const;

/**
 * Whether a seat played enough of a game to have an accuracy. A practice never has one. It goes by the
 * record alone, so that a chart can leave out stored accuracies without replaying their games.
 */
export function hasEnoughMoves(
  { entries, options }: Pick<GameRecord, 'entries' | 'options'>,
  seat: Seat,
): boolean {
  if (options.practice === true) return false;
  const count = (kind: string): number =>
    entries.filter((entry) => entry.seat === seat && entry.kind === kind).length;
  const moves = count('move') + count('timeout') - count('undo');
  return moves >= FEWEST_MOVES[entries.at(-1)?.kind === 'resign' ? 'resigned' : 'playedOut'];
}
