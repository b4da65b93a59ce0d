import type { Change, Collection, Store } from '@worldcraft/core';
import { unwrap } from 'idb';
import { Database, DATABASE } from './database.ts';

const CHANGES_PER_REPORT = 100;

/** The collections that a person would be sorry to lose. */
export const PROGRESS: readonly Collection[] = ['finished', 'players', 'packs', 'quizzes'];

/** Each is called when a document has been written to one of those collections. */
export const progressListeners = new Set<() => void>([requestPersistence]);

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

/** Documents in IndexedDB, with a Web Lock between tabs. */
export class BrowserStore implements Store {
  readonly #database = new Database();
  #queue: Promise<unknown> = Promise.resolve();
  /** How many jobs hold the lock or wait for it. */
  #jobs = 0;

  constructor() {
    addEventListener('pagehide', ({ persisted }) => {
      if (persisted) this.#stopIfBusy();
    });
  }

  locate(collection: Collection, key: string): string {
    return `${collection}/${key}`;
  }

  read(collection: Collection, key: string): Promise<string | undefined> {
    return this.#database.transact('readonly', (documents) => documents.get([collection, key]));
  }

  async keys(collection: Collection): Promise<string[]> {
    const keys = await this.#database.transact('readonly', (documents) =>
      documents.getAllKeys(rangeOf(collection)),
    );
    return keys.map(([, key]) => key);
  }

  readRange(collection: Collection, first: string, last: string): Promise<Map<string, string>> {
    return this.#database.transact('readonly', async (documents) => {
      const range = IDBKeyRange.bound([collection, first], [collection, last]);
      const [keys, texts] = await Promise.all([
        documents.getAllKeys(range),
        documents.getAll(range),
      ]);
      return new Map(keys.map(([, key], index) => [key, texts[index] ?? '']));
    });
  }

  write(collection: Collection, key: string, text: string): Promise<void> {
    return this.commit([{ collection, key, text }]);
  }

  /** One transaction, so all of the changes are made or none. */
  async commit(changes: readonly Change[], onProgress?: (done: number) => void): Promise<void> {
    await this.#database.transact('readwrite', (store) => {
      // A promise for each of thousands of requests is slow, and the transaction reports any failure.
      const documents = unwrap(store);
      for (const [index, { collection, key, text }] of changes.entries()) {
        const place = [collection, key];
        const request = text === null ? documents.delete(place) : documents.put(text, place);
        if (index % CHANGES_PER_REPORT === 0)
          request.onsuccess = () => onProgress?.(index / changes.length);
      }
    });
    if (changes.some(({ collection, text }) => text !== null && PROGRESS.includes(collection)))
      for (const listener of progressListeners) listener();
  }

  remove(collection: Collection, key: string): Promise<void> {
    return this.commit([{ collection, key, text: null }]);
  }

  setAside(collection: Collection, key: string): Promise<string> {
    const name = `${collection}-${key}-${Date.now()}`;
    return this.#database.transact('readwrite', async (documents) => {
      const text = await documents.get([collection, key]);
      if (text !== undefined) await documents.put(text, ['damaged', name]);
      await documents.delete([collection, key]);
      return `damaged/${name}`;
    });
  }

  purge(id: string): Promise<void> {
    return this.#database.transact('readwrite', async (documents) => {
      for (const key of await documents.getAllKeys(rangeOf('damaged'))) {
        const text = await documents.get(key);
        if (key[1].includes(`-${id}-`) || text?.includes(`"${id}"`)) await documents.delete(key);
      }
    });
  }

  async exclusive<T>(work: () => Promise<T>): Promise<T> {
    this.#jobs++;
    try {
      return await this.#withLock(work);
    } finally {
      this.#jobs--;
    }
  }

  async #withLock<T>(work: () => Promise<T>): Promise<T> {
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

  /**
   * WebKit freezes a page for the Back button even in the middle of a transaction, which then blocks
   * every other page's writes. Resumed, the work could overwrite newer data, so the page loads afresh.
   */
  #stopIfBusy(): void {
    if (this.#jobs === 0 && !this.#database.isBusy) return;
    this.#database.stop();
    addEventListener('pageshow', () => {
      location.reload();
    });
  }
}
