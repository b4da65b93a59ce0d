import type { ArcadeSession, Snapshot } from '@worldcraft/core';

/** Whether a game is still at the moment of a snapshot, so that a line typed for it is wanted. */
export function isStill({ snapshot }: ArcadeSession, { decision }: Snapshot): boolean {
  return !snapshot.heldBy && snapshot.decision === decision;
}

/** Resolves once a game has moved on from a snapshot. */
export async function untilChanged(session: ArcadeSession, from: Snapshot): Promise<void> {
  let unsubscribe = (): void => undefined;
  await new Promise<void>((resolve) => {
    unsubscribe = session.subscribe(() => {
      if (!isStill(session, from)) resolve();
    });
  });
  unsubscribe();
}
