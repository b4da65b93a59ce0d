// Whether a long history slows the built site down. The two browser profiles take turns, so that a
// busy machine slows them alike.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import which from 'which';
import { median, printRequired, printRow } from '../report.ts';
import { backupOf, sampleGames } from '../storage/history.ts';

/** Only for the functions that run in the page. */
declare const document: { querySelector(selector: string): unknown };

const SIZES = [0, 10_000];
const ROUNDS = 21;
const MOST_SLOWDOWN = 1.5;
const SITE = join(import.meta.dirname, '../../node_modules/@worldcraft/web/build');

/** With what shows that each is whole: the last thing to be drawn, with games or without. */
const PAGES = {
  Home: { path: '', empty: 'a.daily', full: '.unfinished' },
  Profile: { path: 'profile/', empty: '#backup', full: 'a[href*="review/"]' },
};

const folder = mkdtempSync(join(tmpdir(), 'worldcraft-bench-'));
const server = createServer(sirv(SITE, { etag: true })).listen(0, '127.0.0.1');
await once(server, 'listening');
const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const executablePath = process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true });

/** With a profile on disk, as a private window keeps its database in memory. */
async function openBrowser(size: number): Promise<Page> {
  const context = await chromium.launchPersistentContext(join(folder, `${size}`), {
    baseURL,
    executablePath: executablePath ?? undefined,
    locale: 'en-GB',
  });
  context.setDefaultTimeout(300_000);
  return context.newPage();
}

/** Timed by the page, from the start of its navigation to the frame that has the element. */
async function waitFor(page: Page, selector: string): Promise<number> {
  const found = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) !== null && performance.now(),
    selector,
  );
  return Number(await found.jsonValue());
}

/** From choosing the file to the report, with the offer accepted as soon as it shows. */
async function timeRestore(page: Page, file: string): Promise<number> {
  await page.goto('profile/');
  const started = await waitFor(page, '#backup');
  await page.locator('#backup input[type=file]').setInputFiles(file);
  await waitFor(page, 'dialog[open]');
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).dispatchEvent('click');
  return (await waitFor(page, '#backup .good')) - started;
}

const samples = await sampleGames();
const browsers = [];
for (const size of SIZES) {
  const [page, file] = [await openBrowser(size), join(folder, `${size}.json`)];
  writeFileSync(file, await backupOf(size, samples));
  const loads: Record<string, number[]> = {};
  browsers.push({ size, page, loads, restore: await timeRestore(page, file) });
}
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, { path, empty, full }] of Object.entries(PAGES)) {
    for (const { size, page, loads } of browsers) {
      await page.goto(path, { waitUntil: 'commit' });
      (loads[name] ??= []).push(await waitFor(page, size === 0 ? empty : full));
      await page.goto('about:blank');
    }
  }
}
for (const { page } of browsers) await page.context().close();
server.close();
rmSync(folder, { recursive: true });

printRow('Stored games; ms', ...SIZES.map(String));
printRow('Restore, one run', ...browsers.map(({ restore }) => restore.toFixed(0)));
for (const name of Object.keys(PAGES)) {
  const [none = NaN, many = NaN] = browsers.map(({ loads }) => median(loads[name] ?? []));
  printRow(`${name}, median of ${ROUNDS}`, none.toFixed(0), many.toFixed(0));
  const ratio = many / none;
  printRequired(
    `${name}: 10,000 to none`,
    ratio.toFixed(2),
    `≤ ${MOST_SLOWDOWN}`,
    ratio <= MOST_SLOWDOWN,
  );
}
