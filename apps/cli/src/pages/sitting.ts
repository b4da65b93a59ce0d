import { hang, span } from '@worldcraft/ascii-render';
import { type ArcadeSession, Narrator } from '@worldcraft/core';
import type { App } from '../app.ts';
import { endings, endingsOf } from '../ui/choices.ts';
import type { Afterword, Dialog, Ending } from '../ui/dialog.ts';

type Next = Exclude<Ending, 'misses' | 'review' | 'share'> | 'retry';

/** Lists what a practice game missed, and offers it again beside the usual endings. */
async function reviewMisses(
  app: App,
  dialog: Dialog,
  session: ArcadeSession,
): Promise<Ending | 'retry'> {
  const misses = new Narrator(session, app.language).misses(session.snapshot);
  await dialog.show(() => ({
    title: app.text.packs.misses,
    body: ({ width }) => misses.flatMap((miss) => hang([span('- ')], miss, width)),
  }));
  const chosen = await dialog.choose<Ending | 'retry'>(() => ({
    title: app.text.table.whatNow,
    initial: 'retry',
    items: [
      ...endings(app.text),
      { value: 'retry', label: app.text.packs.retry, names: ['misses', 'retry', 'fallos'] },
      ...endingsOf(app, session, undefined).filter(({ value }) => value === 'review'),
    ],
  }));
  return chosen ?? 'menu';
}

/** Shows the pages that a finished game leads to, until the player chooses to move on. */
async function linger(
  app: App,
  session: ArcadeSession,
  afterword: Afterword | undefined,
  first: Ending,
): Promise<Next> {
  const dialog = await app.dialog();
  let ending: Ending | 'retry' = first;
  for (;;) {
    if (ending === 'misses') {
      ending = await reviewMisses(app, dialog, session);
      continue;
    }
    if (ending === 'review') {
      await (await import('../coach/review-pages.ts')).showReview(app, session.record, 0);
    } else if (ending === 'share') {
      const { invitation } = await import('./sharing.ts');
      await dialog.show(() => ({
        title: app.text.coach.share,
        body: ({ width }) => invitation(app, session.game, afterword?.dealCode ?? '', width),
      }));
    } else {
      return ending;
    }
    const title = (): string => app.text.table.whatNow;
    ending =
      (await dialog.choose(() => ({
        title: title(),
        items: endingsOf(app, session, afterword),
      }))) ?? 'menu';
  }
}

async function following(
  app: App,
  session: ArcadeSession,
  next: Next,
  afterword: Afterword | undefined,
): Promise<ArcadeSession | undefined> {
  const { arcade, language } = app;
  if (next === 'daily') return (await import('./daily.ts')).chooseDaily(app);
  if (next === 'retry') return arcade.retry(session);
  if (next === 'again') return arcade.again(session, language);
  return next === 'harder' ? arcade.again(session, language, afterword?.harder) : undefined;
}

/** Plays a game, and again for as long as the player asks. Resolves to whether they want the menu. */
export async function sit(app: App, first: ArcadeSession): Promise<boolean> {
  let session: ArcadeSession | undefined = first;
  while (session) {
    const current: ArcadeSession = session;
    app.session = current;
    let concluded: Promise<Afterword> | undefined;
    const conclude = (): Promise<Afterword> =>
      (concluded ??= import('../coach/afterword.ts').then(({ afterwordOf }) =>
        afterwordOf(app, current),
      ));
    if (app.display.mode === 'json') {
      await (await import('../ui/json-table.ts')).playJson(app, current, conclude);
      return false;
    }
    const left = await (await app.dialog()).play(current, conclude);
    const saved = await current.close();
    const afterword = await concluded;
    const next = await linger(app, current, afterword, left);
    app.quitting = next === 'quit';
    // From the menu it may be discarded or its player removed, so it is no longer ours to vouch for.
    if (next !== 'quit' && saved) app.session = undefined;
    session = await following(app, current, next, afterword);
  }
  return !app.quitting;
}
