import { byKey, type Localised } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';
import { conflictMessages } from './conflict-messages.ts';

/** Two choices for one game that cannot go together. */
export interface OptionConflict {
  readonly choice: 'pack' | 'practice';
  readonly against: 'human' | 'setter';
  readonly reason: Localised;
}

/** Why a game's options do not suit a second person at the table, or a pack of one's own. */
export function findConflict(
  options: Options,
  { twoPeople, ownPack }: { readonly twoPeople: boolean; readonly ownPack: boolean },
): OptionConflict | undefined {
  const reasons = byKey(conflictMessages);
  if (twoPeople && ownPack)
    return { choice: 'pack', against: 'human', reason: reasons.packAndHuman };
  if (twoPeople && options.practice)
    return { choice: 'practice', against: 'human', reason: reasons.practiceAndHuman };
  if (ownPack && options.role === 'setter')
    return { choice: 'pack', against: 'setter', reason: reasons.packAndSetter };
  return undefined;
}
