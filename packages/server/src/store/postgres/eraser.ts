import type { Database } from './database.ts';

/** Rooms cannot be read while the salts are rewritten, so the more there are, the rarer that is. */
const CLAIM_TURN = `
  UPDATE totals SET erased_at = now_ms()
  WHERE unerased IS NOT NULL AND abs(now_ms() - erased_at) > 1000 + 10 * rooms::bigint
  RETURNING true`;

/** Clears the salts of deleted rooms out of the database's files. One node does it for all. */
export class Eraser {
  readonly #database: Database;
  #isErasing = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** What fails stays due. */
  eraseIfDue(): void {
    if (this.#isErasing) return;
    this.#isErasing = true;
    void this.#erase()
      .catch(() => undefined)
      .finally(() => (this.#isErasing = false));
  }

  async #erase(): Promise<void> {
    const claimed = await this.#database.query(CLAIM_TURN);
    if (claimed.length > 0) await this.#database.query('SELECT erase_salts()');
  }
}
