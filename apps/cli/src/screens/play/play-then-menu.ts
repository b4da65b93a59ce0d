import type { ArcadeSession } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { sit } from './series.ts';

/** Plays a game that a command began, and goes on to the menu if the player wants it. */
export async function playThenMenu(app: App, session: ArcadeSession): Promise<void> {
  if (await sit(app, session)) await (await import('../home.ts')).home(app);
}
