import { GAME_IDS, type GameId } from '@worldcraft/core';
import { loadTestKit, type TestKit } from '../../../../packages/core/test/test-kit.ts';

export type { BoardMove } from '../../../../packages/core/test/test-kit.ts';

/** Each game's test kit, from its folder in core. */
export const TEST_KITS = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadTestKit(id)])),
) as Record<GameId, TestKit>;
