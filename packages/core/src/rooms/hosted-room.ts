import type { Content } from '../kit/content.ts';
import type { Language } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';
import type { Random } from '../kit/random.ts';
import type { Result } from '../kit/result.ts';
import type { Room, RoomTypes, Watcher } from '../kit/room.ts';
import type { Seat } from '../kit/seats.ts';
import type { JoinRequest, RoomSummary, WireAction, WireUpdate } from '../online/wire.ts';

/** One moment, by two clocks, in milliseconds. */
export interface Moment {
  /** Since 1970. */
  readonly at: number;
  /** By a clock that stands still while the server is down. Moves are timed by it. */
  readonly time: number;
}

/** What a room needs of the world outside. */
export interface RoomServices {
  readonly content: Content;
  /** It must be a secure source, as it seeds the deals. */
  readonly random: Random;
}

/** Someone who asks for a seat. `key` and `transfer` are hashes: a room never sees a secret. */
export interface Visitor extends Omit<JoinRequest, 'protocol' | 'id' | 'code' | 'token' | 'watch'> {
  readonly key: string;
  /** Whether they say that they have a seat already. */
  readonly returning: boolean;
}

/** Whoever has a seat. */
export interface Member {
  /** The hash of their token. */
  readonly key: string;
  readonly name: string;
  readonly language: Language;
  /** Those that each seat of a duel chooses for itself. */
  readonly options: Options;
}

/** What a seat, or the server for it, asks of a room. */
export type Command =
  | WireAction
  | { readonly kind: 'timeout' }
  | { readonly kind: 'join'; readonly member: Member }
  | { readonly kind: 'offer-seat'; readonly transfer: string }
  | { readonly kind: 'take-seat'; readonly key: string };

/** An update before the server has added who is present, and turned deadlines into time left. */
export interface RoomUpdate extends Omit<WireUpdate, 'remainingMs' | 'rivalMs' | 'present'> {
  /** By `Moment.time`. */
  readonly deadline: number | null;
  readonly rivalDeadline: number | null;
  /** The seconds allowed for the decision that `rivalDeadline` ends. */
  readonly rivalLimit: number | null;
}

/** The types of a room that a server runs. It stores the entries, and looks inside none of them. */
export interface HostedTypes extends RoomTypes {
  update: RoomUpdate;
}

/** A decision whose time will run out. */
export interface Deadline {
  readonly seat: Seat;
  readonly decision: number;
  /** By `Moment.time`. */
  readonly time: number;
}

/** A pure room, with all that a server must ask of it. Its first entry counts in `seq`. */
export interface HostedRoom<R extends HostedTypes = HostedTypes> extends Room<R> {
  /** The state after the first entry. */
  start(): R['state'];
  /** The seat that a token's hash holds now. */
  seatOf(state: R['state'], key: string): Seat | undefined;
  /** The visitor's seat, and what must be entered first unless it is theirs already. */
  admit(
    state: R['state'],
    visitor: Visitor,
    now: Moment,
  ): Result<{ readonly seat: Seat; readonly command?: Command }>;
  /** Makes a command into an action for `decide`, with the time and any deal that it calls for. */
  prepare(
    state: R['state'],
    seat: Seat,
    command: Command,
    now: Moment,
    services: RoomServices,
  ): Promise<R['action']>;
  /** The first decision to run out. Once it has, enter a `timeout` for it, before anything else. */
  deadline(state: R['state']): Deadline | undefined;
  summaryFor(state: R['state'], watcher: Watcher): RoomSummary;
  /** Whether the room is to be deleted now. */
  isClosed(state: R['state']): boolean;
}
