import type { GameSession } from './game-session.ts';
import type { Remote } from './remote.ts';

/** Gives a test of whether a game is still at this moment, so that a line typed for it is wanted. */
export function stillness(session: GameSession, remote?: Remote): () => boolean {
  const [{ decision }, wasSending] = [session.snapshot, remote?.isSending];
  return () =>
    !session.snapshot.heldBy &&
    session.snapshot.decision === decision &&
    !remote?.isGone &&
    remote?.isSending === wasSending;
}

/** Resolves once a game has moved on from this moment. */
export async function untilChanged(session: GameSession, remote?: Remote): Promise<void> {
  const isStill = stillness(session, remote);
  let stops: (() => void)[] = [];
  await new Promise<void>((resolve) => {
    const check = (): void => {
      if (!isStill()) resolve();
    };
    stops = [session, remote].flatMap((source) => source?.subscribe(check) ?? []);
  });
  for (const stop of stops) stop();
}
