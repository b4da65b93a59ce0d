import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { reasonOf, StartError } from '../start-error.ts';

export const LOOPBACK = '127.0.0.1';
/** How long a connection has to take its last answers. */
const LINGER_MS = 500;

export interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

/** With no `host` it listens on every interface. */
export async function listen(server: Server, port: number, host?: string): Promise<Listening> {
  // The server's own list leaves out those that became WebSockets.
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  try {
    await once(server.listen(port, host), 'listening');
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
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
    },
  };
}
