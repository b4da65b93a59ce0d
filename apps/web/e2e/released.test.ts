// The fixtures are what earlier releases wrote to people's browsers. Add one for each new format,
// and never edit or regenerate an old one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { summary } from './support/coach.ts';
import { expect, test } from './support/site.ts';
import {
  button,
  type DocumentKey,
  expectMarked,
  heading,
  link,
  notices,
  storedDocuments,
} from './support/visitor.ts';

test.use({ serviceWorkers: 'block' });

interface Browser {
  database: { name: string; version: number; store: string };
  documents: { key: DocumentKey; text: string }[];
  localStorage: Record<string, string>;
}

function fixture(name: string): string {
  return readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
}

async function plant(page: Page, text: string): Promise<void> {
  await page.clock.setFixedTime(new Date(2026, 2, 30, 18));
  // A page of the site's origin that does not open the database itself.
  await page.goto('icon-192.png');
  await page.evaluate(
    async ({ database, documents, localStorage: kept }: Browser) => {
      for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, value);
      const opening = indexedDB.open(database.name, database.version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore(database.store);
        for (const { key, text } of documents) store.put(text, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    JSON.parse(text) as Browser,
  );
}

test('indexeddb-1.json opens whole', async ({ page }) => {
  await plant(page, fixture('indexeddb-1.json'));
  await page.goto('profile/');
  await expect(heading(page)).toHaveText('Mariana');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('radio', { name: 'Ana', exact: true })).toBeAttached();
  await expect(page.getByText('1 won, 0 drawn, 0 lost')).toBeVisible();
  await expect(page.getByText(/1 day/)).toBeVisible();
  await expect(page.getByRole('link', { name: /^Review:/ })).toHaveCount(2);
  await page.goto('packs/');
  await expect(page.getByText('Birds')).toBeVisible();
  await page.goto('play/tic-tac-toe/');
  await expectMarked(page, '5');
  await expect(notices(page)).toHaveCount(0);
});

test('indexeddb-2.json, with games played online, opens whole', async ({ page, site }) => {
  // The page may ask after its seats, and their server is long gone.
  const server = /http:\/\/127\.0\.0\.1:\d+/g;
  await plant(page, fixture('indexeddb-2.json').replace(server, new URL(site.url).origin));
  await page.goto('profile/');
  await expect(heading(page)).toHaveText('Anita');
  const rows = page.getByRole('listitem').filter({ has: page.getByText('(online)') });
  await expect(rows).toHaveCount(8);
  await expect(rows.first()).toContainText(/\+6 points\s*Leo \(online\).*Win/);

  await rows.first().getByRole('link').click();
  await expect(page.getByText('Leo / Anita (online)')).toBeVisible();
  await expect(summary(page).locator('strong')).toHaveText('100');
  await link(page, 'New game').click();
  await expect(page).toHaveURL(/\?game=[\d]+-\w+$/);
  await expect(page.getByText('Computer').first()).toBeVisible();
  await expect(notices(page)).toHaveCount(0);

  await page.goto('profile/');
  await button(page, 'Remove player').click();
  await button(page.getByRole('dialog'), 'Remove player').click();
  await expect(heading(page)).toHaveText('Guest');
  const left = (await storedDocuments(page)).filter(({ key }) => key[0] === 'seats');
  expect(left.map(({ text }) => JSON.parse(text).seat)).toEqual([0]);
});

test('indexeddb-3.json, with quizzes, opens whole', async ({ page, site }) => {
  const server = /http:\/\/127\.0\.0\.1:\d+/g;
  await plant(page, fixture('indexeddb-3.json').replace(server, new URL(site.url).origin));
  await page.goto('profile/');
  await button(page, 'Download a backup').click();
  await expect(page.getByText('1 player, 1 unfinished game and 3 quiz reports.')).toBeVisible();
  await page.goto('quiz/');
  for (const title of ['Repaso', 'Tarea', 'Por equipos'])
    await expect(page.getByText(title).first()).toBeVisible();
  await expect(notices(page)).toHaveCount(0);
});
