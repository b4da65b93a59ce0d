import { type Collection, StorageError } from '@worldcraft/core';
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

export const DATABASE = 'worldcraft';

/** The wait before each new attempt. A browser that has just woken may need a moment. */
const RETRY_DELAYS_MS = [0, 300];

/** Errors that a new connection would meet too. */
const LASTING_ERRORS = ['QuotaExceededError', 'VersionError', 'SecurityError'];

/** One object store for all collections, so that a new collection needs no upgrade of the database. */
interface Schema extends DBSchema {
  documents: { key: [collection: Collection | 'damaged', key: string]; value: string };
}

type Mode = 'readonly' | 'readwrite';
type Action<M extends Mode, T> = (
  documents: IDBPObjectStore<Schema, ['documents'], 'documents', M>,
) => Promise<T> | T;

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

function abort(transaction: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** A connection to IndexedDB that is opened again whenever it is lost. */
export class Database {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;
  readonly #transactions = new Set<Pick<IDBTransaction, 'abort'>>();
  #isStopped = false;

  /**
   * Runs an action in one transaction, and again on a new connection if it fails: iOS drops the
   * connection of a page in the background, and does not always say so.
   */
  async transact<M extends Mode, T>(mode: M, action: Action<M, T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      let connection: Promise<IDBPDatabase<Schema>> | undefined;
      try {
        connection = this.#connection ??= this.#connect();
        return await this.#run(await connection, mode, action);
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

  get isBusy(): boolean {
    return this.#transactions.size > 0;
  }

  /** Aborts the transactions under way. Those and any later ones never settle. */
  stop(): void {
    this.#isStopped = true;
    for (const transaction of this.#transactions) abort(transaction);
    if (this.#connection) this.#disconnect(this.#connection);
  }

  async #run<M extends Mode, T>(
    database: IDBPDatabase<Schema>,
    mode: M,
    action: Action<M, T>,
  ): Promise<T> {
    if (this.#isStopped) return new Promise(() => undefined);
    const transaction = database.transaction('documents', mode, { durability: 'strict' });
    this.#transactions.add(transaction);
    try {
      const result = await action(transaction.store);
      await transaction.done;
      return result;
    } catch (error) {
      transaction.done.catch(() => undefined);
      abort(transaction);
      throw error;
    } finally {
      this.#transactions.delete(transaction);
    }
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
    if (this.#connection === connection) this.#connection = undefined;
    connection
      .then((database) => {
        database.close();
      })
      .catch(() => undefined);
  }
}
