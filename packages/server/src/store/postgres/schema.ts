import pg from 'pg';
import { StartError } from '../../start-error.ts';
import { SCHEMA_1 } from './schema-1.ts';
import { SCHEMA_2 } from './schema-2.ts';

/** Each takes the schema to its next version. A released one never changes. */
const MIGRATIONS = [SCHEMA_1, SCHEMA_2];
const CONNECT_MS = 10_000;

/** Brings the schema up to date, while any other node waits. A newer one is left as it is. */
export async function migrate(url: string, migrations = MIGRATIONS): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS });
  // The query in hand fails too.
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`
      BEGIN;
      SELECT pg_advisory_xact_lock(hashtext('worldcraft_schema'));
      CREATE TABLE IF NOT EXISTS worldcraft_schema (version integer PRIMARY KEY)`);
    const { rows } = await client.query<{ version: number | null }>(
      'SELECT max(version) AS version FROM worldcraft_schema',
    );
    const [found, known] = [rows[0]?.version ?? 0, migrations.length];
    if (found > known) throw new StartError({ code: 'newer-schema', params: { found, known } });
    for (const [index, migration] of migrations.slice(found).entries()) {
      await client.query(migration);
      await client.query('INSERT INTO worldcraft_schema VALUES ($1)', [found + index + 1]);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
