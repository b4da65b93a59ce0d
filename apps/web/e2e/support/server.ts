import { fork } from 'node:child_process';
import { once } from 'node:events';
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

type Running = Pick<RunningServer, 'url' | 'port' | 'close'>;
type Launch = (options: Omit<ServerOptions, 'content'>) => Promise<Running>;

const inThisProcess: Launch = (options) => startServer({ content, ...options });

/** A server in a process of its own, which is stopped as a power cut would stop it. */
export const killable: Launch = async (options) => {
  const script = join(import.meta.dirname, 'lone-server.js');
  const child = fork(script, [JSON.stringify(options)], { execArgv: [] });
  const exited = once(child, 'exit');
  const [port] = await Promise.race([once(child, 'message'), exited.then(() => [])]);
  if (typeof port !== 'number') throw new Error('The server did not start');
  const close = async (): Promise<void> => {
    child.kill('SIGKILL');
    await exited;
  };
  return { url: `http://localhost:${port}`, port, close };
};

/** Runs a server on loopback, with a store of its own, for as long as `use` takes. */
export async function withServer(
  use: (server: TestServer) => Promise<void>,
  options: Partial<ServerOptions> = {},
  launch = inThisProcess,
): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), 'worldcraft-rooms-'));
  const start = (port: number): Promise<Running> => launch({ site: BUILD, data, port, ...options });
  let running: Running | undefined = await start(0);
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
