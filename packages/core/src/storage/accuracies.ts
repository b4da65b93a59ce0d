import * as v from 'valibot';
import { SEATS, type Seat } from '../kit/seats.ts';
import { idSchema } from '../match/record.ts';
import { Documents, type Storage } from './documents.ts';

interface Rating {
  /** The game's id. */
  readonly id: string;
  /** By seat, where it has been worked out. */
  readonly accuracy: readonly (number | null)[];
}

/** The accuracy of each reviewed game. It is kept beside the record, which never changes. */
export class Accuracies {
  readonly #storage: Storage;
  readonly #ratings: Documents<Rating>;

  constructor(storage: Storage) {
    this.#storage = storage;
    const accuracy = v.array(v.nullable(v.pipe(v.number(), v.minValue(0))));
    this.#ratings = new Documents(storage, {
      shelf: 'reviews',
      format: 1,
      schema: v.object({ id: idSchema, accuracy }),
    });
  }

  async of(gameId: string, seat: Seat): Promise<number | null> {
    return (await this.#ratings.read(gameId))?.accuracy[seat] ?? null;
  }

  /** @internal Keeps an accuracy unless there is one already, and gives the one that stands. */
  async keep(id: string, seat: Seat, accuracy: number): Promise<number> {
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

  /** @internal Needs the lock. */
  forget(gameId: string): Promise<void> {
    return this.#ratings.remove(gameId);
  }
}
