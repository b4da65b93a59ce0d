import { Scoresheet } from '../scoresheet.ts';
import type { RpsView, Throw, Variant } from '../types.ts';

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
  const sheet = new Scoresheet(variant);
  const { rounds, score } = sheet.view(0);
  while (rounds.length < most && !score.includes(wins))
    sheet.add([first(sheet.view(0)), second(sheet.view(1))]);
  return [sheet.view(0), sheet.view(1)];
}
