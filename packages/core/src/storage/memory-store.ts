import type { Collection, Store } from './store.ts';

/** A store that lasts as long as the program does. */
export class MemoryStore implements Store {
  readonly #documents = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();

  read(collection: Collection, key: string): Promise<string | undefined> {
    return Promise.resolve(this.#documents.get(this.locate(collection, key)));
  }

  keys(collection: Collection): Promise<string[]> {
    const prefix = this.locate(collection, '');
    const places = [...this.#documents.keys()].filter((place) => place.startsWith(prefix));
    return Promise.resolve(places.map((place) => place.slice(prefix.length)));
  }

  write(collection: Collection, key: string, text: string): Promise<void> {
    this.#documents.set(this.locate(collection, key), text);
    return Promise.resolve();
  }

  remove(collection: Collection, key: string): Promise<void> {
    this.#documents.delete(this.locate(collection, key));
    return Promise.resolve();
  }

  async setAside(collection: Collection, key: string): Promise<string> {
    const place = `damaged/${this.locate(collection, key)}`;
    this.#documents.set(place, (await this.read(collection, key)) ?? '');
    await this.remove(collection, key);
    return place;
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  locate(collection: Collection, key: string): string {
    return `${collection}/${key}`;
  }
}
