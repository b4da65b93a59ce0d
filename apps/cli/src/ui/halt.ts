import type { ArcadeSession } from '@worldcraft/core';
import type { App } from '../app.ts';

/** Whether play must stop, so that a full disk costs no more than the move in hand. */
export function isHalted(app: App, { snapshot }: ArcadeSession): boolean {
  return !snapshot.saved && app.latestProblem?.code === 'storage-full' && !app.playsUnsaved;
}
