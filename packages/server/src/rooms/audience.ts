import type {
  HostedRoom,
  Moment,
  Notices,
  QuizUpdate,
  Reach,
  WireUpdate,
} from '@worldcraft/core/rooms';
import type { Attendance } from './attendance.ts';
import { Pace } from './pace.ts';

/** News that can wait is told at most once in this long. */
const BATCH_MS = 250;

/** A connection, as a room sees it. */
export interface Listener {
  update(update: WireUpdate | QuizUpdate): void;
  /** It has been put out of the room. */
  closed(problem: Notices['closed']['problem']): void;
}

/** A seat with the key that it was taken by, or a spectator's lack of both. */
export type Role =
  { readonly seat: number; readonly key: string } | { readonly seat: null; readonly key: null };

interface SavedRoom {
  readonly rules: HostedRoom;
  readonly state: unknown;
  readonly seq: number;
}

interface Guest {
  readonly listener: Listener;
  readonly role: Role;
  /** That of its last update. */
  seq: number;
}

/** The connections to one room on this node, and which of them have news to be told. */
export class Audience {
  readonly #attendance: Attendance;
  readonly #guests = new Map<Listener, Guest>();
  readonly #bySeat = new Map<Role['seat'], Set<Guest>>();
  readonly #due = new Set<Guest>();
  readonly #batch = new Set<Guest>();
  #isEveryoneDue = false;
  #batchSentAt = -Infinity;
  /** The last entry that has been noted. */
  #seq = 0;

  constructor(attendance: Attendance) {
    this.#attendance = attendance;
  }

  get size(): number {
    return this.#guests.size;
  }

  spectatorsBesides(listener: Listener): number {
    const isOne = this.#guests.get(listener)?.role.seat === null;
    return (this.#bySeat.get(null)?.size ?? 0) - Number(isOne);
  }

  add(listener: Listener, role: Role): void {
    const [before, guest] = [this.#guests.get(listener), { listener, role, seq: 0 }];
    this.#guests.set(listener, guest);
    this.#bySeat.set(role.seat, (this.#bySeat.get(role.seat) ?? new Set<Guest>()).add(guest));
    this.#due.add(guest);
    if (role.seat !== null) this.#attendance.setHere(role.seat, true);
    // Last, so that a seat that joins again is never absent.
    if (before) this.#unseat(before);
  }

  remove(listener: Listener): void {
    const guest = this.#guests.get(listener);
    this.#guests.delete(listener);
    if (guest) this.#unseat(guest);
  }

  /** Notes whom an entry concerns. A room that is loaded again goes over old ones, which are no news. */
  noteEntry(seq: number, reach: Reach): void {
    if (seq <= this.#seq) return;
    this.#seq = seq;
    this.#note(reach);
  }

  /** Makes the next `announce` tell everyone, even with no new entry. */
  outdate(): void {
    this.#isEveryoneDue = true;
  }

  /** Puts everyone out, as the room is gone. */
  dismiss(): void {
    for (const listener of this.#guests.keys()) this.#putOut(listener, 'no-such-room');
    this.#seq = 0;
  }

  /** How long until `announce` would tell the news that is waiting, if there is any. */
  untilBatch(at: number): number {
    if (this.#batch.size === 0) return Infinity;
    // The wall clock may have been put back.
    return at < this.#batchSentAt ? 0 : this.#batchSentAt + BATCH_MS - at;
  }

  /** Sends an update to each that has news. Whoever has lost their seat is put out instead. */
  async announce({ rules, state, seq }: SavedRoom, { at, time }: Moment): Promise<void> {
    for (const { listener, role } of this.#isEveryoneDue ? this.#guests.values() : this.#due)
      if (role.key !== null && rules.keyAt(state, role.seat) !== role.key)
        this.#putOut(listener, 'seat-moved');
    if (this.#attendance.hasNews) this.#note(rules.presenceReach);
    this.#attendance.hasNews = false;
    this.#gatherDue(at);

    const presence = { time, isPresent: this.#attendance.isPresent };
    const made = new Map<string, WireUpdate | QuizUpdate>();
    const pace = new Pace();
    for (const guest of this.#due) {
      const watcher = guest.role.seat ?? 'spectator';
      const key = `${watcher}/${guest.seq}`;
      const update = made.get(key) ?? rules.wireUpdate(state, watcher, guest.seq, presence);
      made.set(key, update);
      guest.seq = seq;
      this.#due.delete(guest);
      this.#batch.delete(guest);
      guest.listener.update(update);
      if (pace.isTired) await pace.rest();
    }
  }

  #note({ now, soon }: Reach): void {
    if (now === 'everyone') this.outdate();
    else this.#addSeats(now, this.#due);
    this.#addSeats(soon, this.#batch);
  }

  #addSeats(seats: readonly number[], guests: Set<Guest>): void {
    for (const seat of seats) for (const guest of this.#bySeat.get(seat) ?? []) guests.add(guest);
  }

  #gatherDue(at: number): void {
    if (this.#isEveryoneDue) {
      this.#isEveryoneDue = false;
      for (const guest of this.#guests.values()) this.#due.add(guest);
    } else if (this.untilBatch(at) <= 0) {
      this.#batchSentAt = at;
      for (const guest of this.#batch) this.#due.add(guest);
    }
  }

  #unseat(guest: Guest): void {
    const { seat } = guest.role;
    const others = this.#bySeat.get(seat);
    for (const guests of [others, this.#due, this.#batch]) guests?.delete(guest);
    if (others?.size !== 0) return;
    this.#bySeat.delete(seat);
    if (seat !== null) this.#attendance.setHere(seat, false);
  }

  #putOut(listener: Listener, code: Notices['closed']['problem']['code']): void {
    this.remove(listener);
    listener.closed({ code, params: {} });
  }
}
