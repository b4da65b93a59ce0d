import sqlite, { type Database, type JSValue, type Statement } from 'node-sqlite3-wasm';
import { prepareDatabase } from './schema.ts';

/** The driver is synchronous, and a store rejects rather than throws. */
export function promised<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => {
    resolve(work());
  });
}

/** An open database, with its statements prepared once. */
export class Connection {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(file: string) {
    this.#database = new sqlite.Database(file);
    try {
      prepareDatabase(this.#database);
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** Gives the number of rows that were changed. */
  run(sql: string, ...values: JSValue[]): number {
    return this.#using(sql, (statement) => statement.run(values).changes);
  }

  all<Row>(sql: string, ...values: JSValue[]): Row[] {
    return this.#using(sql, (statement) => statement.all(values) as Row[]);
  }

  transaction<T>(work: () => T): T {
    this.run('BEGIN');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } finally {
      if (this.#database.inTransaction) this.run('ROLLBACK');
    }
  }

  close(): void {
    for (const sql of this.#statements.keys()) this.#discard(sql);
    this.#database.close();
  }

  #using<T>(sql: string, use: (statement: Statement) => T): T {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#database.prepare(sql)));
    try {
      return use(statement);
    } catch (error) {
      // The driver would fail this statement's next use too.
      this.#discard(sql);
      throw error;
    }
  }

  #discard(sql: string): void {
    try {
      this.#statements.get(sql)?.finalize();
    } catch {
      // It only repeats the statement's last error.
    }
    this.#statements.delete(sql);
  }
}
