import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { GRACE_MS, SILENCE_MS } from '../downtime.ts';
import { type Database, only } from './database.ts';
import { Presence } from './presence.ts';

/** Clocks that are closer than this are taken to agree. */
const SKEW_TOLERANCE_MS = 100;
const ROLL_CALL_POLL_MS = 25;

const BEAT =
  'SELECT at::float8, downtime_total::float8 AS total, is_new FROM beat($1, $2, $3, $4, $5)';
const CALL_ROLL = `
  SELECT now_ms() AS at, pg_notify('roll_call', $1) WHERE EXISTS (SELECT FROM nodes WHERE id <> $2)`;
const SELECT_AWAITED = `
  SELECT FROM nodes WHERE id <> $1 AND seen_at < $2 AND now_ms() - seen_at <= $3`;

/** This node, as one of those that share a database and go by its clock. */
export class Member {
  readonly presence: Presence;
  /** How far this node's wall clock is ahead of the database's. */
  skew = 0;
  readonly #database: Database;
  readonly #id = randomUUID();
  #hasBeaten = false;

  constructor(database: Database) {
    this.#database = database;
    this.presence = new Presence(database, this.#id);
  }

  async beat(now: number, interrupted: boolean): Promise<number> {
    const start = performance.now();
    const values = [this.#id, !this.#hasBeaten, interrupted, SILENCE_MS, GRACE_MS];
    try {
      const beat = only(
        await this.#database.query<{ at: number; total: number; is_new: boolean }>(BEAT, ...values),
      );
      this.#hasBeaten = true;
      this.#measureSkew(now - beat.at, performance.now() - start);
      if (beat.is_new) this.presence.doubt();
      void this.presence.send();
      return beat.total;
    } catch (error) {
      this.presence.doubt();
      throw error;
    }
  }

  async rollCall(): Promise<void> {
    const [call] = await this.#database.change<{ at: string }>(CALL_ROLL, this.#id);
    if (!call) return;
    do await sleep(ROLL_CALL_POLL_MS);
    while ((await this.#database.query(SELECT_AWAITED, this.#id, call.at, SILENCE_MS)).length > 0);
  }

  /** If this fails, the next beat answers. A node that has been silent too long must be counted. */
  answerRollCall(): void {
    const sql = 'UPDATE nodes SET seen_at = now_ms() WHERE id = $1 AND now_ms() - seen_at <= $2';
    this.#database.query(sql, this.#id, SILENCE_MS).catch(() => undefined);
  }

  /** If this fails, the others will soon take the node for dead. */
  async leave(): Promise<void> {
    await this.#database.query('SELECT remove_nodes($1)', [this.#id]).catch(() => undefined);
  }

  /** The database read its clock at some point of the round trip. The estimate moves only if it must. */
  #measureSkew(least: number, roundTrip: number): void {
    const most = least + roundTrip;
    if (this.skew < least - SKEW_TOLERANCE_MS || this.skew > most + SKEW_TOLERANCE_MS)
      this.skew = Math.round((least + most) / 2);
  }
}
