import type { Clock } from '../kit/calendar.ts';
import type { Random } from '../kit/random.ts';
import { refuse } from '../kit/result.ts';
import { LARGEST_MESSAGE, PROTOCOL, type Reply, type Requests, type RequestTable } from './wire.ts';

const SOCKET_OPTIONS = {
  transports: ['websocket', 'polling'] as ['websocket', 'polling'],
  tryAllTransports: true,
  forceNew: true,
  reconnectionDelay: 250,
  reconnectionDelayMax: 2000,
  timeout: 10_000,
};

/** A connection that is silent for this long is taken for dead. A `join` may have to wait in line. */
const PATIENCE_MS: Readonly<Partial<Record<string, number>>> = {
  act: 8000,
  transfer: 8000,
  create: 20_000,
  report: 60_000,
};
const LONGEST_PATIENCE_MS = 120_000;

/** Room for the event's name and Socket.IO's own marks. */
const ENVELOPE_BYTES = 64;

const ROUTE_LENGTH = 6;

/** The length of JSON in UTF-8, where each escape is a byte. JSON has no half emoji to throw on. */
function bytesIn(json: string): number {
  return encodeURI(json).replace(/%../g, '.').length;
}

/** As much of a Socket.IO client's socket as is used here. */
export interface RoomSocket {
  readonly connected: boolean;
  connect(): unknown;
  disconnect(): unknown;
  on(event: string, listener: (data: unknown) => void): unknown;
  emit(event: string, data: unknown, acknowledge: (reply: unknown) => void): unknown;
}

/** `io` from socket.io-client. */
export type OpenSocket = (
  server: string,
  options: typeof SOCKET_OPTIONS & { query: { route: string } },
) => RoomSocket;

/** What online play needs of the world outside. */
export interface OnlineServices {
  readonly io: OpenSocket;
  readonly clock: Clock;
  /** It must be a secure source, as a request's id can fetch a seat's token. */
  readonly random: Random;
}

/** Checks a server's answer. It gives nothing for one that makes no sense. */
export type ReadReply<T extends RequestTable<T>> = <N extends keyof T>(
  name: N,
  data: unknown,
) => Reply<N, T> | undefined;

/** Requests and their answers, over a socket that reconnects by itself. It buffers nothing. */
export class Channel<T extends RequestTable<T> = Requests> {
  readonly #socket: RoomSocket;
  readonly #clock: Clock;
  readonly #readReply: ReadReply<T>;
  /** Each gives up on an answer. */
  readonly #awaited = new Set<() => void>();
  #closed = false;

  constructor({ io, clock, random }: OnlineServices, server: string, readReply: ReadReply<T>) {
    this.#readReply = readReply;
    this.#clock = clock;
    // A proxy keeps a polling client on one node by this, as a whole school may share an address.
    const query = { route: random.token(ROUTE_LENGTH) };
    this.#socket = io(server, { ...SOCKET_OPTIONS, query });
    this.#socket.on('connect_error', () => {
      query.route = random.token(ROUTE_LENGTH);
    });
    this.#socket.on('disconnect', (reason) => {
      for (const giveUp of [...this.#awaited]) giveUp();
      // The only reason after which the socket would not try again.
      if (reason === 'io server disconnect') this.#socket.connect();
    });
  }

  on(event: string, listener: (data: unknown) => void): void {
    this.#socket.on(event, (data) => {
      if (!this.#closed) listener(data);
    });
  }

  /** Resolves to the answer, or to nothing if the connection is lost first. */
  send<N extends keyof T & string>(name: N, body: T[N]['sends']): Promise<Reply<N, T> | undefined> {
    // The server would drop it unanswered.
    if (bytesIn(JSON.stringify(body)) + ENVELOPE_BYTES > LARGEST_MESSAGE)
      return Promise.resolve(refuse('too-large', {}));
    if (!this.#socket.connected) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const settle = (reply?: Reply<N, T>): void => {
        stopWaiting();
        this.#awaited.delete(settle);
        resolve(reply);
      };
      const stopWaiting = this.#clock.after(PATIENCE_MS[name] ?? LONGEST_PATIENCE_MS, () => {
        this.reconnect();
      });
      this.#awaited.add(settle);
      this.#socket.emit(name, body, (reply) => {
        settle(this.#readReply(name, reply) ?? refuse('protocol', { protocol: PROTOCOL }));
      });
    });
  }

  /** Makes one request and closes. It gives nothing if the server is out of reach, or too slow. */
  async sendOnce<N extends keyof T & string>(
    name: N,
    body: T[N]['sends'],
    patienceMs?: number,
  ): Promise<Reply<N, T> | undefined> {
    let stopWaiting: (() => void) | undefined;
    const reply = await new Promise<Reply<N, T> | undefined>((resolve) => {
      const giveUp = (): void => {
        resolve(undefined);
      };
      if (patienceMs) stopWaiting = this.#clock.after(patienceMs, giveUp);
      this.on('connect', () => void this.send(name, body).then(resolve));
      this.on('connect_error', giveUp);
    });
    stopWaiting?.();
    this.close();
    return reply;
  }

  reconnect(): void {
    if (this.#closed) return;
    this.#socket.disconnect();
    this.#socket.connect();
  }

  close(): void {
    this.#closed = true;
    this.#socket.disconnect();
  }
}
