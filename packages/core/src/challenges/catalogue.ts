import { type GameId, gamesWith, type GameWith, manifestOf } from '../catalogue.ts';
import type { DailyPuzzle } from '../kit/daily.ts';
import type { Sharing } from '../kit/sharing.ts';

/** A game that has a daily puzzle. */
export type DailyGame = GameWith<'daily'>;

const orderOf = (game: DailyGame): number => manifestOf(game).daily?.order ?? 0;

/** The games that have a puzzle in each day's challenge, in the challenge's order. */
export const DAILY_GAMES: readonly DailyGame[] = gamesWith('daily').sort(
  (a, b) => orderOf(a) - orderOf(b),
);

/** Whether a text is the id of a game that has a daily puzzle. */
export function isDailyGame(game: string): game is DailyGame {
  return DAILY_GAMES.some((id) => id === game);
}

export async function loadPuzzle(game: DailyGame): Promise<DailyPuzzle> {
  const found = await manifestOf(game).daily?.load();
  if (!found) throw new RangeError(`There is no daily puzzle of ${game}`);
  return found.daily;
}

/** The game whose deal codes start with this letter. */
export function gameOfLetter(letter: string): GameId | undefined {
  return gamesWith('sharing').find((game) => manifestOf(game).sharing?.letter === letter);
}

/** How a game's deals are written as codes, if they can be shared. */
export async function loadSharing(
  game: GameId,
): Promise<{ letter: string; sharing: Sharing } | undefined> {
  const part = manifestOf(game).sharing;
  return part && { letter: part.letter, sharing: (await part.load()).sharing };
}
