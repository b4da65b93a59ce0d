import { isGameId, loadGame } from '../catalogue.ts';
import type { GameModule } from '../kit/module.ts';
import type { GameRecord } from '../match/record.ts';

/** The game that a record is of. Nothing, if that game or its rules are from a newer release. */
export async function moduleOf({
  game,
  rulesVersion,
}: GameRecord): Promise<GameModule | undefined> {
  if (!isGameId(game)) return undefined;
  const module = await loadGame(game);
  return rulesVersion > module.game.rulesVersion ? undefined : module;
}
