import { span } from '@worldcraft/ascii-render';
import {
  challengeMessages,
  DAILY_GAMES,
  dailyResult,
  type DailyStatus,
  isDailyGame,
  lateDays,
  playDaily,
  puzzleState,
} from '@worldcraft/core/challenges';
import type { App } from '../app.ts';
import { Refused, UsageError } from '../failures.ts';
import { chooseDaily, dailyTitle, readDay } from '../screens/daily.ts';
import { gameName } from '../screens/games.ts';
import { playThenMenu } from '../screens/play/play-then-menu.ts';
import { playSeries } from '../screens/play/series.ts';
import { readGame } from '../ui/flags.ts';

export async function status(app: App): Promise<void> {
  const { out, language } = app;
  const player = await app.player();
  const day = await readDay(app, player);
  const today = day.status;
  if (app.display.mode === 'json') {
    const puzzles = today.puzzles.map((puzzle) => ({
      game: puzzle.game,
      state: puzzleState(puzzle),
      result: puzzle.record?.outcome?.[0] ?? null,
    }));
    const shareOf = async (each: DailyStatus): Promise<string | null> =>
      (await dailyResult(each, language)).join('\n') || null;
    const late = [];
    for (const each of await lateDays(app.arcade, player))
      late.push({ date: each.date, number: each.number, share: await shareOf(each) });
    out.json({ ...today, puzzles, share: await shareOf(today), late });
    return;
  }
  const { states } = challengeMessages[language];
  out.lines([
    [span(dailyTitle(app, today), { bold: true })],
    ...today.puzzles.map((puzzle) => [
      span(`${gameName(app, puzzle.game)}: ${states[puzzleState(puzzle)]}`),
    ]),
    [],
    ...day.report(out.width),
  ]);
}

/** A script has no list to choose from, so it is taken through the puzzles that are left. */
async function playAll(app: App): Promise<void> {
  const request = { player: await app.player(), language: app.language };
  let played = false;
  for (const game of DAILY_GAMES) {
    const session = await playDaily(app.arcade, { ...request, game });
    if (!session) continue;
    played = true;
    await playSeries(app, session);
    if (!session.snapshot.outcome) return;
  }
  if (!played) throw Refused.because('daily-played', challengeMessages[app.language].allPlayed);
}

export async function daily(app: App, typed: string | undefined): Promise<void> {
  if (typed === undefined) {
    if (app.display.mode === 'json') return playAll(app);
    const session = await chooseDaily(app);
    return session && playThenMenu(app, session);
  }
  const game = readGame(app, typed);
  if (!isDailyGame(game)) throw new UsageError(app.text.coach.notDaily(DAILY_GAMES.join(', ')));
  const session = await playDaily(app.arcade, {
    game,
    player: await app.player(),
    language: app.language,
  });
  if (!session) throw Refused.because('daily-played', challengeMessages[app.language].played);
  return playThenMenu(app, session);
}
