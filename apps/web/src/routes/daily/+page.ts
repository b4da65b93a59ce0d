import {
  dailyResult,
  type DailyStatus,
  dailyStatus,
  lateDays,
  scorecardOf,
} from '@worldcraft/core/challenges';
import type { Localised } from '@worldcraft/core';
import { app } from '$lib/app.svelte.ts';
import { checkRoster } from '$lib/players/known.ts';

type Result = Localised<readonly string[]>;

interface Day {
  readonly status: DailyStatus;
  /** For each puzzle, once it is finished. */
  readonly scores: readonly (string | undefined)[];
  readonly result: Result;
  /** The earlier days with a puzzle that was finished today. */
  readonly late: readonly { readonly number: number; readonly result: Result }[];
}

async function resultOf(status: DailyStatus): Promise<Result> {
  return { es: await dailyResult(status, 'es'), en: await dailyResult(status, 'en') };
}

export async function load(): Promise<Day> {
  await checkRoster();
  let status = await app.attempt(() => dailyStatus(app.arcade, app.player));
  if (!status) app.fallBackToMemory();
  status ??= await dailyStatus(app.arcade, app.player);
  const cards = await Promise.all(status.puzzles.map(({ record }) => scorecardOf(record)));
  const late = [];
  for (const day of (await app.attempt(() => lateDays(app.arcade, app.player))) ?? [])
    late.push({ number: day.number, result: await resultOf(day) });
  return { status, scores: cards.map((card) => card?.score), result: await resultOf(status), late };
}
