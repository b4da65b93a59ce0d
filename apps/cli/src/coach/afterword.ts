import type { ArcadeSession } from '@worldcraft/core';
import { dealCodeOf } from '@worldcraft/core/challenges';
import { rateGame } from '@worldcraft/core/coach';
import { debriefOf, tellDebrief } from '@worldcraft/core/progress';
import type { App } from '../app.ts';
import { adoptWorld } from '../pages/standing.ts';
import type { Afterword } from '../ui/dialog.ts';

/** Rates a game that has just ended, and gathers what there is to say of it. */
export async function afterwordOf(app: App, { record }: ArcadeSession): Promise<Afterword> {
  const { arcade } = app;
  const debrief = await arcade.tolerate(debriefOf(arcade, record));
  const accuracy = debrief ? await rateGame(arcade, record) : null;
  if (debrief?.after) adoptWorld(app, debrief.after.world);
  return {
    harder: debrief?.suggestion?.difficulty,
    dealCode: await dealCodeOf(record),
    tell: () => [
      ...(accuracy === null ? [] : [app.text.coach.accuracy(accuracy)]),
      ...(debrief ? tellDebrief(debrief, app.language) : []),
    ],
  };
}
