import type { Checkpoint } from '../match/checkpoint.ts';
import { continues, type GameRecord, RECORD_FORMAT } from '../match/record.ts';

interface Reconciled<Id extends string> {
  /** `keep` leaves the store as it is. `fork` needs a new id, as both copies are to be kept. */
  readonly action: 'keep' | 'write' | 'fork';
  readonly record: GameRecord<Id>;
}

/**
 * Compares a game that is to be saved with its stored copy, which another window may have changed.
 * The stored copy wins as long as it has all the entries that people were `shown` here, so only a
 * game that went on unsaved can fork.
 */
export function reconcile<Id extends string>(
  played: GameRecord<Id>,
  found: GameRecord<Id> | undefined,
  shown: number,
  changes: Checkpoint,
): Reconciled<Id> {
  // A daily puzzle has one id, and is dealt again if it is opened in the other language unplayed.
  const isOtherDeal = found !== undefined && found.seed !== played.seed;
  const stored = isOtherDeal && found.entries.length === 0 ? undefined : found;
  const isAhead = stored !== undefined && (stored.outcome !== null || !continues(played, stored));
  if (isAhead && !isOtherDeal && continues(stored, { entries: played.entries.slice(0, shown) }))
    return { action: 'keep', record: stored };
  const isFork = stored !== undefined && (isAhead || isOtherDeal);
  const base = stored && !isFork ? stored : played;
  const checkpoint = { ...base.checkpoint, ...changes };
  const isNews =
    base.entries.length < played.entries.length ||
    JSON.stringify(checkpoint) !== JSON.stringify(base.checkpoint ?? {});
  if (base === stored && !isNews) return { action: 'keep', record: stored };
  const isKept = !played.outcome && Object.keys(checkpoint).length > 0;
  return {
    action: isFork ? 'fork' : 'write',
    // The stored seats stand, as a guest may have registered meanwhile.
    record: {
      ...played,
      format: RECORD_FORMAT,
      players: base.players,
      ...(isKept && { checkpoint }),
    },
  };
}
