import type { Seat } from '../../../kit/seats.ts';
import { beats, THROWS } from '../throws.ts';
import type { Round, RpsView, Throw, Variant } from '../types.ts';

export type Player = (view: RpsView) => Throw;

/** A match ends after so many rounds, or when a player has won so many. */
export interface Length {
  readonly rounds?: number;
  readonly wins?: number;
}

/**
 * Plays a match without the referee, whose every view costs a pass over all the rounds. Gives the
 * last view of each seat.
 */
export function spar(
  variant: Variant,
  [first, second]: readonly [Player, Player],
  { rounds: most = Infinity, wins = Infinity }: Length,
): [RpsView, RpsView] {
  const rounds: Round[] = [];
  const score: [number, number] = [0, 0];
  const choices = THROWS[variant];
  const view = (seat: Seat): RpsView => ({
    seat,
    variant,
    choices,
    wins,
    score,
    rounds,
    ready: [false, false],
  });
  while (rounds.length < most && !score.includes(wins)) {
    const throws = [first(view(0)), second(view(1))] as const;
    const winner = throws[0] === throws[1] ? null : beats(...throws) ? 0 : 1;
    rounds.push({ throws, winner });
    if (winner !== null) score[winner]++;
  }
  return [view(0), view(1)];
}
