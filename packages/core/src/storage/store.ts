import type { Problem } from '../kit/result.ts';

/** A group of documents of one kind. Later releases may add more. */
export type Collection =
  | 'settings'
  | 'players'
  | 'preferences'
  | 'summaries'
  | 'unfinished'
  | 'finished'
  | 'reviews'
  | 'packs'
  | 'unkept'
  | 'pictures'
  | 'decks'
  | 'seats'
  | 'quizzes'
  | 'quiz-seats';

/** Why stored data could not be read or written. */
export type StorageProblem =
  | Problem<'storage-denied', { place: string }>
  | Problem<'storage-full', { place: string }>
  | Problem<'storage-failed', { place: string; detail: string }>
  | Problem<'storage-busy', { place: string }>
  | Problem<'newer-format', { place: string }>
  | Problem<'damaged', { place: string; keptAt: string; mended?: true }>
  | Problem<'player-removed'>
  | Problem<'recovered', { place: string }>
  | Problem<'game-forked'>;

/** Stored data that cannot be reached or used. */
export class StorageError extends Error {
  readonly problem: StorageProblem;

  constructor(problem: StorageProblem, options?: ErrorOptions) {
    super(problem.code, options);
    this.name = 'StorageError';
    this.problem = problem;
  }
}

/** A document to write, or with `null` for its text, to remove. */
export interface Change {
  readonly collection: Collection;
  readonly key: string;
  readonly text: string | null;
}

/**
 * Where a front end keeps documents: JSON text, by collection and key. What they mean is core's affair.
 * Every method reports a failure by throwing a `StorageError`.
 */
export interface Store {
  read(collection: Collection, key: string): Promise<string | undefined>;
  keys(collection: Collection): Promise<string[]>;
  /** The documents with keys from `first` to `last`, by key, where that is quicker than one by one. */
  readRange?(collection: Collection, first: string, last: string): Promise<Map<string, string>>;
  /** Replaces a document whole or not at all, and resolves once it would survive a crash. */
  write(collection: Collection, key: string, text: string): Promise<void>;
  remove(collection: Collection, key: string): Promise<void>;
  /** Moves a damaged document out of the way, and says where it now is. */
  setAside(collection: Collection, key: string): Promise<string>;
  /** Runs the work while no other process or tab runs its own. Calls are never nested. */
  exclusive<T>(work: () => Promise<T>): Promise<T>;
  /** Where a document is, for a message. */
  locate(collection: Collection, key: string): string;
  /**
   * Makes many changes in order, and none if there is no room for all. It may tell how much is done,
   * from 0 to 1. The lock is held.
   */
  commit?(changes: readonly Change[], onProgress?: (done: number) => void): Promise<void>;
  /**
   * Sets a damaged document aside and puts a spare copy in its place, if there is a sound one. Says
   * where the damaged one now is.
   */
  mend?(
    collection: Collection,
    key: string,
    isSound: (text: string) => boolean,
  ): Promise<string | undefined>;
  /** A document's spare copy. `keys` then also lists the documents of which only that is left. */
  readSpare?(collection: Collection, key: string): Promise<string | undefined>;
  /** Puts a spare copy in the place of a document that is missing. Says whether it did. */
  recover?(collection: Collection, key: string): Promise<boolean>;
  /** Deletes whatever was set aside and has this id in its name or text. The lock is held. */
  purge?(id: string): Promise<void>;
}

export function isStoreFull(error: unknown): boolean {
  return error instanceof StorageError && error.problem.code === 'storage-full';
}
