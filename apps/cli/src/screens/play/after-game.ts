import { hang, span } from '@worldcraft/ascii-render';
import { type ArcadeSession, Narrator } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { endings, endingsOf } from '../../ui/choices.ts';
import type { GameSummary, Dialog, Ending } from '../../dialog.ts';

export type Next = Exclude<Ending, 'misses' | 'review' | 'share'> | 'retry';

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
export async function chooseWhatNext(
  app: App,
  session: ArcadeSession,
  gameSummary: GameSummary | undefined,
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
      const { invitation } = await import('../sharing.ts');
      await dialog.show(() => ({
        title: app.text.coach.share,
        body: ({ width }) => invitation(app, session.game, gameSummary?.dealCode ?? '', width),
      }));
    } else {
      return ending;
    }
    ending =
      (await dialog.choose(() => ({
        title: app.text.table.whatNow,
        items: endingsOf(app, session, gameSummary),
      }))) ?? 'menu';
  }
}
