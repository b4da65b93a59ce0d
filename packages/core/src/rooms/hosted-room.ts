import type { Content } from '../kit/content.ts';
import type { Language } from '../kit/messages.ts';
import type { Options } from '../kit/options.ts';
import type { Random } from '../kit/random.ts';
import type { Result } from '../kit/result.ts';
import type { Room, RoomTypes, Watcher } from '../kit/room.ts';
import type { JoinRequest, RoomSummary, WireAction, WireUpdate } from '../online/wire.ts';
import type { LazyReport } from '../quiz/report.ts';
import type { QuizAction } from '../quiz/terms.ts';
import type { QuizSummary, QuizUpdate } from '../quiz/view.ts';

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
  /** Whether a name or a typed answer is unfit for a classroom's screen. */
  readonly isRude: (text: string) => boolean;
  /** In one quiz. */
  readonly mostPupils: number;
}

/** Someone who asks for a seat. `key` and `transfer` are hashes: a room never sees a secret. */
export interface Visitor extends Omit<JoinRequest, 'protocol' | 'id' | 'code' | 'token' | 'watch'> {
  readonly key: string;
  /** Whether they say that they have a seat already. */
  readonly returning: boolean;
}

/** Whoever has a seat in a match. */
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
  | QuizAction
  | { readonly kind: 'timeout' }
  | { readonly kind: 'outage' }
  | { readonly kind: 'enrol'; readonly key: string; readonly name: string }
  | { readonly kind: 'join'; readonly member: Member }
  | { readonly kind: 'offer-seat'; readonly transfer: string }
  | { readonly kind: 'take-seat'; readonly key: string };

/** A match's update, before it has who is present, and its deadlines have become time left. */
export interface RoomUpdate extends Omit<WireUpdate, 'remainingMs' | 'rivalMs' | 'present'> {
  /** By `Moment.time`. */
  readonly deadline: number | null;
  readonly rivalDeadline: number | null;
  /** The seconds allowed for the decision that `rivalDeadline` ends. */
  readonly rivalLimit: number | null;
}

/** A decision whose time will run out. */
export interface Deadline<S extends number = number> {
  readonly seat: S;
  readonly decision: number;
  /** By `Moment.time`. */
  readonly time: number;
}

/** A visitor's seat, and what must be entered first unless it is theirs already. */
export interface Admitted {
  readonly seat: number;
  readonly command?: Command;
}

/** Who has news after a change. */
export interface Reach {
  readonly now: 'everyone' | readonly number[];
  /** These can wait a moment, and be told of many changes at once. */
  readonly soon: readonly number[];
}

/** What only a server knows at the moment of an update. */
export interface Presence {
  /** By `Moment.time`. */
  readonly time: number;
  readonly isPresent: (seat: number) => boolean;
}

/**
 * A pure room, with all that a server must ask of it. Its first entry counts in `seq`. The server
 * stores the entries, and looks inside none of them.
 */
export interface HostedRoom<R extends RoomTypes = RoomTypes> extends Room<R, number> {
  /** Who is told when a seat gains or loses its connection. */
  readonly presenceReach: Reach;
  /** If it has a due date, the room is kept from then as if that were its last move. */
  readonly dueAt: number | null;
  /** The state after the first entry. */
  start(): R['state'];
  /** The seat that a token's hash holds now. */
  seatOf(state: R['state'], key: string): number | undefined;
  /** The hash that holds a seat now. Unlike `seatOf`, it is as quick in a room of any size. */
  keyAt(state: R['state'], seat: number): string | undefined;
  admit(state: R['state'], visitor: Visitor, now: Moment, services: RoomServices): Result<Admitted>;
  /** Makes a command into an action for `decide`, with the time and any deal that it calls for. */
  prepare(
    state: R['state'],
    seat: number,
    command: Command,
    now: Moment,
    services: RoomServices,
  ): R['action'] | Promise<R['action']>;
  reachOf(before: R['state'], entry: R['entry'], after: R['state']): Reach;
  /** A watcher's update as it is sent, given the `seq` of their last one. */
  wireUpdate(
    state: R['state'],
    watcher: Watcher<number>,
    since: number,
    presence: Presence,
  ): WireUpdate | QuizUpdate;
  /** What must be entered for seat 0 before any time-out or request, and after someone has come in. */
  upkeep?(state: R['state'], now: Moment, isPresent: Presence['isPresent']): Command | undefined;
  /** The first decision to run out. Once it has, enter a `timeout` for it, before any request. */
  deadline(state: R['state'], now: Moment): Deadline | undefined;
  summaryFor(state: R['state'], watcher: Watcher<number>): RoomSummary | QuizSummary;
  reportFor?(state: R['state'], seat: number): Result<LazyReport>;
  /** The name under which to keep a picture, if the room shows it and this seat may send it. */
  pictureName?(seat: number, id: string): string | undefined;
  /** Whether the room is to be deleted now. */
  isClosed(state: R['state']): boolean;
}
