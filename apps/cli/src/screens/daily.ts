import { type Line, span, wrap } from '@worldcraft/ascii-render';
import { type ArcadeSession, clockOf, isoDate, type Localised } from '@worldcraft/core';
import {
  challengeMessages,
  type DailyGame,
  dailyResult,
  type DailyStatus,
  dailyStatus,
  lateDays,
  onNewDay,
  playDaily,
  puzzleState,
} from '@worldcraft/core/challenges';
import type { Player } from '@worldcraft/core/players';
import type { App } from '../app.ts';
import type { Menu } from '../dialog.ts';
import { showReview } from './coach/review-pages.ts';
import { gameItems } from './games.ts';

export function dailyTitle({ language }: App, { number, date }: DailyStatus): string {
  return `${challengeMessages[language].daily} #${number}, ${date.split('-').reverse().join('/')}`;
}

async function resultOf({ display }: App, status: DailyStatus): Promise<Localised<string[]>> {
  return {
    es: await dailyResult(status, 'es', display.unicode),
    en: await dailyResult(status, 'en', display.unicode),
  };
}

/** What the day is about, or else its result to share. */
function todayLines(
  app: App,
  status: DailyStatus,
  result: readonly string[],
  width: number,
): Line[] {
  const text = challengeMessages[app.language];
  if (result.length === 0)
    return [
      ...wrap(text.about, width),
      ...wrap(text.streak(status.streak), width, { tone: 'accent' }),
    ];
  const done = status.puzzles.every((puzzle) => puzzleState(puzzle) === 'done');
  return [
    ...wrap(`${done ? `${text.allPlayed} ` : ''}${app.text.coach.copy}`, width, { tone: 'muted' }),
    [],
    ...result.flatMap((line) => wrap(line, width)),
    ...(status.streak === 1 ? [[span(text.streak(1), { tone: 'accent' })]] : []),
  ];
}

export interface Day {
  readonly status: DailyStatus;
  /** The day so far, in the language of the moment, after any earlier day that was finished today. */
  report(width: number): Line[];
}

export async function readDay(app: App, player: Player): Promise<Day> {
  const status = await dailyStatus(app.arcade, player);
  const result = await resultOf(app, status);
  const late = await Promise.all(
    (await lateDays(app.arcade, player)).map(async (day) => ({
      ...day,
      result: await resultOf(app, day),
    })),
  );
  return {
    status,
    report: (width) => [
      ...late.flatMap((day) => [
        ...wrap(`${challengeMessages[app.language].late(day.number)}:`, width, { tone: 'muted' }),
        ...day.result[app.language].flatMap((line) => wrap(line, width)),
        [],
      ]),
      ...todayLines(app, status, result[app.language], width),
    ],
  };
}

function dayMenu(app: App, day: Day): Menu<DailyGame | null> {
  const { status } = day;
  return {
    title: dailyTitle(app, status),
    body: ({ width }) => day.report(Math.min(width, 60)),
    initial: status.puzzles.find((puzzle) => puzzleState(puzzle) !== 'done')?.game ?? null,
    items: [
      ...status.puzzles.flatMap((puzzle) =>
        gameItems(app)
          .filter(({ value }) => value === puzzle.game)
          .map((item) => ({
            ...item,
            value: puzzle.game,
            detail: challengeMessages[app.language].states[puzzleState(puzzle)],
          })),
      ),
      { value: null, label: app.text.menus.back, key: '0' },
    ],
  };
}

/** Asks for one of the day's puzzles. A full screen moves on to the next day at midnight. */
async function choosePuzzle(
  app: App,
  player: Player,
): Promise<{ game?: DailyGame | null; shown: DailyStatus }> {
  const dialog = await app.dialog();
  let day = await readDay(app, player);
  const stop = onNewDay(clockOf<NodeJS.Timeout>(globalThis), () => {
    if (app.display.mode !== 'full') return;
    void app.arcade.tryWrite(readDay(app, player)).then((next) => {
      day = next ?? day;
      // The screen draws its menu afresh whenever it is resized.
      process.stdout.emit('resize');
    });
  });
  try {
    return { game: await dialog.choose(() => dayMenu(app, day)), shown: day.status };
  } finally {
    stop();
  }
}

/** Shows today's puzzles until one is chosen to be played. A finished one opens its review. */
export async function chooseDaily(app: App): Promise<ArcadeSession | undefined> {
  const player = await app.player();
  for (;;) {
    const { game, shown } = await choosePuzzle(app, player);
    if (!game) return undefined;
    // A choice from yesterday's list shows today's first.
    if (shown.date !== isoDate(app.arcade.today())) continue;
    const played = shown.puzzles.find((puzzle) => puzzle.game === game)?.record;
    if (played?.outcome) {
      await showReview(app, played, 0);
      continue;
    }
    const session = await playDaily(app.arcade, { game, player, language: app.language });
    if (session) return session;
  }
}
