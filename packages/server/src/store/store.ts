import type { PictureStore } from './picture-store.ts';

/** One row of a room's log, with the entries that were committed together. A store counts it as one. */
export interface StoredEntry {
  /** JSON text, to be given back exactly. It holds no NUL and no half of a surrogate pair. */
  readonly entry: string;
  /** The hashes of the requests that led to it, if they must not be carried out twice. */
  readonly request: string | null;
}

/** Adds an entry to a room, if the room is there and has exactly `seq - 1` entries. */
export interface Append extends StoredEntry {
  readonly kind: 'append';
  readonly code: string;
  readonly seq: number;
  /** The room's own, under which a store may encrypt the entry. */
  readonly salt: string;
  /** In milliseconds since 1970, and perhaps still to come. A room expires by that of its last entry. */
  readonly at: number;
}

/** Makes a room with its first entry, unless some room has this `code` or this `request`. */
export interface Creation extends StoredEntry {
  readonly kind: 'create';
  readonly code: string;
  readonly request: string;
  readonly salt: string;
  readonly at: number;
}

export type Write = Append | Creation;

/** A stretch of a room's log. */
export interface LogSlice {
  readonly salt: string;
  readonly entries: readonly StoredEntry[];
}

export interface Usage {
  readonly rooms: number;
  /** It may be an estimate, but it falls when rooms are deleted. */
  readonly bytes: number;
}

/** Told of what other nodes have done. A needless call does no harm. */
export interface StoreListener {
  /** The room has new entries, or other seats present, or is gone. */
  changed(code: string): void;
  /** Any room may have changed, as after a lost connection. */
  missedChanges(): void;
}

/**
 * Where rooms are kept, as one node sees it. While the store is out of order its methods reject,
 * within a few seconds, and afterwards they work again with no help.
 */
export interface RoomStore {
  readonly pictures: PictureStore;

  /**
   * Writes a group in one transaction, and says of each write whether its condition held. Once it
   * resolves they are on disk. If it rejects, either all of those were written or none.
   */
  commit(writes: readonly Write[]): Promise<boolean[]>;
  /** At most `limit` entries, skipping the first `after`. Nothing, if there is no such room. */
  read(code: string, after: number, limit: number): Promise<LogSlice | undefined>;
  /** The code of the room that a request created. */
  findCreated(request: string): Promise<string | undefined>;

  /** Deletes a room, if it is there, leaving none of its text to be read in the store's files. */
  remove(code: string): Promise<void>;
  /**
   * Likewise deletes at most `limit` rooms whose last entry is older than `before`, and gives their
   * codes. It gives none only when there are no more.
   */
  removeExpired(before: number, limit: number): Promise<string[]>;
  /** Asked before each new room, so it must be quick however many there are. */
  usage(): Promise<Usage>;

  /**
   * Writes down that this node is working at `now`, and gives the downtime so far, which all nodes
   * share (see `afterBeat`). It is called every second, and before a time-out is entered.
   * `interrupted` says that this node has failed its clients since its last beat, or is stopping.
   * The store adds the interruptions that only it can know of: a start with no other node running,
   * and the death of another node.
   */
  beat(now: number, interrupted: boolean): Promise<number>;
  /** How far this node's wall clock was ahead of the one that all go by, at the last beat. */
  readonly skew?: number;
  /** Resolves once each other node has shown that it works, or the next beat will count it dead. */
  rollCall?(): Promise<void>;

  /**
   * Says which of a room's seats have a connection to this node. The store passes that on when it
   * can, and withdraws it when this node closes or dies.
   */
  setPresent(code: string, seats: readonly number[]): void;
  /** The seats that have a connection to some other node. */
  presentElsewhere(code: string): Promise<readonly number[]>;
  /** Called once, before any room is read. */
  listen(listener: StoreListener): void;

  close(): Promise<void>;
}
