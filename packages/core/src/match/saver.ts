import type { GameRecord } from './record.ts';

export interface RecordSink<Id extends string> {
  /** Stores a record. Resolves to the id that it went under, or to `undefined` if it could not. */
  save(record: GameRecord<Id>): Promise<string | undefined>;
  /** Whether the save that has just failed is a reason to stop the game. */
  mustHold(): boolean;
}

/** A session's record, and how the last try to store it went. */
export class Saver<Id extends string> {
  record: GameRecord<Id>;
  saved = true;
  held = false;
  /** Whether play may go on unsaved. A save that works takes that back. */
  waived = false;
  readonly #sink: RecordSink<Id>;

  constructor(record: GameRecord<Id>, sink: RecordSink<Id>) {
    this.record = record;
    this.#sink = sink;
  }

  async save(changes: Partial<GameRecord<Id>> = {}): Promise<void> {
    this.record = { ...this.record, ...changes };
    const id = await this.#sink.save(this.record);
    if (id !== undefined) this.record = { ...this.record, id };
    this.saved = id !== undefined;
    this.waived &&= !this.saved;
    this.held = !this.saved && !this.waived && this.#sink.mustHold();
  }
}
