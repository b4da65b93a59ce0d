import { isForScore } from '../kit/common-options.ts';
import type { Outcome, Seat, SeatResult } from '../kit/seats.ts';
import type { GameInfo } from './snapshot.ts';

/** How a game went for one device. Between two people at it, a win is a win for the device. */
export function resultFor(
  { localSeats, info }: { localSeats: readonly Seat[]; info: Pick<GameInfo, 'options'> },
  outcome: Outcome | null,
): SeatResult | null {
  const results = localSeats.map((seat) => outcome?.[seat]);
  if (results.includes('win')) return 'win';
  // A practice cannot be lost.
  return isForScore(info.options) ? null : (results[0] ?? null);
}
