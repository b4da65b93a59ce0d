// What a client and a server say to each other. The server's schemas are in `rooms/requests.ts`.
import type { GameId } from '../catalogue.ts';
import type { Language, Localised } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';
import type { Problem, Refusal } from '../kit/result.ts';
import type { Outcome, Seat } from '../kit/seats.ts';
import type { GameRecord, Series } from '../match/record.ts';

/** The version of the wire. It rises only with a change that an older client cannot follow. */
export const PROTOCOL = 1;

/** The most bytes in one message, unless a server is set otherwise. */
export const LARGEST_MESSAGE = 2_000_000;

/** How long a code that moves a seat is good for. */
export const TRANSFER_MINUTES = 10;

/** All that one player can say to another. */
export const REACTIONS = ['hello', 'well-played', 'wow', 'oops', 'thinking', 'thanks'] as const;

/** One of the fixed reactions. */
export type Reaction = (typeof REACTIONS)[number];

/** Why a server refused a request, other than for a rule of the game. */
export type WireProblem =
  /** `field` is the path to the part at fault. */
  | Problem<'invalid', { field: string }>
  | Problem<'protocol', { protocol: number }>
  | Problem<'too-fast'>
  | Problem<'unavailable', { cause?: 'full' | 'stopping' }>
  | Problem<'bad-key'>
  | Problem<'no-such-room'>
  | Problem<'room-full'>
  | Problem<'bad-token'>
  | Problem<'bad-transfer'>
  | Problem<'seat-moved'>
  | Problem<'not-joined'>
  | Problem<'not-allowed'>
  | Problem<'not-started'>
  | Problem<'not-over'>
  | Problem<'room-spent'>;

/** Opens a room, and takes seat 0. */
export interface CreateRequest {
  readonly protocol: number;
  /** A long random text. Keep it secret: sent again, it gives the seat's token again. */
  readonly id: string;
  readonly kind: 'match';
  readonly game: GameId;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly language: Language;
  readonly name: string;
  /** Seconds for each move that the game does not time itself. */
  readonly clock?: number | null;
  readonly key?: string;
}

/** Enters a room: back to a seat by `token`, to a moved one, to watch, or to the free one by `name`. */
export interface JoinRequest {
  readonly protocol: number;
  readonly id: string;
  readonly code: string;
  readonly token?: string;
  readonly transfer?: string;
  readonly watch?: boolean;
  readonly name?: string;
  /** For a duel, in which each seat has its own deal. By default they are the inviter's. */
  readonly language?: Language;
  readonly options?: Readonly<Record<string, unknown>>;
}

/** Asks how a room stands, without entering it. */
export interface LookRequest {
  readonly protocol: number;
  readonly code: string;
  readonly token?: string;
}

/** What a seat can ask for. Only a move needs an open decision. */
export type WireAction =
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'react'; readonly reaction: Reaction }
  | { readonly kind: 'resign' }
  | { readonly kind: 'rematch' }
  /** Closes a room that nobody has joined. */
  | { readonly kind: 'cancel' };

/** Acts for the connection's seat. */
export interface ActRequest {
  readonly id: string;
  readonly decision?: number | null;
  readonly action: WireAction;
}

/** Asks for a code that moves the connection's seat to another device. */
export interface TransferRequest {
  readonly id: string;
}

/** The answer to `create` and `join`. A spectator has no token and no seat. */
export interface Admission {
  readonly code: string;
  readonly token: string | null;
  readonly seat: Seat | null;
  /** The link to send to a friend. */
  readonly url: string;
}

/** What anyone with a room's code may know of it. */
export interface RoomInfo {
  readonly game: GameId;
  readonly language: Language;
  /** Of the game in hand. A rematch may swap some. */
  readonly options: Options;
  readonly clock: number | null;
  /** By seat. There is one until the rival joins. */
  readonly names: readonly string[];
  /** Counts the room's games from 1. It is 0 until the rival joins. */
  readonly round: number;
  /** The score before the game in hand. */
  readonly series: Series;
  /** The seats that have asked for a rematch. */
  readonly rematch: readonly Seat[];
}

/** The answer to `look`. With a seat's token it has that seat, and a finished game's record. */
export interface RoomSummary {
  readonly room: RoomInfo;
  readonly seat: Seat | null;
  readonly toAct: readonly Seat[];
  readonly outcome: Outcome | null;
  readonly record: GameRecord<GameId> | null;
}

/** An entry of the game, as `play --json` writes it. */
export type WireEvent =
  | {
      readonly event: 'move';
      readonly seat: Seat;
      readonly move: string | null;
      readonly reply: string | null;
    }
  | { readonly event: 'timeout'; readonly seat: Seat; readonly reply: string | null }
  | { readonly event: 'resign'; readonly seat: Seat };

/** What a server sends on joining and at each change. */
export interface WireUpdate {
  /** The length of the room's log. It never goes back, not even at a rematch. */
  readonly seq: number;
  readonly seat: Seat | null;
  readonly decision: number | null;
  /** Empty until the rival joins. */
  readonly view: object;
  readonly toAct: readonly Seat[];
  /** Of the game in hand: all of them after joining, and later those that are new. */
  readonly events: readonly WireEvent[];
  /** For each of those events, its words, and whether it is worth a look before play goes on. */
  readonly narration: readonly { readonly text: Localised; readonly pauses: boolean }[];
  readonly timeLimit: number | null;
  readonly remainingMs: number | null;
  /** The time left to the other seat or, for a spectator, to the first that is to act. */
  readonly rivalMs?: number;
  /** By seat, whether it has a connection. */
  readonly present: readonly boolean[];
  readonly outcome: Outcome | null;
  readonly record: GameRecord<GameId> | null;
  /** Sent after joining, and when it changes. */
  readonly room?: RoomInfo;
  /** Sent once, to those who are there. */
  readonly reactions?: readonly { readonly seat: Seat; readonly reaction: Reaction }[];
}

/** What each request sends, and what it gets if it is accepted. */
export interface Requests {
  create: { sends: CreateRequest; gets: Admission };
  join: { sends: JoinRequest; gets: Admission };
  look: { sends: LookRequest; gets: RoomSummary };
  act: { sends: ActRequest; gets: object };
  transfer: { sends: TransferRequest; gets: { readonly transfer: string } };
}

/** The requests of one kind of room. */
export type RequestTable<T> = { [N in keyof T]: { sends: object; gets: object } };

/** What a request's acknowledgement carries. */
export type Reply<Name extends keyof T, T extends RequestTable<T> = Requests> =
  ({ readonly ok: true } & T[Name]['gets']) | Refusal<Problem>;

/** What a server sends unasked. After `closed` the connection is in no room. */
export interface Notices {
  update: WireUpdate;
  closed: { readonly problem: Problem<'seat-moved' | 'no-such-room'> };
}
