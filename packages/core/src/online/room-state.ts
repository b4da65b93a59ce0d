import type { Problem } from '../kit/result.ts';
import type { Seat } from '../kit/seats.ts';
import type { StoredSeat } from '../storage/seat.ts';
import type { OnlineSession } from './online-session.ts';
import type { Reaction, RoomInfo } from './wire.ts';

/** All that a front end shows of a room, besides its game. */
export interface RoomState {
  /** A `lost` connection mends itself. */
  readonly link: 'connecting' | 'connected' | 'lost';
  readonly code: string;
  /** The link to send to a friend. */
  readonly url: string;
  /** `null` for a spectator. */
  readonly seat: Seat | null;
  /** `null` until the server has first been reached. */
  readonly info: RoomInfo | null;
  /** The game in hand. There is none until the rival joins, and a rematch brings a new one. */
  readonly session: OnlineSession | null;
  /** By seat. It is only as fresh as the `link`. */
  readonly present: readonly boolean[];
  /** Whether a move has been made and not yet answered. */
  readonly sending: boolean;
  /** The seconds left to the rival, if their move is timed. */
  readonly rivalSeconds: number | null;
  /** The latest. Each is a new object, even if it says the same. */
  readonly reaction: { readonly seat: Seat; readonly reaction: Reaction } | null;
  /** Why the room can no longer be played in from here, if so. */
  readonly closed: Problem | null;
}

/** A room before its server has been heard from. */
export function firstState(code: string, stored: StoredSeat | undefined): RoomState {
  return {
    link: 'connecting',
    code,
    url: stored?.url ?? '',
    seat: stored?.seat ?? null,
    info: null,
    session: null,
    present: [],
    sending: false,
    rivalSeconds: null,
    reaction: null,
    closed: null,
  };
}

/** What a front end shows for "continue on another device". */
export interface SeatOffer {
  /** The room's code and the seat's, to be typed as one. */
  readonly code: string;
  readonly url: string;
}
