import { setTimeout as sleep } from 'node:timers/promises';
import { type Seat, SEATS, type Watcher } from '@worldcraft/core';
import type { Notices, QuizUpdate, WireUpdate } from '@worldcraft/core/rooms';
import type { LoadedRoom } from './loaded-room.ts';

/** After sending updates for this long, a room leaves as long to the others. */
const TURN_MS = 2;

/** A connection, as a room sees it. */
export interface Listener {
  update(update: WireUpdate | QuizUpdate): void;
  /** It has been put out of the room. */
  closed(problem: Notices['closed']['problem']): void;
}

/** A seat with the key that it was taken by, or a spectator's lack of both. */
export type Role =
  { readonly seat: number; readonly key: string } | { readonly seat: null; readonly key: null };

interface Guest {
  readonly role: Role;
  /** The `seq` and the `edition` of its last update. */
  seq: number;
  edition: number;
}

/** The connections to one room on this node, and how much each has been told. */
export class Audience {
  readonly #guests = new Map<Listener, Guest>();
  readonly #onSeatsChange: (seats: readonly Seat[]) => void;
  #here: readonly Seat[] = [];
  #elsewhere: readonly Seat[] = [];
  #present: readonly boolean[] = [false, false];
  /** Rises with each change that is not an entry of the log. */
  #edition = 0;

  constructor(onSeatsChange: (seats: readonly Seat[]) => void) {
    this.#onSeatsChange = onSeatsChange;
  }

  get size(): number {
    return this.#guests.size;
  }

  spectatorsBesides(listener: Listener): number {
    return [...this.#guests].filter(([each, { role }]) => role.seat === null && each !== listener)
      .length;
  }

  add(listener: Listener, role: Role): void {
    this.#guests.set(listener, { role, seq: 0, edition: this.#edition });
    this.#countSeats();
  }

  /** Says whether that changed who is present. */
  remove(listener: Listener): boolean {
    const before = this.#edition;
    this.#guests.delete(listener);
    this.#countSeats();
    return this.#edition !== before;
  }

  setElsewhere(seats: readonly Seat[]): void {
    this.#elsewhere = seats;
    this.#countSeats();
  }

  /** Makes the next `announce` tell everyone, even with no new entry. */
  outdate(): void {
    this.#edition++;
  }

  /** Puts everyone out, as the room is gone. */
  dismiss(): void {
    for (const listener of this.#guests.keys()) this.#putOut(listener, 'no-such-room');
  }

  /** Sends an update to each that lacks one. Whoever has lost their seat is put out first. */
  async announce(room: LoadedRoom, time: number): Promise<void> {
    for (const [listener, { role }] of this.#guests)
      if (role.key !== null && room.seatOf(role.key) !== role.seat)
        this.#putOut(listener, 'seat-moved');

    // Someone may leave meanwhile, which the next call will tell of.
    const [edition, present] = [this.#edition, this.#present];
    let turnEnds = performance.now() + TURN_MS;
    const made: { watcher: Watcher<number>; since: number; update: WireUpdate | QuizUpdate }[] = [];
    for (const [listener, guest] of this.#guests) {
      if (guest.seq === room.seq && guest.edition >= edition) continue;
      const [watcher, since] = [guest.role.seat ?? 'spectator', guest.seq] as const;
      let update = made.find((each) => each.watcher === watcher && each.since === since)?.update;
      if (!update) {
        update = room.rules.wireUpdate(room.state, watcher, since, {
          time,
          isPresent: (seat) => present[seat] ?? true,
        });
        made.push({ watcher, since, update });
      }
      guest.seq = room.seq;
      guest.edition = edition;
      listener.update(update);
      if (performance.now() < turnEnds) continue;
      await sleep(TURN_MS);
      turnEnds = performance.now() + TURN_MS;
    }
  }

  #putOut(listener: Listener, code: Notices['closed']['problem']['code']): void {
    this.remove(listener);
    listener.closed({ code, params: {} });
  }

  #countSeats(): void {
    const guests = [...this.#guests.values()];
    const here = SEATS.filter((seat) => guests.some(({ role }) => role.seat === seat));
    if (here.join() !== this.#here.join()) this.#onSeatsChange((this.#here = here));
    const present = SEATS.map((seat) => here.includes(seat) || this.#elsewhere.includes(seat));
    if (present.join() === this.#present.join()) return;
    this.#present = present;
    this.outdate();
  }
}
