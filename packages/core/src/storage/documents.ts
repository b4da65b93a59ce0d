import * as v from 'valibot';
import { problem } from '../kit/result.ts';
import {
  type Change,
  type Collection,
  StorageError,
  type StorageProblem,
  type Store,
} from './store.ts';

/** A store, and whoever is told of trouble that does not stop the work in hand. */
export interface Storage {
  readonly store: Store;
  notify(problem: StorageProblem): void;
}

export interface Identified {
  readonly id: string;
}

export interface DocumentKind<T> {
  readonly collection: Collection;
  /** The format that this release writes. */
  readonly format: number;
  /** Whether it can be worked out afresh, so that one in an older format counts as missing. */
  readonly derived?: boolean;
  readonly schema: v.GenericSchema<unknown, T>;
  /** A check too slow for every read. It is made when a document differs from its spare. */
  isSound?(document: T): Promise<boolean>;
}

const FIRST_BATCH = 16;
/** A browser's database gives many documents in little more time than one. */
const LARGEST_BATCH = 500;

type Flaw = 'newer' | 'outdated' | 'damaged';

export function parseJson(text: string): unknown {
  try {
    // Some editors put a byte-order mark on a file that they have merely opened and saved.
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

const versioned = v.object({ format: v.number() });

/** The document that some data holds, or why it holds none that this release can use. */
export function documentIn<T extends Identified>(kind: DocumentKind<T>, data: unknown): T | Flaw {
  if (!v.is(versioned, data)) return 'damaged';
  if (data.format > kind.format) return 'newer';
  if (data.format < kind.format && kind.derived) return 'outdated';
  const document = v.safeParse(kind.schema, data, { abortEarly: true });
  return document.success ? document.output : 'damaged';
}

function textOf<T extends Identified>({ format }: DocumentKind<T>, document: T): string {
  return JSON.stringify({ format, ...document });
}

/** A spare can be read even where it cannot be put in place, as in a read-only folder. */
async function unlessUnwritable(repair: Promise<boolean> | undefined): Promise<boolean> {
  try {
    return (await repair) ?? false;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return false;
  }
}

/** The documents in one collection, each with its id as its key, checked whenever they are read. */
export class Documents<T extends Identified> {
  readonly #storage: Storage;
  readonly #kind: DocumentKind<T>;

  constructor(storage: Storage, kind: DocumentKind<T>) {
    this.#storage = storage;
    this.#kind = kind;
  }

  /**
   * A damaged or missing document is reported, and gives way to its spare copy if the store has a
   * sound one. One from a newer release is refused untouched.
   */
  async read(id: string): Promise<T | undefined> {
    return this.#open(id, await this.#storage.store.read(this.#kind.collection, id));
  }

  /** In the order of their ids: all of them, or only the last so many. */
  async readAll(last = Infinity): Promise<T[]> {
    const ids = (await this.#ids()).slice(-last);
    const documents: T[] = [];
    while (ids.length > 0) documents.push(...(await this.#readBatch(ids.splice(0, LARGEST_BATCH))));
    return documents;
  }

  /** From the last id to the first, in growing batches, so that stopping early reads little. */
  async *readBackwards(): AsyncGenerator<T[]> {
    const ids = await this.#ids();
    for (let size = FIRST_BATCH; ids.length > 0; size = Math.min(4 * size, LARGEST_BATCH))
      yield (await this.#readBatch(ids.splice(-size))).reverse();
  }

  write(document: T): Promise<void> {
    const { collection, key, text } = this.writing(document);
    return this.#storage.store.write(collection, key, text);
  }

  remove(id: string): Promise<void> {
    return this.#storage.store.remove(this.#kind.collection, id);
  }

  writing(document: T): Change & { text: string } {
    return {
      collection: this.#kind.collection,
      key: document.id,
      text: `${textOf(this.#kind, document)}\n`,
    };
  }

  removing(id: string): Change {
    return { collection: this.#kind.collection, key: id, text: null };
  }

  locate(id: string): string {
    return this.#storage.store.locate(this.#kind.collection, id);
  }

  async setAside(id: string): Promise<StorageProblem> {
    const keptAt = await this.#storage.store.setAside(this.#kind.collection, id);
    return problem('damaged', { place: this.locate(id), keptAt });
  }

  newer(id: string): StorageError {
    return new StorageError(problem('newer-format', { place: this.locate(id) }));
  }

  async #ids(): Promise<string[]> {
    return (await this.#storage.store.keys(this.#kind.collection)).sort();
  }

  async #readBatch(ids: readonly string[]): Promise<T[]> {
    const [first = '', last = ''] = [ids[0], ids.at(-1)];
    const texts = await this.#storage.store.readRange?.(this.#kind.collection, first, last);
    const reads = ids.map((id) => (texts ? this.#open(id, texts.get(id)) : this.read(id)));
    return (await Promise.all(reads)).filter((document) => document !== undefined);
  }

  async #open(id: string, text: string | undefined): Promise<T | undefined> {
    const { store } = this.#storage;
    const { collection } = this.#kind;
    if (text === undefined) return store.readSpare && this.#recover(id);
    const found = this.#check(id, text);
    if (found === 'newer') throw this.newer(id);
    if (found === 'outdated') return undefined;
    if (found === 'damaged') {
      if (await this.#mend(id, (spare) => this.#check(id, spare) !== 'damaged'))
        return this.read(id);
      this.#storage.notify(await this.setAside(id));
      return undefined;
    }
    if (!this.#kind.isSound || !store.readSpare) return found;
    const spare = await store.readSpare(collection, id);
    if (spare === undefined || spare === text || (await this.#kind.isSound(found))) return found;
    const sound = await this.#soundDocument(id, spare);
    if (sound) await unlessUnwritable(this.#mend(id, (latest) => latest === spare));
    return sound ?? found;
  }

  async #mend(id: string, accepts: (spare: string) => boolean): Promise<boolean> {
    const keptAt = await this.#storage.store.mend?.(this.#kind.collection, id, accepts);
    if (keptAt === undefined) return false;
    this.#storage.notify(problem('damaged', { place: this.locate(id), keptAt, mended: true }));
    return true;
  }

  async #recover(id: string): Promise<T | undefined> {
    const { store } = this.#storage;
    const { collection } = this.#kind;
    const spare = await store.readSpare?.(collection, id);
    const sound = spare === undefined ? undefined : await this.#soundDocument(id, spare);
    if (sound && (await unlessUnwritable(store.recover?.(collection, id))))
      this.#storage.notify(problem('recovered', { place: this.locate(id) }));
    return sound;
  }

  async #soundDocument(id: string, text: string): Promise<T | undefined> {
    const found = this.#check(id, text);
    if (typeof found === 'string') return undefined;
    return (await this.#kind.isSound?.(found)) === false ? undefined : found;
  }

  #check(id: string, text: string): T | Flaw {
    const found = documentIn(this.#kind, parseJson(text));
    return typeof found === 'string' || found.id === id ? found : 'damaged';
  }
}
