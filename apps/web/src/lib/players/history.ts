import { type HistoryRow, historyRows } from '@worldcraft/core/progress';
import { app } from '$lib/app.svelte.ts';

/** The player's latest finished games, the latest first. */
export async function readHistory(count: number): Promise<HistoryRow[]> {
  const { arcade, player } = app;
  const rows = await app.attempt(async () =>
    historyRows(arcade, await arcade.gameStore.latestFinished(player.id, count), player.id),
  );
  return rows ?? [];
}
