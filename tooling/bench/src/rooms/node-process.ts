import { content } from '@worldcraft/content';
import { type ServerOptions, startServer } from '@worldcraft/server';
import { serve } from './probe.ts';

await serve(async (options) => {
  const server = await startServer({ ...(options as ServerOptions), content });
  process.on('SIGTERM', () => void server.close().then(() => process.exit()));
  return server;
});
