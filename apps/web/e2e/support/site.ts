import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { serveFolder } from '../../scripts/static-host.js';
import { pressDeliberately } from './press-guard.ts';

export const BUILD = join(import.meta.dirname, '..', '..', 'build');

/** Every test runs under a sub-path, where a wrong link shows. */
const SUB_PATH = '/school/arcade';

/** A plain static host on this machine. `folder` can be changed, to publish a new version. */
export async function host(subPath = SUB_PATH) {
  const site = { folder: BUILD, url: '', close: () => void server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${subPath}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(subPath.length);
    serveFolder(site.folder)(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}/`;
  return site;
}

/** Gathers a browser's page errors and its requests to another host, and makes its presses deliberate. */
export function watchContext(context: BrowserContext, origin: string): readonly string[] {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (!request.url().startsWith(origin)) faults.push(request.url());
  });
  const openPage = context.newPage.bind(context);
  context.newPage = async (): Promise<Page> => {
    const page = await openPage();
    await pressDeliberately(page);
    return page;
  };
  return faults;
}

/** Addresses are relative: `page.goto('play/rps/')`. A page error or a refused request fails the test. */
export const test = base.extend<{ site: Awaited<ReturnType<typeof host>> }>({
  site: async ({ browserName }, use) => {
    expect(browserName).toBe('chromium');
    const site = await host();
    await use(site);
    site.close();
  },

  baseURL: ({ site }, use) => use(site.url),

  context: async ({ context, site }, use) => {
    const faults = watchContext(context, new URL(site.url).origin);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };
