import type { Content } from '@worldcraft/core';
import type { Limits } from './limits.ts';

/** How to run a server. It needs `data` or `database`. */
export interface ServerOptions {
  /** The questions and words to deal. */
  readonly content: Content;
  /** The folder of the embedded store. It is made if need be. */
  readonly data?: string;
  /** The URL of a PostgreSQL database, which several nodes may share. It overrides `data`. */
  readonly database?: string;
  /** The folder of the built site. Without one, only the rooms are served. */
  readonly site?: string;
  /** 4173 by default, and 0 picks a free one. */
  readonly port?: number;
  /** Listens on every interface, rather than on loopback only. */
  readonly lan?: boolean;
  /** The address to put in links, such as `https://games.example.org`. */
  readonly publicUrl?: string;
  /** Takes a client's address from the last hop of `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  /** Needed to create a room, and never to join one. */
  readonly hostKey?: string;
  /** Serves Prometheus metrics on this port, on loopback only. */
  readonly metricsPort?: number;
  /** `false` lifts the limits by the second and by the minute, for a benchmark. */
  readonly rateLimits?: boolean;
  readonly limits?: Partial<Limits>;
  /** Takes the log, as lines of JSON: `process.stderr` will do. There is none by default. */
  readonly log?: { write(line: string): unknown };
}

/** A server that is listening. */
export interface RunningServer {
  /** Its address on this computer: `http://localhost:4173`. */
  readonly url: string;
  readonly port: number;
  /** Its address for others: the one given, or the network's with `lan`, or else `url`. */
  readonly publicUrl: string;
  /** Where the metrics are, if they were asked for. */
  readonly metricsUrl: string | undefined;
  /** Finishes the moves in hand, and stops. Clients keep trying to reconnect. */
  close(): Promise<void>;
}
