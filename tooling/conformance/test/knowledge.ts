import { GAME_IDS, type GameId } from '@worldcraft/core';
import { loadTestKit, type TestKit } from '../../../packages/core/test/test-kit.ts';

const kits = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadTestKit(id)])),
) as Record<GameId, TestKit>;

/** The game's test kit, from its folder. */
export function knowledgeOf(id: GameId): TestKit {
  return kits[id];
}
