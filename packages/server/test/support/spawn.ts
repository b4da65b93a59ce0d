import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { ServerOptions } from '../../src/index.ts';

export type ProcessOptions = Omit<ServerOptions, 'content' | 'log'>;

/** A server in a process of its own, which is killed after the test. */
export async function spawnServer(options: ProcessOptions) {
  const settings = JSON.stringify({ port: 0, rateLimits: false, ...options });
  const child = fork(join(import.meta.dirname, 'server-process.js'), [settings], { execArgv: [] });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  const [port] = await Promise.race([once(child, 'message'), exited.then(() => [])]);
  if (typeof port !== 'number') throw new Error('The server did not start');
  return { port, url: `http://127.0.0.1:${port}`, pid: child.pid, kill };
}
