import * as v from 'valibot';
import { LONGEST_DRAFT } from '../kit/controls.ts';
import { type Seat, SEATS } from '../kit/seats.ts';

/** It holds only for as long as that seat has that decision open. */
interface ForDecision {
  readonly seat: Seat;
  readonly decision: number;
}

/**
 * How far a game has got since its last entry. It is kept beside the entries and not in them, as
 * two copies of a game are compared by their entries.
 */
export interface Checkpoint {
  /** The number of entries at which someone last went on from a pause. */
  readonly pausePassed?: number;
  /** The same, for a hand-over. */
  readonly handOverPassed?: number;
  /** A half-made move, as the game's controls write it. */
  readonly draft?: ForDecision & { readonly text: string };
  readonly timeUsed?: readonly (ForDecision & { readonly ms: number })[];
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const forDecision = { seat: v.picklist(SEATS), decision: count };

export const checkpointSchema: v.GenericSchema<unknown, Checkpoint> = v.object({
  pausePassed: v.optional(count),
  handOverPassed: v.optional(count),
  draft: v.optional(
    v.object({ ...forDecision, text: v.pipe(v.string(), v.maxLength(LONGEST_DRAFT)) }),
  ),
  timeUsed: v.optional(
    v.pipe(v.array(v.object({ ...forDecision, ms: count })), v.maxLength(SEATS.length)),
  ),
});
