import type { GameModule } from '../kit/module.ts';
import { Match } from '../match/match.ts';
import type { GameRecord } from '../match/record.ts';
import { moduleOf } from './module-of.ts';

/** The match, if a record's moves can be made and lead to the outcome that it claims. */
export function replayChecked(module: GameModule, record: GameRecord): Match | undefined {
  const match = Match.replay(module, record);
  return match.ok && match.value.outcome?.join() === record.outcome?.join()
    ? match.value
    : undefined;
}

/** A game from a newer release cannot be judged, and is taken to replay. */
export async function replays(record: GameRecord): Promise<boolean> {
  const module = await moduleOf(record);
  return !module || replayChecked(module, record) !== undefined;
}
