import { setImmediate as nextTurn } from 'node:timers/promises';
import { batched } from './batched.ts';
import type { Database } from './database.ts';

const SELECT_SEATS = `
  SELECT place::integer, seats
  FROM unnest($1::text[]) WITH ORDINALITY AS asked (code, place),
    LATERAL (SELECT seats FROM presence WHERE code = asked.code AND node <> $2 OFFSET 0) AS found`;

/** Tells the other nodes which seats are connected to this one, and asks the same of them. */
export class Presence {
  readonly #database: Database;
  readonly #node: string;
  readonly #here = new Map<string, readonly number[]>();
  readonly #unsent = new Set<string>();
  readonly #ask: (code: string) => Promise<{ seats: number[] }[]>;
  /** Whether the database's copy is in doubt, and must be replaced whole. */
  #isStale = false;
  #edition = 0;
  #isSending = false;

  constructor(database: Database, node: string) {
    this.#database = database;
    this.#node = node;
    this.#ask = batched((codes: string[]) =>
      database.query<{ place: number; seats: number[] }>(SELECT_SEATS, codes, node),
    );
  }

  set(code: string, seats: readonly number[]): void {
    if (seats.length > 0) this.#here.set(code, seats);
    else this.#here.delete(code);
    this.#unsent.add(code);
    void this.send();
  }

  async elsewhere(code: string): Promise<number[]> {
    const seats = (await this.#ask(code)).flatMap((row) => row.seats);
    return [...new Set(seats)].sort((a, b) => a - b);
  }

  doubt(): void {
    this.#isStale = true;
  }

  /** Sends what the database lacks. After a failure, that waits for the next call. */
  async send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      await nextTurn();
      while (this.#isStale || this.#unsent.size > 0) await this.#sendOnce();
    } catch {
      this.doubt();
    }
    this.#isSending = false;
  }

  async #sendOnce(): Promise<void> {
    const isWhole = this.#isStale;
    const codes = [...(isWhole ? this.#here : this.#unsent).keys()];
    const seats = codes.map((code) => `{${this.#here.get(code)?.join() ?? ''}}`);
    this.#isStale = false;
    this.#unsent.clear();
    const sql = 'SELECT set_presence($1, $2, $3, $4, $5, $6)';
    await this.#database.change(sql, this.#node, ++this.#edition, isWhole, codes, seats);
  }
}
