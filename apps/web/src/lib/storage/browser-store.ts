import { type Change, type Collection, StorageError, type Store } from '@worldcraft/core';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const DATABASE = 'worldcraft';

/** One object store for all collections, so that a new collection needs no upgrade of the database. */
interface Schema extends DBSchema {
  documents: { key: [collection: Collection | 'damaged', key: string]; value: string };
}

function allOn(collection: Collection | 'damaged'): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([collection], [collection, []]);
}

/** Asks the browser not to clear the data when it is short of room. Without HTTPS it cannot be asked. */
function askToKeep(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

function storageError(cause: unknown): StorageError {
  const detail = cause instanceof Error ? cause.name : 'Error';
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
      const keys = await database.getAllKeys('documents', allOn(collection));
      return keys.map(([, key]) => key);
    });
  }

  write(collection: Collection, key: string, text: string): Promise<void> {
    return this.commit([{ collection, key, text }]);
  }

  /** One transaction, so all of the changes are made or none. */
  commit(changes: readonly Change[]): Promise<void> {
    // Some browsers put the question to the person, so it waits until someone has taken a name.
    if (changes.some(({ collection }) => collection === 'players')) askToKeep();
    return this.#use(async (database) => {
      const { store, done } = database.transaction('documents', 'readwrite', {
        durability: 'strict',
      });
      // The transaction's own error says why it failed. Its requests say only that it did.
      const ignore = (): void => undefined;
      try {
        for (const { collection, key, text } of changes)
          (text === null
            ? store.delete([collection, key])
            : store.put(text, [collection, key])
          ).catch(ignore);
      } catch (error) {
        done.catch(ignore);
        store.transaction.abort();
        throw error;
      }
      await done;
    });
  }

  remove(collection: Collection, key: string): Promise<void> {
    return this.#use((database) => database.delete('documents', [collection, key]));
  }

  setAside(collection: Collection, key: string): Promise<string> {
    return this.#use(async (database) => {
      const name = `${collection}-${key}-${Date.now()}`;
      const text = await database.get('documents', [collection, key]);
      // The copy comes first, so that a failure between the two loses nothing.
      if (text !== undefined) await database.put('documents', text, ['damaged', name]);
      await database.delete('documents', [collection, key]);
      return `damaged/${name}`;
    });
  }

  purge(id: string): Promise<void> {
    return this.#use(async (database) => {
      for (const key of await database.getAllKeys('documents', allOn('damaged'))) {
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
    const forget = (): void => {
      void this.#database?.then((database) => {
        database.close();
      });
      this.#database = undefined;
    };
    return openDB<Schema>(DATABASE, 1, {
      upgrade: (database) => database.createObjectStore('documents'),
      blocking: forget,
      terminated: forget,
    });
  }

  async #use<T>(action: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      return await action(await (this.#database ??= this.#connect()));
    } catch (cause) {
      throw storageError(cause);
    }
  }
}
