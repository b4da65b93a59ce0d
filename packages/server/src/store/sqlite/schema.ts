import type { Database } from 'node-sqlite3-wasm';
import { StartError } from '../../start-error.ts';

/** Each takes the schema to its next version. A released one never changes. */
const MIGRATIONS = [
  `CREATE TABLE rooms (
     code TEXT PRIMARY KEY,
     request TEXT NOT NULL UNIQUE,
     salt TEXT NOT NULL,
     -- No later than its last entry. Only expiry moves it on, so that a move writes one row.
     active_at INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX rooms_by_activity ON rooms (active_at);

   CREATE TABLE entries (
     code TEXT NOT NULL,
     seq INTEGER NOT NULL,
     at INTEGER NOT NULL,
     request TEXT,
     entry TEXT NOT NULL,
     PRIMARY KEY (code, seq)
   ) WITHOUT ROWID;

   CREATE TABLE totals (
     rooms INTEGER NOT NULL,
     downtime INTEGER NOT NULL,
     beat_at INTEGER NOT NULL,
     counted_until INTEGER NOT NULL
   );
   INSERT INTO totals VALUES (0, 0, 0, 0);

   CREATE TRIGGER room_created AFTER INSERT ON rooms BEGIN
     UPDATE totals SET rooms = rooms + 1;
   END;
   CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN
     UPDATE totals SET rooms = rooms - 1;
     DELETE FROM entries WHERE code = old.code;
   END;`,

  `CREATE TABLE pictures (
     code TEXT NOT NULL,
     name TEXT NOT NULL,
     picture BLOB NOT NULL,
     PRIMARY KEY (code, name)
   );
   CREATE TRIGGER pictures_deleted AFTER DELETE ON rooms BEGIN
     DELETE FROM pictures WHERE code = old.code;
   END;`,
];

/** Sets a connection up, and brings its schema up to date. A newer one is left as it is. */
export function prepareDatabase(database: Database): void {
  // The driver has no shared memory, so it can use a WAL only once its lock is exclusive.
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  const found = Number(database.get('PRAGMA user_version')?.user_version);
  const known = MIGRATIONS.length;
  if (found > known) throw new StartError({ code: 'newer-schema', params: { found, known } });
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  if (found === known) return;
  const steps = MIGRATIONS.slice(found).join('\n');
  database.exec(`BEGIN; ${steps} PRAGMA user_version = ${known}; COMMIT`);
}
