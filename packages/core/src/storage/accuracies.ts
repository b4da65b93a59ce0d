import { SEATS, type Seat } from '../kit/seats.ts';
import type { Documents, Storage } from './documents.ts';
import { documentsIn, type Rating } from './collections.ts';
import { storedIdOf } from './tries.ts';

/** The accuracy of each reviewed game. It is kept beside the record, which never changes. */
export class Accuracies {
  readonly #storage: Storage;
  readonly #ratings: Documents<Rating>;

  constructor(storage: Storage) {
    this.#storage = storage;
    this.#ratings = documentsIn(storage, 'reviews');
  }

  async of(gameId: string, seat: Seat): Promise<number | null> {
    return (await this.#ratings.read(storedIdOf(gameId)))?.accuracy[seat] ?? null;
  }

  /** @internal Keeps an accuracy unless there is one already, and gives the one that stands. */
  async keep(gameId: string, seat: Seat, accuracy: number): Promise<number> {
    const id = storedIdOf(gameId);
    return (
      (await this.of(id, seat)) ??
      this.#storage.store.exclusive(async () => {
        const known = (await this.#ratings.read(id))?.accuracy;
        const standing = known?.[seat] ?? accuracy;
        const both = SEATS.map((each) => (each === seat ? standing : (known?.[each] ?? null)));
        await this.#ratings.write({ id, accuracy: both });
        return standing;
      })
    );
  }
}
