import type { ArcadeSession } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { playSeries } from './series.ts';

/** Plays a game that a command began, and goes on to the menu if the player wants it. */
export async function playThenMenu(app: App, session: ArcadeSession): Promise<void> {
  if (await playSeries(app, session)) await (await import('../home.ts')).home(app);
}
