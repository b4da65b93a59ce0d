import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { reasonOf, StartError } from '../../start-error.ts';
import { afterBeat, type Downtime } from '../downtime.ts';
import { EXPIRY_BYTES } from '../picture-store.ts';
import type { LogSlice, RoomStore, StoredEntry, Usage, Write } from '../store.ts';
import { Connection, promised } from './connection.ts';
import { lockDatabase } from './folder-lock.ts';
import { SqlitePictures } from './sqlite-pictures.ts';

const INSERT_ROOM = 'INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING';
const INSERT_ENTRY = 'INSERT INTO entries VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
const APPEND_ENTRY = `
  INSERT INTO entries SELECT ?1, ?2, ?3, ?4, ?5
  WHERE EXISTS (SELECT 1 FROM entries WHERE code = ?1 AND seq = ?2 - 1)
  ON CONFLICT DO NOTHING`;
const SELECT_ENTRIES =
  'SELECT entry, request FROM entries WHERE code = ? AND seq > ? ORDER BY seq LIMIT ?';
const SELECT_OLD_ROOMS = `
  SELECT code, at FROM (
    SELECT *, sum(bytes) OVER (ORDER BY code) - bytes AS earlier FROM (
      SELECT code,
        (SELECT at FROM entries WHERE code = rooms.code ORDER BY seq DESC LIMIT 1) AS at,
        (SELECT total(length(picture)) FROM pictures WHERE code = rooms.code) AS bytes
      FROM rooms WHERE active_at < ? LIMIT ?
    )
  ) WHERE earlier < ${EXPIRY_BYTES}`;
const SELECT_USAGE = `
  SELECT rooms, (page_count - freelist_count) * page_size AS bytes
  FROM totals, pragma_page_count, pragma_freelist_count, pragma_page_size`;
const SELECT_DOWNTIME =
  'SELECT downtime AS total, beat_at AS beatAt, counted_until AS countedUntil FROM totals';
const UPDATE_DOWNTIME = 'UPDATE totals SET downtime = ?, beat_at = ?, counted_until = ?';

function only<Row>([row]: readonly Row[]): Row {
  if (!row) throw new RangeError('The database has lost its totals');
  return row;
}

/** The embedded store. It has one node, so there is nobody to hear from or to tell. */
class SqliteStore implements RoomStore {
  readonly pictures: SqlitePictures;
  readonly #db: Connection;
  readonly #unlock: () => Promise<void>;
  #hasBeaten = false;
  /** Whether the WAL may hold a deleted room, as it may after a kill or on a full disk. */
  #needsWiping = true;

  constructor(db: Connection, unlock: () => Promise<void>) {
    this.pictures = new SqlitePictures(db);
    this.#db = db;
    this.#unlock = unlock;
  }

  commit(writes: readonly Write[]): Promise<boolean[]> {
    return promised(() => this.#db.transaction(() => writes.map((write) => this.#write(write))));
  }

  read(code: string, after: number, limit: number): Promise<LogSlice | undefined> {
    return promised(() => {
      const [room] = this.#db.all<{ salt: string }>('SELECT salt FROM rooms WHERE code = ?', code);
      if (!room) return undefined;
      return { ...room, entries: this.#db.all<StoredEntry>(SELECT_ENTRIES, code, after, limit) };
    });
  }

  findCreated(request: string): Promise<string | undefined> {
    const sql = 'SELECT code FROM rooms WHERE request = ?';
    return promised(() => this.#db.all<{ code: string }>(sql, request)[0]?.code);
  }

  remove(code: string): Promise<void> {
    return this.#erase([code]);
  }

  async removeExpired(before: number, limit: number): Promise<string[]> {
    for (;;) {
      const old = this.#db.all<{ code: string; at: number }>(SELECT_OLD_ROOMS, before, limit);
      if (old.length === 0) break;
      this.#db.transaction(() => {
        for (const { code, at } of old.filter(({ at }) => at >= before))
          this.#db.run('UPDATE rooms SET active_at = ? WHERE code = ?', at, code);
      });
      const expired = old.filter(({ at }) => at < before).map(({ code }) => code);
      if (expired.length === 0) continue;
      await this.#erase(expired);
      return expired;
    }
    if (this.#needsWiping) this.#wipe();
    return [];
  }

  usage(): Promise<Usage> {
    return promised(() => only(this.#db.all<Usage>(SELECT_USAGE)));
  }

  beat(now: number, interrupted: boolean): Promise<number> {
    return promised(() => {
      const before = only(this.#db.all<Downtime>(SELECT_DOWNTIME));
      const after = afterBeat(before, now, interrupted || !this.#hasBeaten);
      this.#db.run(UPDATE_DOWNTIME, after.total, after.beatAt, after.countedUntil);
      this.#hasBeaten = true;
      return after.total;
    });
  }

  setPresent(): void {
    // No other node could ask.
  }

  presentElsewhere(): Promise<readonly number[]> {
    return Promise.resolve([]);
  }

  listen(): void {
    // No other node could change a room.
  }

  async close(): Promise<void> {
    try {
      this.#db.close();
    } finally {
      await this.#unlock();
    }
  }

  #write(write: Write): boolean {
    const { code, at, request, entry } = write;
    if (write.kind === 'append')
      return this.#db.run(APPEND_ENTRY, code, write.seq, at, request, entry) > 0;
    if (this.#db.run(INSERT_ROOM, code, request, write.salt, at) === 0) return false;
    return this.#db.run(INSERT_ENTRY, code, 1, at, request, entry) > 0;
  }

  async #erase(codes: readonly string[]): Promise<void> {
    for (const code of codes) await this.pictures.removeAll(code);
    this.#needsWiping = true;
    this.#db.transaction(() => {
      for (const code of codes) this.#db.run('DELETE FROM rooms WHERE code = ?', code);
    });
    this.#wipe();
  }

  #wipe(): void {
    this.#db.all('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#needsWiping = false;
  }
}

export async function openSqliteStore(folder: string): Promise<RoomStore> {
  const file = resolve(folder, 'rooms.db');
  let unlock: (() => Promise<void>) | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = await lockDatabase(file);
    return new SqliteStore(new Connection(file), unlock);
  } catch (cause) {
    await unlock?.();
    if (cause instanceof StartError) throw cause;
    const params = { folder, reason: reasonOf(cause) };
    throw new StartError({ code: 'folder-unusable', params }, { cause });
  }
}
