import { join } from 'node:path';

/**
 * Vite loads this file afresh whenever it restarts, and a store takes only one server.
 * @type {typeof globalThis & { devRooms?: import('@worldcraft/server').RunningServer }}
 */
const running = globalThis;

/**
 * Lets `npm run dev` play online, on a server of its own.
 * @type {import('vite').Plugin}
 */
export const devRooms = {
  name: 'dev-rooms',
  async configureServer({ config, httpServer }) {
    if (!httpServer) return;
    const { content } = await import('@worldcraft/content');
    const { startServer } = await import('@worldcraft/server');
    const data = join(config.cacheDir, 'rooms');
    const { url } = (running.devRooms ??= await startServer({ content, data, port: 0 }));
    config.server.proxy = { '^/(socket\\.io|healthz|j\\b|pictures/)': { target: url, ws: true } };
  },
};
