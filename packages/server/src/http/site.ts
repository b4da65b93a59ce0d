import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

const NOT_FOUND = 'Not found. No encontrado.\n';

export function sendText(response: ServerResponse, status: number, text: string): void {
  const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' };
  response.writeHead(status, headers).end(text);
}

async function sendNotFound(folder: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, '404.html')).catch(() => undefined);
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' };
  if (page) response.writeHead(404, headers).end(page);
  else sendText(response, 404, NOT_FOUND);
}

/** Serves the built site, if there is one. */
export function siteHandler(
  folder: string | undefined,
): (request: IncomingMessage, response: ServerResponse) => void {
  if (folder === undefined)
    return (_, response) => {
      sendText(response, 404, NOT_FOUND);
    };
  const serve = sirv(folder, {
    // Files are looked up at each request, so the site can be rebuilt under a running server.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      if (path.startsWith('/_app/immutable/'))
        response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
    onNoMatch: (_, response) => void sendNotFound(folder, response),
  });
  return (request, response) => {
    // sirv throws on a backward range, and nothing on the site is large enough to need one.
    delete request.headers.range;
    // Nor does it mind a file that cannot be read, or close one whose reader has left.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    serve(request, response);
  };
}
