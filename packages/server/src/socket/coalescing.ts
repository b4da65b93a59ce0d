import type { Writable } from 'node:stream';
import type { Socket } from 'socket.io';

/** Engine.IO's transport, with the stream that is beneath it if it is a WebSocket. */
type Transport = Socket['conn']['transport'] & { socket?: { _socket?: Writable } };

/**
 * Holds back what is sent to a connection until the promises in hand have run, and then writes it at
 * once. A write costs more than all else in an answer, and this saves one for each.
 */
export function coalesce({ conn }: Socket): void {
  const transport: Transport = conn.transport;
  // Engine.IO keeps packets for as long as a transport is busy, and sends them when it is ready.
  if (!transport.writable || transport.name !== 'websocket') return;
  transport.writable = false;
  process.nextTick(() => {
    const stream = transport.socket?._socket;
    stream?.cork();
    transport.writable = true;
    transport.emit('ready');
    stream?.uncork();
  });
}
