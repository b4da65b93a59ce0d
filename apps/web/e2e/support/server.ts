import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { content } from '@worldcraft/content';
import { type RunningServer, type ServerOptions, startServer } from '@worldcraft/server';
import { BUILD } from './site.ts';

/** A real server with the built site, which can be stopped and started again at its address. */
export interface TestServer {
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
  start(): Promise<void>;
}

/** Runs a server on loopback, with a store of its own, for as long as `use` takes. */
export async function withServer(
  use: (server: TestServer) => Promise<void>,
  options: Partial<ServerOptions> = {},
): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), 'worldcraft-rooms-'));
  const start = (port: number): Promise<RunningServer> =>
    startServer({ content, site: BUILD, data, port, ...options });
  let running: RunningServer | undefined = await start(0);
  const { url, port } = running;
  const server: TestServer = {
    url,
    port,
    async stop() {
      await running?.close();
      running = undefined;
    },
    async start() {
      running = await start(port);
    },
  };
  try {
    await use(server);
  } finally {
    await server.stop();
    await rm(data, { recursive: true });
  }
}
