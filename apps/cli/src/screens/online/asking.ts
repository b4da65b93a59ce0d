import { wrap } from '@worldcraft/ascii-render';
import { readServer } from '@worldcraft/core/online';
import type { App } from '../../app.ts';
import { Refused, UsageError } from '../../failures.ts';
import { roomMessages } from '../../messages/online-messages.ts';
import { FullDialog } from '../../ui/full/dialog.ts';
import { paragraphs } from '../prose.ts';

export async function askServer(
  app: App,
  title: () => string,
  intro?: () => string,
): Promise<string | undefined> {
  const dialog = await app.dialog();
  const typed = await dialog.ask(() => {
    const { server, notAServer } = roomMessages[app.language].entering;
    return {
      title: title(),
      body: ({ width }) => (intro ? wrap(intro(), width) : []),
      label: server,
      check: (answer) => (readServer(answer) ? [] : [notAServer]),
    };
  });
  return typed && readServer(typed);
}

export async function askKey(app: App, title: () => string): Promise<string | undefined> {
  return (await app.dialog()).ask(() => ({
    title: title(),
    label: roomMessages[app.language].entering.key,
    check: () => [],
  }));
}

/** Says what is being waited for, where a screen would otherwise seem stuck on its last page. */
export async function showBusy(app: App, message: string): Promise<void> {
  const dialog = app.ownsScreen && (await app.dialog());
  if (dialog instanceof FullDialog)
    dialog.stage.show(() => ({ body: ({ width }) => wrap(message, width), hints: [] }));
}

/** Runs something for the menu, where a refusal is a page and not the end of the program. */
export async function fromMenu(
  app: App,
  title: () => string,
  run: () => Promise<unknown>,
): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Refused || error instanceof UsageError)) throw error;
    const said = (error instanceof Refused ? error.complaints : [error]).map(
      ({ message }) => message,
    );
    const dialog = await app.dialog();
    await dialog.show(() => ({ title: title(), body: ({ width }) => paragraphs(said, width) }));
  }
}
