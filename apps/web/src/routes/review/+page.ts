import { ownSeat, type Seat, type StoredGame } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { type GamePage, load as loadPage } from '$lib/games/page.ts';

type Reviewed = GamePage & { readonly record: StoredGame; readonly own: Seat };

/** Why there is nothing to review. */
type Absence = 'none' | 'missing' | 'unfinished';

/** The finished game that the address names, or else the player's latest. */
export async function load({ url }: { url: URL }): Promise<{ reviewed: Reviewed | Absence }> {
  const { gameStore } = app.arcade;
  const id = url.searchParams.get('game');
  const record = await app.attempt(async () =>
    id === null ? (await gameStore.latestFinished(app.player.id, 1))[0] : gameStore.find(id),
  );
  if (!record) return { reviewed: id === null ? 'none' : 'missing' };
  if (!record.outcome) return { reviewed: 'unfinished' };
  const page = await loadPage({ params: record });
  return { reviewed: { ...page, record, own: ownSeat(record, app.player.id) } };
}
