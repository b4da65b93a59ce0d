import type { RunningServer, ServerOptions } from './options.ts';

/**
 * Opens the store, and serves the rooms and the site. Its libraries load only now.
 *
 * @throws StartError if a setting is wrong, or the port or the store cannot be had.
 */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  return (await import('./node.ts')).startNode(options);
}
