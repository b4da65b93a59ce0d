import type { Problem, Result } from '../kit/result.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import type { GameRecord } from '../match/record.ts';

/** What goes with a record that is to be stored. */
export interface SaveDetails {
  /** How many of its entries people have been shown. The others may yet be refused. */
  readonly shown: number;
  /** The parts of its checkpoint that have changed here. */
  readonly checkpoint: Checkpoint;
}

/** Where a local connection keeps its game. Other windows may be keeping the same one there. */
export interface RecordStore<Id extends string> {
  /** Gives what the store now holds, which is another window's copy if that has gone further. */
  save(record: GameRecord<Id>, details: SaveDetails): Promise<Result<GameRecord<Id>>>;
  /** The stored copy, if it is sound and has all that this one has. */
  read(record: GameRecord<Id>): Promise<GameRecord<Id> | undefined>;
  /** Whether a failure to save should stop the game. Otherwise play goes on unsaved. */
  holds(problem: Problem): boolean;
}

/** A game's record, and how the last try to store it went. */
export class RecordKeeper<Id extends string> {
  saved = true;
  heldBy: Problem | null = null;
  /** Whether play may go on unsaved. A save that works takes that back. */
  waived = false;
  readonly #store: RecordStore<Id>;
  #record: GameRecord<Id>;
  #unsaved: Checkpoint = {};

  constructor(record: GameRecord<Id>, store: RecordStore<Id>) {
    this.#record = record;
    this.#store = store;
  }

  get record(): GameRecord<Id> {
    return this.#record;
  }

  get checkpoint(): Checkpoint {
    return { ...this.#record.checkpoint, ...this.#unsaved };
  }

  get hasUnsavedCheckpoint(): boolean {
    return Object.keys(this.#unsaved).length > 0;
  }

  note(change: Checkpoint): void {
    this.#unsaved = { ...this.#unsaved, ...change };
  }

  /**
   * Stores the record, or the next one. `record` is then what the store has, or if that failed and
   * the game is not held, the one given. A lost checkpoint alone is no reason to hold a game.
   */
  async save(next: GameRecord<Id> = this.#record, { mayHold = true } = {}): Promise<void> {
    const checkpoint = this.#unsaved;
    const stored = await this.#store.save(next, { shown: this.#record.entries.length, checkpoint });
    if (stored.ok) {
      this.#record = stored.value;
      if (this.#unsaved === checkpoint) this.#unsaved = {};
    } else if (!mayHold) return;
    this.saved = stored.ok;
    this.waived &&= !stored.ok;
    const holds = !stored.ok && !this.waived && this.#store.holds(stored.problem);
    this.heldBy = holds ? stored.problem : null;
    if (!stored.ok && !holds) this.#record = next;
  }

  async refresh(): Promise<void> {
    this.#record = (await this.#store.read(this.#record)) ?? this.#record;
  }
}
