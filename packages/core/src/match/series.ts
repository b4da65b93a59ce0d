import { isForScore } from '../kit/common-options.ts';
import type { Seat } from '../kit/seats.ts';
import type { GameRecord, Series } from './record.ts';

/** The score before a game, or once it has an outcome, with that game in it. Practice keeps none. */
export function seriesOf({
  series,
  options,
  outcome,
}: Pick<GameRecord, 'series' | 'options' | 'outcome'>): Series {
  const { wins = [0, 0], games = 0 } = series ?? {};
  if (!outcome || isForScore(options)) return { wins, games };
  const won = (seat: Seat): number => wins[seat] + Number(outcome[seat] === 'win');
  return { wins: [won(0), won(1)], games: games + 1 };
}
