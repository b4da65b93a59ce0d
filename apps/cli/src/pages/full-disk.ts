import { wrap } from '@worldcraft/ascii-render';
import { type ArcadeSession, StorageError } from '@worldcraft/core';
import type { App } from '../app.ts';
import { QUIT_NAMES } from '../ui/choices.ts';

export type Remedy = 'proceed' | 'menu' | 'quit';

/** Holds a closed game until it is saved, or the player gives that up. A script is refused. */
export async function waitForRoom(app: App, session: ArcadeSession): Promise<Remedy> {
  const { latestProblem, display } = app;
  if (latestProblem && (display.mode === 'json' || !process.stdin.isTTY))
    throw new StorageError(latestProblem);
  const dialog = await app.dialog();
  for (let tries = 0; !(await session.close()); tries++) {
    const chosen = await dialog.choose<'retry' | Remedy>(() => {
      const { fullDisk, table } = app.text;
      return {
        title: tries === 0 ? fullDisk.title : fullDisk.still,
        body: ({ width }) => wrap(fullDisk.advice, width),
        initial: 'retry',
        items: [
          { value: 'retry', label: fullDisk.retry },
          { value: 'proceed', label: fullDisk.playOn },
          { value: 'quit', label: table.quit, names: QUIT_NAMES },
        ],
      };
    });
    app.playsUnsaved = chosen === 'proceed';
    if (chosen !== 'retry') return chosen ?? 'menu';
  }
  return 'proceed';
}
