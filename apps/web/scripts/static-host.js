import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * Serves a build as a static host does, with its `404.html` for an unknown address.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder) {
  return sirv(folder, {
    dev: true,
    etag: true,
    async onNoMatch(_, response) {
      // The folder is empty while it is being built again.
      const page = await readFile(join(folder, '404.html')).catch(() => '');
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
    },
  });
}
