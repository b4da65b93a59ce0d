import type { Clock } from '../kit/calendar.ts';
import type { Seat } from '../kit/seats.ts';
import type { Documents, Storage } from '../storage/documents.ts';
import { isAt, seatsIn, type SeatStanding, type StoredSeat } from '../storage/seat.ts';
import type { RoomAddress } from './address.ts';
import type { RoomSummary } from './wire.ts';

/** By then a server on its default settings has deleted the room. */
const FORGET_AFTER_MS = 31 * 86_400_000;
const SETTLED: readonly SeatStanding[] = ['joining', 'over', 'gone'];

/** How a room stands for a seat whose player has seen any result that there is. */
export function standingIn(
  { room, toAct, outcome }: Pick<RoomSummary, 'room' | 'toAct' | 'outcome'>,
  seat: Seat,
): SeatStanding {
  if (room.round === 0) return 'invited';
  if (outcome) return room.rematch.length > 0 ? 'rematch' : 'over';
  return toAct.includes(seat) ? 'turn' : 'waiting';
}

/** The seats that this device's players have in rooms. */
export class SeatStore {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #seats: Documents<StoredSeat>;

  constructor(storage: Storage, clock: Clock) {
    this.#storage = storage;
    this.#clock = clock;
    this.#seats = seatsIn(storage);
  }

  /** One player's or everyone's, the latest change first. */
  async all(playerId?: string): Promise<StoredSeat[]> {
    const seats = await this.#seats.readAll();
    return seats
      .filter(({ player }) => playerId === undefined || player === playerId)
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  async find(address: RoomAddress, playerId: string): Promise<StoredSeat | undefined> {
    return (await this.all(playerId)).find((seat) => isAt(seat, address));
  }

  /**
   * Stores a seat in the place of any that its player has in that room. With `unless`, one that passes
   * it stands instead, so that two windows that join at once make one request.
   */
  add(seat: StoredSeat, unless?: (held: StoredSeat) => boolean): Promise<StoredSeat> {
    return this.#storage.store.exclusive(async () => {
      const seats = await this.all(seat.player);
      const held = seats.find((each) => isAt(each, seat));
      if (held && unless?.(held)) return held;
      await this.#seats.write(seat);
      const isOld = ({ standing, changedAt }: StoredSeat): boolean =>
        SETTLED.includes(standing) && this.#clock.now() - changedAt > FORGET_AFTER_MS;
      for (const old of seats)
        if (old.id !== seat.id && (old === held || isOld(old))) await this.#seats.remove(old.id);
      return seat;
    });
  }

  /** Changes a seat as it is stored now. One that has been removed, as with its player, stays so. */
  change(id: string, changes: Partial<StoredSeat>): Promise<StoredSeat | undefined> {
    return this.#storage.store.exclusive(async () => {
      const stored = await this.#seats.read(id);
      if (!stored) return undefined;
      const next = { ...stored, ...changes };
      if (JSON.stringify(next) === JSON.stringify(stored)) return stored;
      const changed = { ...next, changedAt: this.#clock.now() };
      await this.#seats.write(changed);
      return changed;
    });
  }

  read(id: string): Promise<StoredSeat | undefined> {
    return this.#seats.read(id);
  }

  remove(id: string): Promise<void> {
    return this.#storage.store.exclusive(() => this.#seats.remove(id));
  }
}
