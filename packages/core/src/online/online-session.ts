import type { GameId } from '../catalogue.ts';
import type { GameTypes } from '../kit/game.ts';
import type { Language } from '../kit/messages.ts';
import { type Problem, problem } from '../kit/result.ts';
import type { Watcher } from '../kit/room.ts';
import type { Seat } from '../kit/seats.ts';
import type { Action } from '../match/match-room.ts';
import { LONGEST_MOVE } from '../match/match-rules.ts';
import type { Connection, Update } from '../session/connection.ts';
import { Session } from '../session/session.ts';
import { explainOnlineProblem, isOnlineProblem } from './explain.ts';
import type { WireAction } from './wire.ts';

type GameUpdate = Update<object, GameId>;

/** What one game needs of its room. */
export interface RoomLink {
  act(decision: number | null, action: WireAction): Promise<Problem | undefined>;
  idle(): Promise<void>;
  isSaved(): Promise<boolean>;
}

/** A session's way to one game of a room on a server. */
export class RemoteConnection implements Connection<object, GameId> {
  readonly #room: RoomLink;
  readonly #watchers = new Set<(update: GameUpdate) => void>();
  #latest: GameUpdate;

  constructor(room: RoomLink, first: GameUpdate) {
    this.#room = room;
    this.#latest = first;
  }

  /** It has all the game's events. */
  get latest(): GameUpdate {
    return this.#latest;
  }

  announce(update: GameUpdate): void {
    this.#latest = update;
    for (const send of [...this.#watchers]) send(update);
  }

  watch(_watcher: Watcher, send: (update: GameUpdate) => void): () => void {
    this.#watchers.add(send);
    send(this.#latest);
    return () => this.#watchers.delete(send);
  }

  async act(_seat: Seat, decision: number | null, action: Action): Promise<Problem | undefined> {
    if (action.kind === 'resign') return this.#room.act(null, { kind: 'resign' });
    if (action.kind !== 'move') return problem('no-aids', {});
    if (action.move.length > LONGEST_MOVE) return problem('too-long', { max: LONGEST_MOVE });
    return this.#room.act(decision, action);
  }

  idle(): Promise<void> {
    return this.#room.idle();
  }

  async close(): Promise<boolean> {
    return this.#latest.outcome ? this.#latest.saved : this.#room.isSaved();
  }
}

/** A session of one game in a room. Closing it does not leave the room. */
export class OnlineSession extends Session<GameTypes, GameId> {
  /** A `Narrator` asks this first. */
  explain(refused: Problem, language: Language): string | undefined {
    return isOnlineProblem(refused) ? explainOnlineProblem(refused, language) : undefined;
  }
}
