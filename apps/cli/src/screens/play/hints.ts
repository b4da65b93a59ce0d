import { content } from '@worldcraft/content';
import type { ArcadeSession } from '@worldcraft/core';
import type { HintView } from '@worldcraft/core';

/** The hint that has been taken for this turn, if one has. */
export async function tipFor({ game, snapshot }: ArcadeSession): Promise<HintView | undefined> {
  if (!snapshot.hinted || !snapshot.view) return undefined;
  const { hintFor } = await import('@worldcraft/core/coach');
  return hintFor(game, snapshot.view, content);
}
