import { Socket } from 'node:net';
import pg from 'pg';

/** The database gives up on a statement after this long, and so leaves it undone. */
const STATEMENT_MS = 3000;
/** A database that says nothing for this long is out of reach. */
const ANSWER_MS = 4000;
const PING_EVERY_MS = 1000;
/** Enough for one of each kind of query at once. */
const CONNECTIONS = 10;
const IDLE_MS = 60_000;
const QUERY_CANCELED = '57014';

export interface Subscriber {
  readonly channels: readonly string[];
  /** Whatever was sent before this may have been missed. */
  subscribed(): void;
  notified(channel: string, payload: string): void;
}

/**
 * A pool of connections, which are given up together as soon as one of them hangs. A dead network
 * closes none of them, and each would otherwise hold up a query in its turn.
 */
export class Link {
  readonly #pool: pg.Pool;
  readonly #sockets = new Set<Socket>();
  readonly #waiting = new Set<(error: unknown) => void>();
  #cutBy: Error | undefined;

  constructor(url: string) {
    this.#pool = new pg.Pool({
      connectionString: url,
      fallback_application_name: 'worldcraft',
      max: CONNECTIONS,
      idleTimeoutMillis: IDLE_MS,
      statement_timeout: STATEMENT_MS,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket);
        return socket.once('close', () => this.#sockets.delete(socket));
      },
    });
    // The pool replaces a connection that fails, and any query on it is told.
    this.#pool.on('error', () => undefined);
    this.#pool.on('connect', (client) => client.on('error', () => undefined));
  }

  get isCut(): boolean {
    return this.#cutBy !== undefined;
  }

  async query<Row extends object>(sql: string, values: unknown[]): Promise<Row[]> {
    return (await this.#inTime(() => this.#pool.query<Row>(sql, values))).rows;
  }

  /** Passes notifications on until its connection ends. It rejects if it cannot begin. */
  async listen(subscriber: Subscriber): Promise<void> {
    const client = await this.#inTime(() => this.#pool.connect());
    const ended = new Promise((resolve) => client.once('end', resolve));
    client.on('notification', ({ channel, payload = '' }) => {
      subscriber.notified(channel, payload);
    });
    let pinging: Promise<unknown> | undefined;
    const ping = setInterval(() => {
      pinging ??= this.#inTime(() => client.query('')).then(
        () => (pinging = undefined),
        () => client.end(),
      );
    }, PING_EVERY_MS);
    try {
      const sql = subscriber.channels.map((channel) => `LISTEN ${channel}`).join(';');
      await this.#inTime(() => client.query(sql));
      subscriber.subscribed();
      await ended;
    } finally {
      clearInterval(ping);
      client.release(true);
    }
  }

  /** Closes every connection. The queries in hand, and all later ones, fail at once. */
  cut(cause: unknown): void {
    if (this.#cutBy) return;
    this.#cutBy = cause instanceof Error ? cause : new Error(String(cause));
    for (const reject of this.#waiting) reject(this.#cutBy);
    void this.#pool.end();
    for (const socket of this.#sockets) socket.destroy();
  }

  async #inTime<T>(work: () => Promise<T>): Promise<T> {
    if (this.#cutBy) throw this.#cutBy;
    let giveUp: (error: unknown) => void = () => undefined;
    const timer = setTimeout(() => {
      this.cut(Object.assign(new Error('The database does not answer'), { code: 'ETIMEDOUT' }));
    }, ANSWER_MS);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#waiting.add((giveUp = reject));
        work().then(resolve, reject);
      });
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.code === QUERY_CANCELED) this.cut(error);
      throw error;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(giveUp);
    }
  }
}
