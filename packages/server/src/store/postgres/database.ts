import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Link } from './link.ts';

const RETRY_MS = 200;

/** What a node hears from the others. */
export interface Notices {
  changed(code: string): void;
  /** Another node asks who is working. */
  rollCall(): void;
  /** The node is listening again, and may have missed anything. */
  reconnected(): void;
}

/** A node's way to its database. While that is lost, queries fail at once and it keeps trying. */
export class Database {
  notices: Notices | undefined;
  readonly #url: string;
  #link: Link;
  /** It takes the place of `#link` once it is listening. */
  #newest: Link;
  #sender = randomUUID();
  #listening: Promise<void> | undefined;
  #isClosed = false;

  constructor(url: string) {
    this.#url = url;
    this.#link = this.#newest = new Link(url);
  }

  /** Resolves once notifications are coming. If it rejects, call `close`. */
  connect(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#listening = this.#keepListening(resolve, reject);
    });
  }

  query<Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.#link.query(sql, values);
  }

  /** For a query that notifies. Its `$1` is a name by which this node knows its own notifications. */
  async change<Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> {
    try {
      return await this.query(sql, this.#sender, ...values);
    } catch (error) {
      // It may yet be committed, and this node must then hear of it like any other.
      this.#sender = randomUUID();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#newest.cut(new Error('The store is closed'));
    await this.#listening;
  }

  async #keepListening(
    onListening: () => void,
    onFailure: (error: unknown) => void,
  ): Promise<void> {
    for (let tries = 0; ; tries++) {
      if (tries > 0 && !this.#isClosed) await sleep(RETRY_MS);
      if (this.#isClosed) return;
      const link = this.#newest.isCut ? (this.#newest = new Link(this.#url)) : this.#newest;
      try {
        await link.listen({
          channels: ['changed', 'roll_call'],
          subscribed: () => {
            this.#link = link;
            onListening();
            this.notices?.reconnected();
          },
          notified: (channel, payload) => {
            this.#hear(channel, payload);
          },
        });
      } catch (error) {
        link.cut(error);
        onFailure(error);
      }
    }
  }

  #hear(channel: string, payload: string): void {
    const [sender, ...codes] = payload.split(' ');
    if (sender === this.#sender) return;
    if (channel === 'roll_call') this.notices?.rollCall();
    else for (const code of codes) this.notices?.changed(code);
  }
}

/** The row of a query that always gives one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (!row) throw new RangeError('The database gave no row');
  return row;
}
