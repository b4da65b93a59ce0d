// The fixtures are what earlier releases wrote to people's browsers. Add one for each new format,
// and never edit or regenerate an old one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/site.ts';
import { type DocumentKey, expectMarked, heading, notices } from './support/visitor.ts';

test.use({ serviceWorkers: 'block' });

interface Browser {
  database: { name: string; version: number; store: string };
  documents: { key: DocumentKey; text: string }[];
  localStorage: Record<string, string>;
}

for (const name of ['indexeddb-1.json']) {
  test(`${name} opens whole`, async ({ page }) => {
    const stored = JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8'));
    await page.clock.setFixedTime(new Date(2026, 2, 30, 18));
    // A page of the site's origin that does not open the database itself.
    await page.goto('icon-192.png');
    await page.evaluate(async ({ database, documents, localStorage: kept }: Browser) => {
      for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, value);
      const opening = indexedDB.open(database.name, database.version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore(database.store);
        for (const { key, text } of documents) store.put(text, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }, stored as Browser);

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
}
