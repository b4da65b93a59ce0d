import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { end, eventually, freePort } from './processes.ts';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH, by version. */
function program(name: string): string {
  if (!existsSync(DEBIAN)) return name;
  const versions = readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a));
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function sql<Row extends object>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  client.on('error', () => undefined);
  try {
    await client.connect();
    return (await client.query<Row>(text)).rows;
  } finally {
    await client.end();
  }
}

/** Runs a client program, such as `pg_dump`. */
export async function runTool(name: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program(name), args)).stdout;
}

/** A PostgreSQL server of the tests' own, in a temporary folder. */
export class Postgres {
  port = 0;
  #folder = '';
  #server: ChildProcess | undefined;
  #databases = 0;

  /** One for all the tests of a file. */
  static forFile(): Postgres {
    const postgres = new Postgres();
    beforeAll(() => postgres.#create());
    afterAll(async () => {
      await postgres.crash();
      rmSync(postgres.#folder, { recursive: true, force: true });
    });
    return postgres;
  }

  /** Gives the URL of an empty database, whose owner has no other privilege. */
  async newDatabase(): Promise<string> {
    const name = `rooms${++this.#databases}`;
    await sql(this.#url('postgres', 'postgres'), `CREATE DATABASE ${name} OWNER worldcraft`);
    return this.#url('worldcraft', name);
  }

  async start(): Promise<void> {
    const settings = [
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      `port=${this.port}`,
    ];
    const args = ['-D', this.#folder, ...settings.flatMap((setting) => ['-c', setting])];
    this.#server = spawn(program('postgres'), args, { ...this.#asOwner(), stdio: 'ignore' });
    await eventually(() => sql(this.#url('postgres', 'postgres'), 'SELECT'));
  }

  /** As a restart of the service does. */
  async stop(): Promise<void> {
    if (this.#server) await end(this.#server, 'SIGINT');
  }

  /** With no checkpoint, so that the next start has to recover from the WAL. */
  async crash(): Promise<void> {
    if (this.#server) await end(this.#server, 'SIGQUIT');
  }

  /** Every byte of a database's own files, and apart from those, of the WAL. */
  async bytes(url: string): Promise<{ tables: string; wal: string }> {
    const asAdmin = this.#url('postgres', new URL(url).pathname.slice(1));
    await sql(asAdmin, 'CHECKPOINT');
    const [found] = await sql<{ oid: number }>(
      asAdmin,
      'SELECT oid FROM pg_database WHERE datname = current_database()',
    );
    const read = (folder: string) =>
      readdirSync(join(this.#folder, folder), { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => readFileSync(join(this.#folder, folder, name), 'latin1'))
        .join('\n');
    // A file may be removed between the listing and the reading.
    return eventually(() => ({ tables: read(`base/${found?.oid}`), wal: read('pg_wal') }));
  }

  async #create(): Promise<void> {
    this.#folder = mkdtempSync(join(tmpdir(), 'worldcraft-postgres-'));
    this.port = await freePort();
    const user = owner();
    if (user) chownSync(this.#folder, user.uid, user.gid);
    const options = ['--auth=trust', '--username=postgres', '--no-sync', '--wal-segsize=1'];
    const text = ['--encoding=UTF8', '--no-locale'];
    const args = [...options, ...text, this.#folder];
    await promisify(execFile)(program('initdb'), args, this.#asOwner());
    await this.start();
    await sql(this.#url('postgres', 'postgres'), 'CREATE ROLE worldcraft LOGIN');
  }

  #asOwner() {
    return { ...owner(), cwd: this.#folder };
  }

  #url(user: string, database: string): string {
    return `postgres://${user}@127.0.0.1:${this.port}/${database}`;
  }
}
