import { wrap } from '@worldcraft/ascii-render';
import type { App } from '../app.ts';
import { NO_NAMES, YES_NAMES } from '../ui/choices.ts';

/** Asks a yes-or-no question, with "no" first. The text is a function, as the language may change. */
export async function confirm(
  app: App,
  text: () => { readonly title: string; readonly question: string; readonly isStale?: boolean },
): Promise<boolean> {
  const dialog = await app.dialog();
  const answer = await dialog.choose(() => ({
    title: text().title,
    isStale: text().isStale,
    body: ({ width }) => wrap(text().question, width, { bold: true }),
    items: [
      { value: false, label: app.text.setUp.no, names: NO_NAMES },
      { value: true, label: app.text.setUp.yes, names: YES_NAMES },
    ],
  }));
  return answer === true;
}
