import { type OpenSeat, openSeats } from '@worldcraft/core/online';
import { app } from '$lib/app.svelte.ts';

/** The player's online games, as they were last heard of. */
export async function readSeats(): Promise<OpenSeat[]> {
  return (await app.attempt(() => openSeats(app.arcade, app.player.id))) ?? [];
}

/** Asks the server about each game in turn. The socket client loads only if there is one. */
export async function refreshSeats(onchange: () => Promise<void>): Promise<void> {
  for (const seat of await readSeats()) {
    await (await import('../client.ts')).online().refresh(seat);
    await onchange();
  }
  // A game that has ended meanwhile may have earned points.
  await app.takeStock();
}
