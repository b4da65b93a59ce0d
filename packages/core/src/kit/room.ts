import type { Result } from './result.ts';
import type { Seat } from './seats.ts';

/** Whoever is told of a game: one of its seats, or someone who has none. */
export type Watcher<S extends number = Seat> = S | 'spectator';

/** The types of one kind of room. All but the state are read-only JSON. */
export interface RoomTypes {
  state: unknown;
  /** What a seat asks for. */
  action: unknown;
  /** What an accepted action adds to the log. */
  entry: unknown;
  /** `seq` is the number of entries so far. */
  update: { readonly seq: number };
}

/** A referee, as pure functions, for the seats `S`. It has no clock, store or screen. */
export interface Room<R extends RoomTypes, S extends number = Seat> {
  /** The entry that an action comes to, or why it is refused. */
  decide(
    state: R['state'],
    seat: S,
    decision: number | null,
    action: R['action'],
  ): Result<R['entry']>;
  /** Takes an entry that `decide` gave, or one from a log that has been checked. */
  apply(state: R['state'], entry: R['entry']): R['state'];
  /** All that a watcher may know. It leaves out the events of the first `since` entries. */
  updateFor(state: R['state'], watcher: Watcher<S>, since?: number): R['update'];
}
