import type { Clock } from '../kit/calendar.ts';
import type { Random } from '../kit/random.ts';
import { refuse } from '../kit/result.ts';
import { readReply } from './received.ts';
import { LARGEST_MESSAGE, PROTOCOL, type Reply, type Requests } from './wire.ts';

const SOCKET_OPTIONS = {
  transports: ['websocket', 'polling'] as ['websocket', 'polling'],
  tryAllTransports: true,
  forceNew: true,
  reconnectionDelay: 250,
  reconnectionDelayMax: 2000,
  timeout: 10_000,
};

/** A connection that is silent for this long is taken for dead. A `join` may have to wait in line. */
const PATIENCE_MS = { act: 8000, transfer: 8000, create: 20_000, look: 120_000, join: 120_000 };

/** A character takes at most this many bytes for each of its UTF-16 units. */
const BYTES_PER_UNIT = 3;

const ROUTE_LENGTH = 6;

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

/** Requests and their answers, over a socket that reconnects by itself. It buffers nothing. */
export class Channel {
  readonly #socket: RoomSocket;
  readonly #clock: Clock;
  /** Each gives up on an answer. */
  readonly #awaited = new Set<() => void>();
  #closed = false;

  constructor(io: OpenSocket, server: string, clock: Clock, random: Random) {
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
  send<N extends keyof Requests>(
    name: N,
    body: Requests[N]['sends'],
  ): Promise<Reply<N> | undefined> {
    // The server would drop it unanswered.
    if (JSON.stringify(body).length * BYTES_PER_UNIT > LARGEST_MESSAGE)
      return Promise.resolve(refuse('too-large', {}));
    if (!this.#socket.connected) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const settle = (reply?: Reply<N>): void => {
        stopWaiting();
        this.#awaited.delete(settle);
        resolve(reply);
      };
      const stopWaiting = this.#clock.after(PATIENCE_MS[name], () => {
        this.reconnect();
      });
      this.#awaited.add(settle);
      this.#socket.emit(name, body, (reply) => {
        settle(readReply(name, reply) ?? refuse('protocol', { protocol: PROTOCOL }));
      });
    });
  }

  /** Resolves to whether the first try to connect worked. */
  opened(): Promise<boolean> {
    return new Promise((resolve) => {
      this.on('connect', () => {
        resolve(true);
      });
      this.on('connect_error', () => {
        resolve(false);
      });
    });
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
