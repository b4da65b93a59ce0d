import { wrap } from '@worldcraft/ascii-render';
import { sessionMessages, StorageError, type StorageProblem } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { QUIT_NAMES } from '../../ui/choices.ts';
import type { GameSession } from './game-session.ts';

/** What keeps a game from being saved, while that stops it. */
export function holdingProblem({ snapshot }: GameSession): StorageProblem | null {
  // The arcade holds a game only for the problems of its own store.
  return snapshot.heldBy as StorageProblem | null;
}

/** Asks a person what to do with a held game. Resolves to nothing once it goes on. A script is refused. */
export async function waitForRoom(
  app: App,
  session: GameSession,
): Promise<'menu' | 'quit' | undefined> {
  const problem = holdingProblem(session);
  if (problem && !process.stdin.isTTY) throw new StorageError(problem);
  const dialog = await app.dialog();
  // It was meant for the game, where 2 is a move and not "play on".
  await dialog.dropTypedAhead();
  for (let tries = 0; session.snapshot.heldBy; tries++) {
    const chosen = await dialog.choose<'retry' | 'unsaved' | 'quit'>(() => {
      const { fullDisk } = app.text;
      return {
        title: tries === 0 ? fullDisk.title : fullDisk.still,
        body: ({ width }) => wrap(fullDisk.advice, width),
        initial: 'retry',
        items: [
          { value: 'retry', label: fullDisk.retry },
          { value: 'unsaved', label: fullDisk.playOn },
          { value: 'quit', label: sessionMessages[app.language].next.quit, names: QUIT_NAMES },
        ],
      };
    });
    if (chosen === undefined || chosen === 'quit') return chosen ?? 'menu';
    await session.release({ unsaved: chosen === 'unsaved' });
  }
  return undefined;
}
