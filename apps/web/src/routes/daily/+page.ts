import {
  dailyResult,
  type DailyStatus,
  dailyStatus,
  scorecardOf,
} from '@worldcraft/core/challenges';
import type { Localised } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { checkRoster } from '$lib/players/known.ts';

interface Day {
  readonly status: DailyStatus;
  /** For each puzzle, once it is finished. */
  readonly scores: readonly (string | undefined)[];
  readonly result: Localised<readonly string[]>;
}

export async function load(): Promise<Day> {
  await checkRoster();
  let status = await app.attempt(() => dailyStatus(app.arcade, app.player));
  if (!status) app.fallBackToMemory();
  status ??= await dailyStatus(app.arcade, app.player);
  const cards = await Promise.all(status.puzzles.map(({ record }) => scorecardOf(record)));
  const result = { es: await dailyResult(status, 'es'), en: await dailyResult(status, 'en') };
  return { status, scores: cards.map((card) => card?.score), result };
}
