import type { App } from '../../app.ts';
import { FullDialog } from '../../ui/full/dialog.ts';
import type { Conclude } from './conclusion.ts';
import type { Ending } from './endings.ts';
import { FullGame } from './full-game.ts';
import type { GameSession } from './game-session.ts';
import type { Remote } from './remote.ts';

/** Plays one game with a person, on a full screen or line by line. */
export async function playOnScreen(
  app: App,
  session: GameSession,
  conclude: Conclude,
  remote?: Remote,
): Promise<Ending> {
  const dialog = await app.dialog();
  const screen = await (dialog instanceof FullDialog
    ? FullGame.open(dialog.stage, session, remote)
    : (await import('./plain-game.ts')).PlainGame.open(app, session, remote));
  return screen.play(conclude);
}
