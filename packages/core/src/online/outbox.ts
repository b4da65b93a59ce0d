import type { Clock } from '../kit/calendar.ts';
import type { Problem } from '../kit/result.ts';
import type { Channel } from './channel.ts';
import type { Reply, Requests, RequestTable } from './wire.ts';

const RETRY_MS = 250;

/** Whether the server is about to close the connection, so that another can take the request. */
function isStopping({ code, params }: Problem): boolean {
  return code === 'unavailable' && 'cause' in params && params.cause === 'stopping';
}

/** Whether a `join` that was refused is worth sending again. */
export function isPassing({ code }: Problem): boolean {
  return code === 'unavailable' || code === 'too-fast';
}

/** Sends a request for a seat until it is answered, on whatever connection next joins the room. */
export class Outbox<T extends RequestTable<T> = Requests> {
  readonly #channel: Channel<T>;
  readonly #clock: Clock;
  #state: 'waiting' | 'open' | 'closed' = 'waiting';
  #waiters: (() => void)[] = [];

  constructor(channel: Channel<T>, clock: Clock) {
    this.#channel = channel;
    this.#clock = clock;
    channel.on('disconnect', () => {
      this.#state = 'waiting';
    });
  }

  /** The connection has joined the room. */
  open(): void {
    if (this.#state === 'waiting') this.#release('open');
  }

  close(): void {
    this.#release('closed');
  }

  /**
   * Resolves to the answer, or to nothing if the room is left first. With `patient`, it waits out a
   * server's limit on speed, which only a script can reach.
   */
  async deliver<N extends keyof T & string>(
    name: N,
    body: T[N]['sends'],
    patient = false,
  ): Promise<Reply<N, T> | undefined> {
    for (;;) {
      if (this.#state === 'waiting') await new Promise<void>((go) => this.#waiters.push(go));
      if (this.#state === 'closed') return undefined;
      const reply = await this.#channel.send(name, body);
      if (!reply) continue;
      if (reply.ok) return reply;
      const { problem } = reply;
      if (!isStopping(problem) && !(patient && problem.code === 'too-fast')) return reply;
      await new Promise<void>((go) => this.#clock.after(RETRY_MS, go));
    }
  }

  #release(state: 'open' | 'closed'): void {
    this.#state = state;
    for (const go of this.#waiters.splice(0)) go();
  }
}
