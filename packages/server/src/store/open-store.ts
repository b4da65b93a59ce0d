import type { ServerOptions } from '../options.ts';
import { StartError } from '../start-error.ts';
import type { RoomStore } from './store.ts';

/** Loads only the store that is asked for. */
export async function openStore({ data, database }: ServerOptions): Promise<RoomStore> {
  if (database !== undefined)
    throw new StartError({ code: 'database-unreachable', params: { reason: 'ENOTSUP' } });
  if (data === undefined) throw new TypeError('A server needs `data` or `database`');
  return (await import('./sqlite/sqlite-store.ts')).openSqliteStore(data);
}
