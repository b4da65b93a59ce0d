import * as v from 'valibot';
import { problem } from '../kit/result.ts';
import { type Shelf, StorageError, type StorageProblem, type Store } from './store.ts';

/** A store, and whoever is told of trouble that does not stop the work in hand. */
export interface Storage {
  readonly store: Store;
  notify(problem: StorageProblem): void;
}

export interface DocumentKind<T> {
  readonly shelf: Shelf;
  /** The format that this release writes. */
  readonly format: number;
  /** Whether it can be worked out afresh, so that one in an older format counts as missing. */
  readonly derived?: boolean;
  readonly schema: v.GenericSchema<unknown, T>;
}

function parseJson(text: string): unknown {
  try {
    // Some editors put a byte-order mark on a file that they have merely opened and saved.
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

const versioned = v.object({ format: v.number() });

/** The documents on one shelf, each with its id as its key, checked whenever they are read. */
export class Documents<T extends { readonly id: string }> {
  readonly #storage: Storage;
  readonly #kind: DocumentKind<T>;

  constructor(storage: Storage, kind: DocumentKind<T>) {
    this.#storage = storage;
    this.#kind = kind;
  }

  /** A damaged document is set aside and reported. One from a newer release is refused untouched. */
  async read(id: string): Promise<T | undefined> {
    const { shelf, format, derived, schema } = this.#kind;
    const text = await this.#storage.store.read(shelf, id);
    if (text === undefined) return undefined;
    const data = parseJson(text);
    const isVersioned = v.is(versioned, data);
    if (isVersioned && data.format > format) throw this.newer(id);
    if (isVersioned && data.format < format && derived) return undefined;
    const document = v.safeParse(schema, data);
    if (isVersioned && document.success && document.output.id === id) return document.output;
    this.#storage.notify(await this.setAside(id));
    return undefined;
  }

  /** In the order of their ids. */
  async readAll(): Promise<T[]> {
    const documents: T[] = [];
    for (const id of (await this.#storage.store.keys(this.#kind.shelf)).sort()) {
      const document = await this.read(id);
      if (document) documents.push(document);
    }
    return documents;
  }

  write(document: T): Promise<void> {
    const { shelf, format } = this.#kind;
    return this.#storage.store.write(
      shelf,
      document.id,
      `${JSON.stringify({ format, ...document })}\n`,
    );
  }

  remove(id: string): Promise<void> {
    return this.#storage.store.remove(this.#kind.shelf, id);
  }

  async setAside(id: string): Promise<StorageProblem> {
    const { store } = this.#storage;
    const place = store.locate(this.#kind.shelf, id);
    return problem('damaged', { place, keptAt: await store.setAside(this.#kind.shelf, id) });
  }

  newer(id: string): StorageError {
    return new StorageError(
      problem('newer-format', { place: this.#storage.store.locate(this.#kind.shelf, id) }),
    );
  }
}
