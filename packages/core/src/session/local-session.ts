import type { GameTypes } from '../kit/game.ts';
import { SEATS } from '../kit/seats.ts';
import { type GameRecord, ownSeat } from '../match/record.ts';
import { LocalConnection, type LocalParts } from './local-connection.ts';
import { Session, type SessionParts } from './session.ts';
import { infoOf } from './snapshot.ts';

/** A session of a game that is run on this device, with all its people at one screen. */
export class LocalSession<
  T extends GameTypes = GameTypes,
  Id extends string = string,
> extends Session<T, Id> {
  readonly #connection: LocalConnection<T, Id>;

  /** @internal `Arcade` makes them. */
  constructor(parts: LocalParts<T, Id> & Pick<SessionParts<T, Id>, 'hintFor'>) {
    const connection = new LocalConnection(parts);
    const { record } = parts;
    const people = SEATS.filter((seat) => record.players[seat]?.kind === 'person');
    super({
      ...parts,
      connection,
      checkpoints: connection,
      localSeats: record.origin === 'online' ? [ownSeat(record)] : people,
      // A game that forks gets a new id, and a player who is removed leaves their seat.
      get info() {
        return infoOf(connection.record);
      },
    });
    this.#connection = connection;
  }

  /** The game as stored. It holds every secret, so a screen reads `info` instead. */
  get record(): GameRecord<Id> {
    return this.#connection.record;
  }
}
