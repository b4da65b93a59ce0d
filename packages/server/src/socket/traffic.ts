import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { RequestContext } from './request-context.ts';
import { TokenBucket } from './rate-limits.ts';

/** The most text that may wait to be sent to one connection. */
const LONGEST_BACKLOG = 1_000_000;
/** How many of the largest messages may come at once. After those, one a second. */
const LARGE_BURST = 10;

/**
 * Drops a connection that does not read what it is sent, or that sends more than is worth parsing.
 * A real client reconnects, and is told all that it missed.
 */
export function boundTraffic(
  conn: Socket['conn'],
  { limits, addresses, time }: RequestContext,
): void {
  let [backlog, largest] = [0, 0];
  conn.on('packetCreate', ({ data }: { data?: { length: number } }) => {
    // One report can be longer than the limit.
    if (backlog - largest > LONGEST_BACKLOG) conn.close(true);
    backlog += data?.length ?? 0;
    largest = Math.max(largest, data?.length ?? 0);
  });
  conn.on('flush', () => (backlog = largest = 0));

  if (!addresses) return;
  const bytes = new TokenBucket(limits.messageBytes, limits.messageBytes * LARGE_BURST);
  conn.on('data', (data?: { length: number }) => {
    if (!bytes.take(data?.length ?? 0, time.now())) conn.close(true);
  });
}

/** A WebSocket's pings are answered beneath Socket.IO, where the backlog above does not see it. */
export function boundPongs(stream: Duplex): void {
  stream.on('data', () => {
    if (stream.writableLength > 2 * LONGEST_BACKLOG) stream.destroy();
  });
}
