import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import which from 'which';

/** Only for the functions that run in the page. */
declare const document: { querySelector(selector: string): unknown };

const BUILD = join(import.meta.dirname, '../node_modules/@worldcraft/web/build');

export interface Site {
  /** For scratch files. */
  readonly folder: string;
  /** With a profile of its own on disk, as a private window keeps its database in memory. */
  openBrowser(args?: string[]): Promise<Page>;
  close(): Promise<void>;
}

/** Serves the built site on this machine. */
export async function openSite(): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'worldcraft-bench-'));
  const server = createServer(sirv(BUILD, { etag: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const contexts: BrowserContext[] = [];
  return {
    folder,
    async openBrowser(args) {
      const context = await chromium.launchPersistentContext(join(folder, `${contexts.length}`), {
        args,
        baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
        executablePath:
          process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true }) ?? undefined,
        locale: 'en-GB',
      });
      contexts.push(context);
      context.setDefaultTimeout(300_000);
      return context.newPage();
    },
    async close() {
      for (const context of contexts) await context.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Timed by the page, from the start of its navigation to the frame that has the element. */
export async function waitFor(page: Page, selector: string): Promise<number> {
  const found = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) !== null && performance.now(),
    selector,
  );
  return Number(await found.jsonValue());
}
