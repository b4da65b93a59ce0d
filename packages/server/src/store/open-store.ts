import type { ServerOptions } from '../options.ts';
import type { RoomStore } from './store.ts';

/** Loads only the store that is asked for. */
export async function openStore({ data, database }: ServerOptions): Promise<RoomStore> {
  if (database !== undefined)
    return (await import('./postgres/postgres-store.ts')).openPostgresStore(database);
  if (data === undefined) throw new TypeError('A server needs `data` or `database`');
  return (await import('./sqlite/sqlite-store.ts')).openSqliteStore(data);
}
