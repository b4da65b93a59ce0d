import type { ArcadeSession } from '@worldcraft/core';
import { dealCodeOf } from '@worldcraft/core/challenges';
import { rateGame } from '@worldcraft/core/coach';
import { rewardsOf, describeRewards } from '@worldcraft/core/progress';
import type { App } from '../../app.ts';
import { adoptWorld } from '../standing.ts';
import type { GameSummary } from '../../dialog.ts';

/** Rates a game that has just ended, and gathers what there is to say of it. */
export async function gameSummaryOf(app: App, { record }: ArcadeSession): Promise<GameSummary> {
  const { arcade } = app;
  const rewards = await arcade.tryWrite(rewardsOf(arcade, record));
  const accuracy = rewards ? await rateGame(arcade, record) : null;
  if (rewards?.after) adoptWorld(app, rewards.after.world);
  return {
    harder: rewards?.suggestion?.difficulty,
    dealCode: await dealCodeOf(record, arcade.today()),
    tell: () => [
      ...(accuracy === null ? [] : [app.text.coach.accuracy(accuracy)]),
      ...(rewards ? describeRewards(rewards, app.language) : []),
    ],
  };
}
