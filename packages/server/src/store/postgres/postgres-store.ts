import pg from 'pg';
import { reasonOf, StartError } from '../../start-error.ts';
import { EXPIRY_BYTES } from '../picture-store.ts';
import type { LogSlice, RoomStore, StoreListener, Usage, Write } from '../store.ts';
import { batched } from './batched.ts';
import { Database, only } from './database.ts';
import { Eraser } from './eraser.ts';
import { Member } from './member.ts';
import { PostgresPictures } from './postgres-pictures.ts';
import { migrate } from './schema.ts';
import { seal, unseal } from './sealing.ts';

const COMMIT = 'SELECT commit_writes($1, $2, $3, $4, $5, $6, $7) AS place';
const SELECT_SLICES = `
  SELECT place::integer, (SELECT salt FROM salts WHERE code = asked.code), request, entry
  FROM unnest($1::text[], $2::integer[], $3::integer[])
    WITH ORDINALITY AS asked (code, after, most, place)
  LEFT JOIN LATERAL (
    SELECT * FROM entries WHERE code = asked.code AND seq > after ORDER BY seq LIMIT most
  ) AS slice ON true
  ORDER BY place, seq`;
const SELECT_CREATED = `
  SELECT place::integer, (SELECT code FROM rooms WHERE request = asked.request)
  FROM unnest($1::text[]) WITH ORDINALITY AS asked (request, place)`;
const SELECT_USAGE = `
  SELECT generate_series(1, $1) AS place, rooms, bytes::float8 FROM totals`;
/** A room that is locked is being played in, or deleted by another node. */
const REMOVE_EXPIRED = `
  SELECT remove_rooms($1, array(
    SELECT code FROM (
      SELECT code, sum(bytes) OVER (ORDER BY code) - bytes AS earlier FROM (
        SELECT code, bytes FROM rooms WHERE active_hour <= $2::bigint / 3600000 AND active_at < $2
        LIMIT $3 FOR UPDATE SKIP LOCKED
      ) AS expired
    ) AS counted WHERE earlier < ${EXPIRY_BYTES}
  )) AS codes`;

type Placed<Row> = Row & { readonly place: number };

/** A room with no more entries has one row without any, and a missing room has no salt either. */
interface SliceRow {
  readonly salt: string | null;
  readonly request: string | null;
  readonly entry: Buffer | null;
}

/** The store that several nodes share. */
class PostgresStore implements RoomStore {
  readonly pictures: PostgresPictures;
  readonly #database: Database;
  readonly #member: Member;
  readonly #eraser: Eraser;

  readonly #read = batched((asked: { code: string; after: number; limit: number }[]) =>
    this.#database.query<Placed<SliceRow>>(
      SELECT_SLICES,
      asked.map(({ code }) => code),
      asked.map(({ after }) => after),
      asked.map(({ limit }) => limit),
    ),
  );
  readonly #findCreated = batched((requests: string[]) =>
    this.#database.query<Placed<{ code: string | null }>>(SELECT_CREATED, requests),
  );
  readonly #usage = batched((asked: null[]) =>
    this.#database.query<Placed<Usage>>(SELECT_USAGE, asked.length),
  );

  constructor(database: Database) {
    this.pictures = new PostgresPictures(database);
    this.#database = database;
    this.#member = new Member(database);
    this.#eraser = new Eraser(database);
  }

  get skew(): number {
    return this.#member.skew;
  }

  async commit(writes: readonly Write[]): Promise<boolean[]> {
    const rows = await this.#database.change<{ place: number }>(
      COMMIT,
      writes.map(({ code }) => code),
      writes.map((write) => (write.kind === 'append' ? write.seq : 1)),
      writes.map(({ at }) => Math.round(at)),
      writes.map(({ request }) => request),
      writes.map(({ kind, salt }) => (kind === 'create' ? salt : null)),
      writes.map(({ salt, entry }) => seal(salt, Buffer.from(entry))),
    );
    const written = new Set(rows.map(({ place }) => place));
    return writes.map((_, index) => written.has(index + 1));
  }

  async read(code: string, after: number, limit: number): Promise<LogSlice | undefined> {
    const rows = await this.#read({ code, after, limit });
    const { salt } = only(rows);
    if (salt === null) return undefined;
    const entries = rows.flatMap(({ entry, request }) =>
      entry ? [{ entry: unseal(salt, entry).toString(), request }] : [],
    );
    return { salt, entries };
  }

  async findCreated(request: string): Promise<string | undefined> {
    return only(await this.#findCreated(request)).code ?? undefined;
  }

  async remove(code: string): Promise<void> {
    await this.#database.change('SELECT remove_rooms($1, $2)', [code]);
  }

  async removeExpired(before: number, limit: number): Promise<string[]> {
    const rows = await this.#database.change<{ codes: string[] }>(REMOVE_EXPIRED, before, limit);
    return only(rows).codes;
  }

  async usage(): Promise<Usage> {
    const { rooms, bytes } = only(await this.#usage(null));
    return { rooms, bytes };
  }

  async beat(now: number, interrupted: boolean): Promise<number> {
    const downtime = await this.#member.beat(now, interrupted);
    this.#eraser.eraseIfDue();
    return downtime;
  }

  rollCall(): Promise<void> {
    return this.#member.rollCall();
  }

  setPresent(code: string, seats: readonly number[]): void {
    this.#member.presence.set(code, seats);
  }

  presentElsewhere(code: string): Promise<readonly number[]> {
    return this.#member.presence.elsewhere(code);
  }

  listen(listener: StoreListener): void {
    this.#database.notices = {
      changed: (code) => {
        listener.changed(code);
      },
      rollCall: () => {
        this.#member.answerRollCall();
      },
      reconnected: () => {
        // A crash of the database can lose the last changes of presence.
        this.#member.presence.doubt();
        listener.missedChanges();
      },
    };
  }

  async close(): Promise<void> {
    this.#database.notices = undefined;
    await this.#member.leave();
    await this.#database.close();
  }
}

export async function openPostgresStore(url: string): Promise<RoomStore> {
  // The driver would take any other text for the name of a database on a host called "base".
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new StartError({ code: 'database-unreachable', params: { reason: 'ERR_INVALID_URL' } });
  const database = new Database(url);
  try {
    await migrate(url);
    await database.connect();
    return new PostgresStore(database);
  } catch (cause) {
    await database.close();
    if (cause instanceof StartError) throw cause;
    const reason = cause instanceof pg.DatabaseError ? cause.message : reasonOf(cause);
    throw new StartError({ code: 'database-unreachable', params: { reason } }, { cause });
  }
}
