import type { Arcade, ArcadeSession } from '../arcade.ts';
import type { GameId } from '../catalogue.ts';
import { dayNumber, isoDate } from '../kit/calendar.ts';
import type { Content, DailyStock } from '../kit/content.ts';
import type { Language } from '../kit/messages.ts';
import { seededRandom } from '../kit/random.ts';
import { dailyId } from '../match/record.ts';
import type { Player } from '../players/player.ts';
import type { StoredGame } from '../storage/games.ts';
import type { Summary } from '../storage/summary.ts';
import { DAILY_GAMES, type DailyGame, loadPuzzle } from './catalogue.ts';

const FIRST_DAY = '2026-01-01';

/** How a player stands with one day's challenge. */
export interface DailyStatus {
  /** The player's local date, as "2026-03-30". */
  readonly date: string;
  readonly number: number;
  /** Days in a row with a puzzle played to its end, up to today, or up to yesterday until then. */
  readonly streak: number;
  readonly bestStreak: number;
  /** With each, the player's game if they have begun it. */
  readonly puzzles: readonly { readonly game: DailyGame; readonly record: StoredGame | null }[];
}

function dailyNumber(date: string): number {
  return dayNumber(date) - dayNumber(FIRST_DAY) + 1;
}

export function streaksOf(
  { dailyDays }: Summary,
  date: string,
): Pick<DailyStatus, 'streak' | 'bestStreak'> {
  const today = dayNumber(date);
  const span = dailyDays.find(([first, last]) => first <= today && last >= today - 1);
  return {
    streak: span ? Math.min(span[1], today) - span[0] + 1 : 0,
    bestStreak: Math.max(0, ...dailyDays.map(([first, last]) => last - first + 1)),
  };
}

/** How a player stands in the challenge of a day, by default today's. */
export async function dailyStatus(
  arcade: Arcade,
  player: Player,
  date = isoDate(arcade.today()),
): Promise<DailyStatus> {
  const puzzles = [];
  for (const game of DAILY_GAMES) {
    const record = await arcade.gameStore.find(dailyId(date, game, player.id));
    puzzles.push({ game, record: record?.entries.length ? record : null });
  }
  const streaks = streaksOf(await arcade.gameStore.summary(player.id), date);
  return { date, number: dailyNumber(date), ...streaks, puzzles };
}

function wholeStock(content: Content): DailyStock {
  return {
    words: (language) => content.words(language, []),
    async questions(language) {
      const all = await content.questions(language, []);
      return [1, 2, 3].map((level) => all.filter(({ difficulty }) => difficulty === level));
    },
  };
}

export async function dailyDeal(
  game: DailyGame,
  date: string,
  language: Language,
  content: Content,
): Promise<unknown> {
  return (await loadPuzzle(game)).deal({
    number: dailyNumber(date),
    language,
    stock: (await content.daily?.()) ?? wholeStock(content),
    random: seededRandom(`daily/${date}/${game}`),
  });
}

/** Starts one of today's puzzles, or goes on with it. Nothing, if the player has finished it. */
export async function playDaily(
  arcade: Arcade,
  { game, player, language }: { game: DailyGame; player: Player; language: Language },
): Promise<ArcadeSession | undefined> {
  const date = isoDate(arcade.today());
  const id = dailyId(date, game, player.id);
  const known = await arcade.gameStore.find(id);
  if (known?.outcome) return undefined;
  if (known && (known.entries.length > 0 || known.language === language))
    return arcade.resume(known);
  // Until the first move, the language can still be changed.
  if (known) await arcade.tryWrite(arcade.gameStore.discard(id));
  const deal = await dailyDeal(game, date, language, arcade.content);
  const { options } = await loadPuzzle(game);
  return arcade.play<GameId>({
    game,
    language,
    player,
    options,
    difficulty: 'normal',
    dealt: { origin: 'daily', deal, id, date },
  });
}

/** How far a player has got with one of the day's puzzles. */
export function puzzleState({
  record,
}: Pick<DailyStatus['puzzles'][number], 'record'>): 'new' | 'begun' | 'done' {
  return record ? (record.outcome ? 'done' : 'begun') : 'new';
}
