import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { addressOf, isOwnPage, linkOrigin, type AddressSettings } from '../http/addresses.ts';
import { Client } from './client.ts';
import { BoundedDecoder } from './decoder.ts';
import { JsonEncoder } from './encoder.ts';
import type { RequestContext } from './request-context.ts';
import type { Dispatcher } from './dispatcher.ts';
import { boundPongs, boundTraffic } from './traffic.ts';

/** Between them, a phone that has gone silent is noticed within 20 seconds. */
const PING_EVERY_MS = 10_000;
const PING_TIMEOUT_MS = 10_000;
const LAST_POLL_MS = 1000;

export function attachSockets(
  http: HttpServer,
  context: RequestContext,
  dispatcher: Dispatcher,
  settings: AddressSettings,
): Server {
  const io = new Server(http, {
    serveClient: false,
    parser: { Encoder: JsonEncoder, Decoder: BoundedDecoder },
    maxHttpBufferSize: context.limits.messageBytes,
    pingInterval: PING_EVERY_MS,
    pingTimeout: PING_TIMEOUT_MS,
    allowRequest: (request, decide) => {
      decide(null, isOwnPage(request, settings));
    },
  });
  http.on('upgrade', (_, stream) => {
    boundPongs(stream);
  });
  io.engine.on('connection', (conn: Socket['conn']) => {
    boundTraffic(conn, context);
    // A closed session would wait 30 seconds for one more poll, and keep a stopped node's process alive.
    if (conn.transport.name === 'polling')
      Object.assign(conn.transport, { closeTimeout: LAST_POLL_MS });
  });
  io.on('connection', (socket) => {
    const { request, handshake } = socket;
    const address = addressOf(request, handshake.address, settings);
    dispatcher.serve(socket, new Client(socket, address, linkOrigin(request, settings)));
  });
  return io;
}
