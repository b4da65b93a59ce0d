import { LARGEST_MESSAGE } from '@worldcraft/core/rooms';
import { StartError } from './start-error.ts';

/** What a server allows. Each is a number above zero. */
export interface Limits {
  /** A larger message drops its connection. */
  readonly messageBytes: number;
  /** On one connection. */
  readonly requestsPerSecond: number;
  /** How many requests a connection may send at once. */
  readonly requestBurst: number;
  /** From one address. */
  readonly roomsPerMinute: number;
  /** From one address. Past it, whoever has no token there waits in line. */
  readonly wrongCodesPerMinute: number;
  /** How fast that line moves. */
  readonly waitingJoinsPerSecond: number;
  /** In one room, on one node. */
  readonly spectators: number;
  /** In one quiz. */
  readonly pupils: number;
  /** A room is deleted this long after its last move. */
  readonly keepDays: number;
  /** A room in which nothing happens leaves memory after this long. */
  readonly idleSeconds: number;
  /** In the store. Past this or the next two, new rooms are refused and running ones go on. */
  readonly rooms: number;
  /** On one node. */
  readonly connections: number;
  /** Taken up by the store. */
  readonly diskBytes: number;
}

/** The limits of a server that is given no others. */
export const DEFAULT_LIMITS: Limits = {
  messageBytes: LARGEST_MESSAGE,
  requestsPerSecond: 20,
  requestBurst: 60,
  roomsPerMinute: 60,
  wrongCodesPerMinute: 120,
  waitingJoinsPerSecond: 2,
  spectators: 100,
  pupils: 2000,
  keepDays: 30,
  idleSeconds: 30,
  // These three follow from the benchmarks in docs/performance.md.
  rooms: 200_000,
  connections: 10_000,
  diskBytes: 4_000_000_000,
};

export function readLimits(given: Partial<Limits> = {}): Limits {
  const chosen = Object.entries<number | undefined>(given).filter(([, v]) => v !== undefined);
  for (const [name, value] of chosen)
    if (!Object.hasOwn(DEFAULT_LIMITS, name) || typeof value !== 'number' || !(value > 0))
      throw new StartError({ code: 'bad-limit', params: { name } });
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(chosen) };
}
