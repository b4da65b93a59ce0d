import { content } from '@worldcraft/content';
import { onTestFinished, vi } from 'vitest';
import type { ServerOptions } from '../../src/index.ts';
import { startNode, type Dependencies } from '../../src/node.ts';
import { openStore } from '../../src/store/open-store.ts';
import type { RoomStore } from '../../src/store/store.ts';
import { scratchFolder } from './scratch.ts';

/** A server in this process, with no rate limits unless they are asked for. It stops after the test. */
export async function serve(
  options: Partial<ServerOptions> = {},
  { time, open = openStore }: Dependencies = {},
) {
  const data = options.data ?? scratchFolder();
  const log: string[] = [];
  const defaults = {
    content,
    data,
    port: 0,
    rateLimits: false,
    log: { write: log.push.bind(log) },
  };
  let store!: RoomStore;
  const server = await startNode(
    { ...defaults, ...options },
    { time, open: async (given) => (store = await open(given)) },
  );
  onTestFinished(() => server.close());
  return { ...server, url: `http://127.0.0.1:${server.port}`, data, log, store };
}

/** A second node on a server's store, with no word of the other's changes. The first closes the store. */
export function serveBeside(store: RoomStore) {
  const shared = new Proxy(store, {
    get(_, name: keyof RoomStore) {
      const member = name === 'close' ? vi.fn() : store[name];
      return typeof member === 'function' ? member.bind(store) : member;
    },
  });
  return serve({}, { open: async () => shared });
}

/** The value of one line of a server's metrics. */
export async function metric({ metricsUrl = '' }: { metricsUrl?: string }, name: string) {
  const lines = (await (await fetch(metricsUrl)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`worldcraft_${name} `))?.split(' ')[1]);
}
