import { type ArcadeSession, ownSeat, sessionMessages } from '@worldcraft/core';
import type { App } from '../../app.ts';
import type { Conclusion } from './conclusion.ts';
import { type Ending, endingMenu, missesPage } from './endings.ts';

export type Next = Exclude<Ending, 'misses' | 'review' | 'share'>;

/** Shows the pages that a finished game leads to, until the player chooses to move on. */
export async function chooseWhatNext(
  app: App,
  session: ArcadeSession,
  conclusion: Conclusion | undefined,
  first: Ending,
): Promise<Next> {
  const dialog = await app.dialog();
  for (let ending = first; ;) {
    if (ending === 'misses') {
      await dialog.show(() => missesPage(app, session));
    } else if (ending === 'review') {
      const { showReview } = await import('../coach/review-pages.ts');
      await showReview(app, session.record, ownSeat(session.record));
    } else if (ending === 'share') {
      const { invitation } = await import('../sharing.ts');
      await dialog.show(() => ({
        title: sessionMessages[app.language].next.share,
        body: ({ width }) => invitation(app, session.game, conclusion?.dealCode ?? '', width),
      }));
    } else {
      return ending;
    }
    ending = (await dialog.choose(() => endingMenu(app, session, conclusion))) ?? 'menu';
  }
}
