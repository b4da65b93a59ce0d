import type { ArcadeSession } from '@worldcraft/core';
import type { App } from '../../app.ts';
import type { GameSummary } from '../../dialog.ts';
import { chooseWhatNext, type Next } from './after-game.ts';

async function nextSession(
  app: App,
  session: ArcadeSession,
  next: Next,
  gameSummary: GameSummary | undefined,
): Promise<ArcadeSession | undefined> {
  const { arcade, language } = app;
  if (next === 'daily') return (await import('../daily.ts')).chooseDaily(app);
  if (next === 'retry') return arcade.retry(session.record);
  if (next === 'again') return arcade.again(session.record, language);
  return next === 'harder'
    ? arcade.again(session.record, language, gameSummary?.harder)
    : undefined;
}

/** Plays a game, and again for as long as the player asks. Resolves to whether they want the menu. */
export async function sit(app: App, first: ArcadeSession): Promise<boolean> {
  let session: ArcadeSession | undefined = first;
  while (session) {
    const current: ArcadeSession = session;
    app.session = current;
    let concluded: Promise<GameSummary> | undefined;
    const conclude = (): Promise<GameSummary> =>
      (concluded ??= import('./game-summary.ts').then(({ gameSummaryOf }) =>
        gameSummaryOf(app, current),
      ));
    if (app.display.mode === 'json') {
      await (await import('./json-game.ts')).playJson(app, current, conclude);
      return false;
    }
    const left = await (await app.dialog()).play(current, conclude);
    const saved = await current.close();
    const gameSummary = await concluded;
    const next = await chooseWhatNext(app, current, gameSummary, left);
    app.quitting = next === 'quit';
    // From the menu it may be discarded or its player removed, so it is no longer ours to vouch for.
    if (next !== 'quit' && saved) app.session = undefined;
    session = await nextSession(app, current, next, gameSummary);
  }
  return !app.quitting;
}
