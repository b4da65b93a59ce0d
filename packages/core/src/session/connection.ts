import type { Problem } from '../kit/result.ts';
import type { Watcher } from '../kit/room.ts';
import type { Seat } from '../kit/seats.ts';
import type { Action, MatchUpdate } from '../match/match-room.ts';
import type { GameRecord } from '../match/record.ts';

/** What a connection sends to one watcher, as read-only JSON. */
export interface Update<
  View extends object = object,
  Id extends string = string,
> extends MatchUpdate<View> {
  /** The time left for this seat's decision. It is no deadline, as two devices' clocks differ. */
  readonly remainingMs: number | null;
  /** False after the store has failed, until a later save works. */
  readonly saved: boolean;
  /** Why the store has stopped the game, if it has. */
  readonly heldBy: Problem | null;
  /** The whole game, secrets too, once it is over. */
  readonly record: GameRecord<Id> | null;
}

/** A session's way to its game's room, which may be in this process or far away. */
export interface Connection<View extends object = object, Id extends string = string> {
  /** Sends an update at once and at each change. Returns a function that stops them. */
  watch(watcher: Watcher, send: (update: Update<View, Id>) => void): () => void;
  /** Resolves once the action's entry is saved and announced, or to why it was refused. */
  act(seat: Seat, decision: number | null, action: Action): Promise<Problem | undefined>;

  /**
   * Says whether a seat's board is on show. A connection that has this runs a seat's clock, and
   * its computer rival, only then.
   */
  show?(seat: Seat, shown: boolean): void;
  /** Lets the computer finish its turn without its pace. */
  hurry?(): void;
  /** Resolves once nothing is being saved and the computer has nothing to do. */
  idle?(): Promise<void>;
  /** Catches up with whatever another window has stored of the game. */
  refresh?(): Promise<void>;
  /** Tries again to save a held game. It goes on if that works, and with `unsaved` in any case. */
  release?(unsaved: boolean): Promise<void>;
  /** Stops the clocks and the computer. Resolves to whether the game is in the store. */
  close?(): Promise<boolean>;
}
