import type { Arcade, ArcadeSession } from '../arcade.ts';
import type { GameId } from '../catalogue.ts';
import { dayNumber, isoDate, localDate } from '../kit/calendar.ts';
import type { Content } from '../kit/content.ts';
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

/** The earlier days with a puzzle that the player finished today, the latest finished first. */
export async function lateDays(arcade: Arcade, player: Player): Promise<DailyStatus[]> {
  const today = isoDate(arcade.today());
  const dates = new Set<string>();
  for (const { id, date } of (await arcade.gameStore.summary(player.id)).recent.toReversed()) {
    const record = date < today ? await arcade.gameStore.find(id) : undefined;
    if (!record?.endedAt) continue;
    if (isoDate(localDate(Date.parse(record.endedAt))) < today) break;
    if (record.origin === 'daily') dates.add(date);
  }
  return Promise.all([...dates].map((date) => dailyStatus(arcade, player, date)));
}

export async function dailyDeal(
  game: DailyGame,
  date: string,
  language: Language,
  content: Content,
): Promise<unknown> {
  if (!content.daily)
    throw new TypeError(
      "The daily challenge needs a Content with `daily`, such as @worldcraft/content's",
    );
  return (await loadPuzzle(game)).deal({
    number: dailyNumber(date),
    language,
    stock: await content.daily(),
    random: seededRandom(`daily/${date}/${game}`),
  });
}

/**
 * Starts one of today's puzzles, or goes on with it. Nothing, if the player has finished it. Until
 * the first move or hint, asking in another language swaps it for that language's puzzle.
 */
export async function playDaily(
  arcade: Arcade,
  { game, player, language }: { game: DailyGame; player: Player; language: Language },
): Promise<ArcadeSession | undefined> {
  const date = isoDate(arcade.today());
  const id = dailyId(date, game, player.id);
  const dealToday = (): Promise<unknown> => dailyDeal(game, date, language, arcade.content);
  let known = await arcade.gameStore.find(id);
  if (
    known?.entries.length === 0 &&
    known.language !== language &&
    JSON.stringify(known.deal) !== JSON.stringify(await dealToday())
  ) {
    await arcade.tryWrite(arcade.gameStore.discard(id));
    // It is still there if another window has just moved in it, or the store cannot be written.
    known = await arcade.gameStore.find(id);
  }
  if (known) return known.outcome ? undefined : arcade.resume(known);
  const deal = await dealToday();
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
