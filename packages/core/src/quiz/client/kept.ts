import type { Arcade } from '../../arcade.ts';
import type { Clock } from '../../kit/calendar.ts';
import { type DocumentKind, Documents } from '../../storage/documents.ts';

interface Changing {
  readonly id: string;
  readonly changedAt: number;
}

/** A document that a session keeps up to date. The session goes on from memory if the store fails. */
export class Kept<T extends Changing> {
  readonly #arcade: Arcade;
  readonly #clock: Clock;
  readonly #documents: Documents<T>;
  #value: T;
  #isStored: boolean;
  /** Only these are written, so that what another window has changed stays. */
  #unsaved: Partial<T> | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(arcade: Arcade, clock: Clock, kind: DocumentKind<T>, value: T, isStored: boolean) {
    this.#arcade = arcade;
    this.#clock = clock;
    this.#documents = new Documents(arcade.storage, kind);
    this.#value = value;
    this.#isStored = isStored;
    if (!isStored) this.#unsaved = {};
  }

  get value(): T {
    return this.#value;
  }

  change(changes: Partial<T>): void {
    if (JSON.stringify({ ...this.#value, ...changes }) === JSON.stringify(this.#value)) return;
    this.#note(changes);
    void this.save();
  }

  /** Changes the document by what is stored of it, with no other window's write in between. */
  async revise(changesFor: (stored: T) => Partial<T>): Promise<void> {
    let changes: Partial<T> | undefined;
    await this.#write(async () => {
      changes = changesFor((await this.#documents.read(this.#value.id)) ?? this.#value);
      this.#note(changes);
      await this.#store();
    });
    if (!changes) this.#note(changesFor(this.#value));
  }

  /** Resolves to whether the store has every change. */
  async save(): Promise<boolean> {
    await this.#write(() => this.#store());
    return this.#unsaved === undefined;
  }

  async remove(): Promise<void> {
    this.#unsaved = undefined;
    this.#isStored = true;
    await this.#write(() => this.#documents.remove(this.#value.id));
  }

  #note(changes: Partial<T>): void {
    this.#value = { ...this.#value, ...changes };
    this.#unsaved = { ...this.#unsaved, ...changes };
  }

  async #store(): Promise<void> {
    const changes = this.#unsaved;
    if (!changes) return;
    const stored = this.#isStored ? await this.#documents.read(this.#value.id) : this.#value;
    const changedAt = this.#clock.now();
    // One that has been removed stays so.
    if (stored) await this.#documents.write({ ...stored, ...changes, changedAt });
    this.#isStored = true;
    if (this.#unsaved === changes) this.#unsaved = undefined;
  }

  #write(work: () => Promise<void>): Promise<unknown> {
    const arcade = this.#arcade;
    return (this.#writes = this.#writes.then(() =>
      arcade.tryWrite(arcade.storage.store.exclusive(work)),
    ));
  }
}
