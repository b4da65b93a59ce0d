import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, createServer, type Server as Listener, type Socket } from 'node:net';
import { reasonOf, StartError } from '../start-error.ts';

export const LOOPBACK = '127.0.0.1';
/** How long a connection has to take its last answers. */
const LINGER_MS = 500;

export interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

/**
 * `localhost` is `::1` first on many systems, and not every client then tries `127.0.0.1`. This
 * hands the server the connections to that address, on a computer that has it.
 */
async function forwardIpv6Loopback(server: Server): Promise<Listener | undefined> {
  const twin = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    server.emit('connection', socket),
  );
  try {
    await once(twin.listen((server.address() as AddressInfo).port, '::1'), 'listening');
    return twin.on('error', (error) => server.emit('error', error));
  } catch (error) {
    if (reasonOf(error) !== 'EADDRINUSE') return undefined;
    // Another program would be given some of the visitors.
    await once(server.close(), 'close');
    throw error;
  }
}

async function bind(server: Server, port: number, host?: string): Promise<Listener[]> {
  await once(server.listen(port, host), 'listening');
  try {
    const twin = host === LOOPBACK ? await forwardIpv6Loopback(server) : undefined;
    return twin ? [server, twin] : [server];
  } catch (error) {
    if (port === 0) return bind(server, port, host);
    throw error;
  }
}

/** With no `host` it listens on every interface. */
export async function listen(server: Server, port: number, host?: string): Promise<Listening> {
  // The server's own list leaves out those that became WebSockets.
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  let listeners: Listener[];
  try {
    listeners = await bind(server, port, host);
  } catch (cause) {
    const reason = reasonOf(cause);
    throw new StartError(
      reason === 'EADDRINUSE'
        ? { code: 'port-in-use', params: { port } }
        : { code: 'cannot-listen', params: { port, reason } },
      { cause },
    );
  }
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const timer = setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, LINGER_MS);
      await Promise.all(listeners.map((each) => once(each.close(), 'close')));
      clearTimeout(timer);
    },
  };
}
