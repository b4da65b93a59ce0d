import { type Line, span, wrap } from '@worldcraft/ascii-render';
import type { ArcadeSession } from '@worldcraft/core';
import {
  challengeMessages,
  type DailyGame,
  dailyResult,
  type DailyStatus,
  dailyStatus,
  playDaily,
  puzzleState,
} from '@worldcraft/core/challenges';
import type { App } from '../app.ts';
import { showReview } from './coach/review-pages.ts';
import { gameItems } from './games.ts';

export function dailyTitle({ language }: App, { number, date }: DailyStatus): string {
  return `${challengeMessages[language].daily} #${number}, ${date.split('-').reverse().join('/')}`;
}

/** The day so far, in either language: what it is about, or else the result to share. */
export async function dailyReport(
  app: App,
  status: DailyStatus,
): Promise<(width: number) => Line[]> {
  const { unicode } = app.display;
  const results = {
    es: await dailyResult(status, 'es', unicode),
    en: await dailyResult(status, 'en', unicode),
  };
  return (width) => {
    const text = challengeMessages[app.language];
    const result = results[app.language];
    if (result.length === 0)
      return [
        ...wrap(text.about, width),
        ...wrap(text.streak(status.streak), width, { tone: 'accent' }),
      ];
    const done = status.puzzles.every((puzzle) => puzzleState(puzzle) === 'done');
    return [
      ...wrap(`${done ? `${text.allPlayed} ` : ''}${app.text.coach.copy}`, width, {
        tone: 'muted',
      }),
      [],
      ...result.flatMap((line) => wrap(line, width)),
      ...(status.streak === 1 ? [[span(text.streak(1), { tone: 'accent' })]] : []),
    ];
  };
}

/** Shows today's puzzles until one is chosen to be played. A finished one opens its review. */
export async function chooseDaily(app: App): Promise<ArcadeSession | undefined> {
  const [dialog, player] = await Promise.all([app.dialog(), app.player()]);
  for (;;) {
    const status = await dailyStatus(app.arcade, player);
    const report = await dailyReport(app, status);
    const game = await dialog.choose<DailyGame | null>(() => ({
      title: dailyTitle(app, status),
      body: ({ width }) => report(Math.min(width, 60)),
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
    }));
    if (!game) return undefined;
    const played = status.puzzles.find((puzzle) => puzzle.game === game)?.record;
    if (played?.outcome) {
      await showReview(app, played, 0);
      continue;
    }
    const session = await playDaily(app.arcade, { game, player, language: app.language });
    if (session) return session;
  }
}
