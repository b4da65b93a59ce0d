import type { RequestListener } from 'node:http';
import { tidyCode } from '@worldcraft/core/rooms';
import helmet from 'helmet';
import type { Log } from '../log.ts';
import { sendText, siteHandler } from './site.ts';

/** With no code, it leads to the page on which one is typed. */
const SHORT_LINK = /^\/j(?:\/|$)([^/]{0,100})\/?$/i;

function joinPage(typed: string, query: string): string {
  const params = new URLSearchParams(query);
  params.delete('code');
  const code = tidyCode(new URLSearchParams(`code=${typed}`).get('code') ?? '');
  return `/join/?${new URLSearchParams([['code', code], ...params]).toString()}`;
}

/** All that is served but the socket. */
export function routes(
  site: string | undefined,
  servePictures: RequestListener,
  isHealthy: () => boolean,
  log: Log,
): RequestListener {
  const serveSite = siteHandler(site);
  // The pages carry their own policy, and these others break a plain-HTTP address.
  const addHeaders = helmet({
    contentSecurityPolicy: false,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  const route: RequestListener = (request, response) => {
    const [path = '', query = ''] = request.url?.split('?') ?? [];
    const code = SHORT_LINK.exec(path)?.[1];
    if (path.startsWith('/pictures/')) {
      servePictures(request, response);
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (path === '/healthz') {
      if (isHealthy()) sendText(response, 200, 'ok\n');
      else sendText(response, 503, 'unavailable\n');
    } else if (code !== undefined) {
      // No room is read: a chat app fetches links, and a guesser must learn nothing here.
      response.writeHead(302, { Location: joinPage(code, query) }).end();
    } else {
      serveSite(request, response);
    }
  };

  return (request, response) => {
    addHeaders(request, response, () => {
      try {
        route(request, response);
      } catch (error) {
        log.failure('A page could not be served', error);
        response.destroy();
      }
    });
  };
}
