import type { Arcade } from '../arcade.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import type { CheckpointStore } from '../session/drafts.ts';
import type { StoredGame } from '../storage/games.ts';
import type { StoredSeat } from '../storage/seat.ts';
import { keepRecord, ownRecord } from './own-record.ts';
import type { SeatStore } from './seat-store.ts';

/** A seat whose room is open. Play goes on from memory if the store fails. */
export class HeldSeat implements CheckpointStore {
  readonly #arcade: Arcade;
  readonly #store: SeatStore;
  #seat: StoredSeat;
  /** Changes that the store has yet to take. */
  #unsaved: Partial<StoredSeat> = {};
  #isStored: boolean;
  #writes: Promise<void> = Promise.resolve();

  constructor(arcade: Arcade, store: SeatStore, seat: StoredSeat, isStored: boolean) {
    this.#arcade = arcade;
    this.#store = store;
    this.#seat = seat;
    this.#isStored = isStored;
  }

  get seat(): StoredSeat {
    return this.#seat;
  }

  get checkpoint(): Checkpoint {
    return this.#seat.checkpoint ?? {};
  }

  saveCheckpoint(change: Checkpoint): void {
    this.change({ checkpoint: { ...this.checkpoint, ...change } });
  }

  change(changes: Partial<StoredSeat>): void {
    const next = { ...this.#seat, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.#seat)) return;
    this.#seat = next;
    this.#unsaved = { ...this.#unsaved, ...changes };
    this.#writes = this.#writes.then(() => this.#arcade.tryWrite(this.#write()));
  }

  /** Resolves, once all changes have been tried, to whether the seat is in the store. */
  async flush(): Promise<boolean> {
    await this.#writes;
    return this.#isStored;
  }

  /** Gives the record as this player's own, and whether it is in their history. */
  async keep(sent: StoredGame): Promise<{ record: StoredGame; saved: boolean }> {
    await this.#writes;
    // A guest may have registered in another window, or the player been removed.
    const stored = await this.#arcade.tryWrite(this.#store.read(this.#seat.id));
    const record = ownRecord(sent, { ...this.#seat, player: stored?.player ?? this.#seat.player });
    const isRemoved = this.#isStored && !stored;
    const kept = isRemoved ? undefined : await keepRecord(this.#arcade, record);
    return { record: kept ?? record, saved: kept !== undefined };
  }

  remove(): void {
    this.#unsaved = {};
    this.#writes = this.#writes.then(() =>
      this.#arcade.tryWrite(this.#store.remove(this.#seat.id)),
    );
  }

  async #write(): Promise<void> {
    const changes = this.#unsaved;
    if (Object.keys(changes).length === 0) return;
    await (this.#isStored
      ? this.#store.change(this.#seat.id, changes)
      : this.#store.add(this.#seat));
    this.#isStored = true;
    if (this.#unsaved === changes) this.#unsaved = {};
  }
}
