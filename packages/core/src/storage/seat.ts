// Kept apart from the other collections, so that a page that has no use for seats does not load them.
import * as v from 'valibot';
import { type Seat, SEATS } from '../kit/seats.ts';
import { textSchema } from '../kit/stored-text.ts';
import { type Checkpoint, checkpointSchema } from '../match/checkpoint.ts';
import { idSchema } from '../match/record.ts';
import { type DocumentKind, Documents, type Storage } from './documents.ts';

const STANDINGS = [
  'joining',
  'invited',
  'turn',
  'waiting',
  'rematch',
  'result',
  'over',
  'gone',
] as const;

/**
 * How a room stood for a seat when it was last heard of.
 * - `joining`: the seat has been asked for, and the answer has not come.
 * - `invited`: the rival has yet to join.
 * - `turn`, `waiting`: this seat is to act, or only the rival is.
 * - `rematch`: the game is over, and one of the two has asked for another.
 * - `result`: it ended while this player was away, and they have not seen how.
 * - `over`: it has ended, and is in their history.
 * - `gone`: the server no longer has the room.
 */
export type SeatStanding = (typeof STANDINGS)[number];

/** A player's seat in a room on a server. The game itself is kept there until it is over. */
export interface StoredSeat {
  readonly id: string;
  /** The player's id. */
  readonly player: string;
  /** The server's origin, as this device reaches it. */
  readonly server: string;
  readonly code: string;
  /** The link that the server gives for the room. */
  readonly url: string;
  /** The id of the request for the seat, which gives the token again if the answer was lost. */
  readonly request: string;
  readonly token: string | null;
  /** When the token was given, in milliseconds from 1970. A seat that moves gets a new one. */
  readonly takenAt?: number;
  readonly seat: Seat;
  readonly game: string;
  /** By seat, as they were given in the room. */
  readonly names: readonly string[];
  readonly standing: SeatStanding;
  /** When any of this last changed. */
  readonly changedAt: number;
  /** The room's game that the standing and the checkpoint are of. */
  readonly round: number;
  readonly checkpoint?: Checkpoint;
  /** A move that was made while the connection was lost. */
  readonly unsent?: {
    readonly id: string;
    readonly decision: number | null;
    readonly move: string;
  };
}

export const seatKind: DocumentKind<StoredSeat> = {
  collection: 'seats',
  format: 1,
  schema: v.object({
    id: idSchema,
    player: idSchema,
    server: textSchema,
    code: textSchema,
    url: textSchema,
    request: textSchema,
    token: v.nullable(textSchema),
    takenAt: v.optional(v.number()),
    seat: v.picklist(SEATS),
    game: textSchema,
    names: v.array(textSchema),
    standing: v.picklist(STANDINGS),
    changedAt: v.number(),
    round: v.number(),
    checkpoint: v.optional(checkpointSchema),
    unsent: v.optional(
      v.object({ id: textSchema, decision: v.nullable(v.number()), move: textSchema }),
    ),
  }),
};

export function seatsIn(storage: Storage): Documents<StoredSeat> {
  return new Documents(storage, seatKind);
}

/** A token goes only to the server that gave it, or to the address that this server gave as its own. */
export function isAt(
  { code, server, url }: Pick<StoredSeat, 'code' | 'server' | 'url'>,
  address: Pick<StoredSeat, 'code' | 'server'>,
): boolean {
  return (
    code === address.code && (server === address.server || url.startsWith(`${address.server}/`))
  );
}

/** Whether a seat counts as an unfinished game. Once its game has ended, that is in the history. */
export function isUnfinished({ standing }: StoredSeat): boolean {
  return standing === 'invited' || standing === 'turn' || standing === 'waiting';
}
