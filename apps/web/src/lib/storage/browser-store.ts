import { type Change, type Collection, StorageError, type Store } from '@worldcraft/core';
import { type DBSchema, type IDBPDatabase, openDB, unwrap } from 'idb';

const DATABASE = 'worldcraft';

/** The wait before each new attempt. A browser that has just woken may need a moment. */
const RETRY_DELAYS_MS = [0, 300];

const CHANGES_PER_REPORT = 100;

/** Errors that a new connection would meet too. */
const LASTING_ERRORS = ['QuotaExceededError', 'VersionError', 'SecurityError'];

/** The collections that a person would be sorry to lose. */
export const PROGRESS: readonly Collection[] = ['finished', 'players', 'packs'];

/** Each is called when a document has been written to one of those collections. */
export const progressListeners = new Set<() => void>([requestPersistence]);

/** One object store for all collections, so that a new collection needs no upgrade of the database. */
interface Schema extends DBSchema {
  documents: { key: [collection: Collection | 'damaged', key: string]; value: string };
}

function rangeOf(collection: Collection | 'damaged'): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([collection], [collection, []]);
}

/**
 * Asks the browser not to clear the data. Firefox passes the question on to the person, so it is
 * asked once a visit, when there is something to lose. Without HTTPS it cannot be asked.
 */
function requestPersistence(): void {
  progressListeners.delete(requestPersistence);
  if ('storage' in navigator && 'persist' in navigator.storage)
    navigator.storage.persist().catch(() => undefined);
}

function errorName(cause: unknown): string {
  return cause instanceof Error ? cause.name : 'Error';
}

function storageError(cause: unknown): StorageError {
  const detail = errorName(cause);
  const params = { place: DATABASE };
  if (detail === 'QuotaExceededError')
    return new StorageError({ code: 'storage-full', params }, { cause });
  if (detail === 'VersionError')
    return new StorageError({ code: 'newer-format', params }, { cause });
  return new StorageError({ code: 'storage-failed', params: { ...params, detail } }, { cause });
}

/** Documents in IndexedDB, with a Web Lock between tabs. */
export class BrowserStore implements Store {
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Throws a `StorageError` where the browser keeps no data for this site. */
  static async open(): Promise<BrowserStore> {
    const store = new BrowserStore();
    await store.keys('settings');
    return store;
  }

  locate(collection: Collection, key: string): string {
    return `${collection}/${key}`;
  }

  read(collection: Collection, key: string): Promise<string | undefined> {
    return this.#use((database) => database.get('documents', [collection, key]));
  }

  keys(collection: Collection): Promise<string[]> {
    return this.#use(async (database) => {
      const keys = await database.getAllKeys('documents', rangeOf(collection));
      return keys.map(([, key]) => key);
    });
  }

  readRange(collection: Collection, first: string, last: string): Promise<Map<string, string>> {
    return this.#use(async (database) => {
      const { store, done } = database.transaction('documents');
      const range = IDBKeyRange.bound([collection, first], [collection, last]);
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
      return new Map(keys.map(([, key], index) => [key, texts[index] ?? '']));
    });
  }

  write(collection: Collection, key: string, text: string): Promise<void> {
    return this.commit([{ collection, key, text }]);
  }

  /** One transaction, so all of the changes are made or none. */
  async commit(changes: readonly Change[], onProgress?: (done: number) => void): Promise<void> {
    await this.#use(async (database) => {
      const { store, done } = database.transaction('documents', 'readwrite', {
        durability: 'strict',
      });
      // A promise for each of thousands of requests is slow, and the transaction reports any failure.
      const documents = unwrap(store);
      try {
        for (const [index, { collection, key, text }] of changes.entries()) {
          const place = [collection, key];
          const request = text === null ? documents.delete(place) : documents.put(text, place);
          if (index % CHANGES_PER_REPORT === 0)
            request.onsuccess = () => onProgress?.(index / changes.length);
        }
      } catch (error) {
        done.catch(() => undefined);
        store.transaction.abort();
        throw error;
      }
      await done;
    });
    if (changes.some(({ collection, text }) => text !== null && PROGRESS.includes(collection)))
      for (const listener of progressListeners) listener();
  }

  remove(collection: Collection, key: string): Promise<void> {
    return this.#use((database) => database.delete('documents', [collection, key]));
  }

  setAside(collection: Collection, key: string): Promise<string> {
    const name = `${collection}-${key}-${Date.now()}`;
    return this.#use(async (database) => {
      const text = await database.get('documents', [collection, key]);
      // The copy comes first, so that a failure between the two loses nothing.
      if (text !== undefined) await database.put('documents', text, ['damaged', name]);
      await database.delete('documents', [collection, key]);
      return `damaged/${name}`;
    });
  }

  purge(id: string): Promise<void> {
    return this.#use(async (database) => {
      for (const key of await database.getAllKeys('documents', rangeOf('damaged'))) {
        const text = await database.get('documents', key);
        if (key[1].includes(`-${id}-`) || text?.includes(`"${id}"`))
          await database.delete('documents', key);
      }
    });
  }

  async exclusive<T>(work: () => Promise<T>): Promise<T> {
    const lock = { granted: false };
    try {
      return await navigator.locks.request(DATABASE, () => {
        lock.granted = true;
        return work();
      });
    } catch (error) {
      if (lock.granted) throw error;
    }
    // Web Locks are missing without HTTPS, and may be refused. A page can still order its own work.
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    const connection = openDB<Schema>(DATABASE, 1, {
      upgrade: (database) => database.createObjectStore('documents'),
      blocking: () => {
        this.#disconnect(connection);
      },
    });
    return connection;
  }

  #disconnect(connection: Promise<IDBPDatabase<Schema>>): void {
    // Another operation may have opened a new one already.
    if (this.#database === connection) this.#database = undefined;
    connection
      .then((database) => {
        database.close();
      })
      .catch(() => undefined);
  }

  /**
   * Runs an action, and again on a new connection if it fails: iOS drops the connection of a page in
   * the background, and does not always say so. Every action must be safe to repeat.
   */
  async #use<T>(action: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      let connection: Promise<IDBPDatabase<Schema>> | undefined;
      try {
        connection = this.#database ??= this.#connect();
        return await action(await connection);
      } catch (cause) {
        if (connection) this.#disconnect(connection);
        const delay = RETRY_DELAYS_MS[attempt];
        // Without a connection to fail, IndexedDB itself is missing or refused.
        if (!connection || delay === undefined || LASTING_ERRORS.includes(errorName(cause)))
          throw storageError(cause);
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
  }
}
