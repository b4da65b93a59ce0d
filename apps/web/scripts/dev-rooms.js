import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Lets `npm run dev` play online, on a server whose rooms last for as long as it runs.
 * @type {import('vite').Plugin}
 */
export const devRooms = {
  name: 'dev-rooms',
  async configureServer({ config, httpServer }) {
    if (!httpServer) return;
    const { content } = await import('@worldcraft/content');
    const { startServer } = await import('@worldcraft/server');
    const data = await mkdtemp(join(tmpdir(), 'worldcraft-dev-'));
    const rooms = await startServer({ content, data, port: 0 });
    config.server.proxy = { '^/(socket\\.io|healthz|j/)': { target: rooms.url, ws: true } };
    httpServer.once('close', () => void rooms.close().then(() => rm(data, { recursive: true })));
  },
};
