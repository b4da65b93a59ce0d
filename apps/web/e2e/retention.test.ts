// What keeps a browser from losing progress: a dropped connection, and Safari's erasing of data.
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/site.ts';
import {
  button,
  expectPhase,
  goHome,
  heading,
  link,
  mark,
  notices,
  storedDocuments,
  TWO_AT_NOUGHTS,
} from './support/visitor.ts';

test.use({ serviceWorkers: 'block' });

type Watched = typeof globalThis & { connections: IDBDatabase[]; asked: number };

async function startGame(page: Page): Promise<void> {
  await page.goto(TWO_AT_NOUGHTS);
  await mark(page, '1', '4', '2', '5');
}

async function winGame(page: Page): Promise<void> {
  await mark(page, '3');
  await expectPhase(page, 'over');
}

test.describe('a result is saved when the connection to IndexedDB', () => {
  function closeConnections(): void {
    for (const connection of (globalThis as Watched).connections) connection.close();
  }

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      const connections: IDBDatabase[] = [];
      Object.assign(globalThis, { connections });
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (...request) => {
        const opening = open(...request);
        opening.addEventListener('success', () => connections.push(opening.result));
        return opening;
      };
    });
    await startGame(page);
  });

  async function expectSavedWin(page: Page): Promise<void> {
    await winGame(page);
    await expect(notices(page)).toHaveCount(0);
    const collections = (await storedDocuments(page)).map(({ key }) => key[0]);
    expect(collections.filter((name) => name.endsWith('finished'))).toEqual(['finished']);
  }

  test('has been closed', async ({ page }) => {
    await page.evaluate(closeConnections);
    await expectSavedWin(page);
  });

  test('has been closed, and fails to open once', async ({ page }) => {
    await page.evaluate(closeConnections);
    await page.evaluate(() => {
      const { open } = indexedDB;
      indexedDB.open = (name) => {
        indexedDB.open = open;
        const request = new EventTarget();
        Object.setPrototypeOf(request, IDBOpenDBRequest.prototype);
        Object.defineProperty(request, 'error', { value: new DOMException(name, 'UnknownError') });
        setTimeout(() => request.dispatchEvent(new Event('error')));
        return request as IDBOpenDBRequest;
      };
    });
    await expectSavedWin(page);
  });

  test('is lost during a write', async ({ page }) => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...document) {
        IDBObjectStore.prototype.put = put;
        const request = put.apply(this, document);
        this.transaction.abort();
        this.transaction.db.close();
        return request;
      };
    });
    await expectSavedWin(page);
  });
});

test("the browser is asked to keep the data after an unnamed guest's first result", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const watched = Object.assign(globalThis, { asked: 0 });
    navigator.storage.persist = () => Promise.resolve(++watched.asked > 0);
  });
  const asked = (): Promise<number> => page.evaluate(() => (globalThis as Watched).asked);
  await startGame(page);
  expect(await asked()).toBe(0);
  await winGame(page);
  expect(await asked()).toBe(1);
});

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';

function warning(page: Page): Locator {
  return page.getByRole('region', { name: 'Keep your progress' });
}

for (const [browser, userAgent] of Object.entries({
  'Safari on a Mac': `${MAC} Version/18.0 Safari/605.1.15`,
  'Chrome on an iPhone': `${IPHONE} CriOS/130.0 Mobile/15E148 Safari/604.1`,
})) {
  test.describe(browser, () => {
    test.use({ userAgent });

    test('warns from the first result until it is dismissed, and offers a backup', async ({
      page,
    }) => {
      await startGame(page);
      await expect(warning(page)).toHaveCount(0);
      await winGame(page);
      await expect(warning(page)).toHaveText(/seven days.*Home Screen/);

      await page.goto('./');
      await link(warning(page), 'Make a backup').click();
      await expect(page.locator('#backup')).toBeInViewport();
      await button(warning(page), 'Got it').click();
      await expect(warning(page)).toHaveCount(0);

      await startGame(page);
      await winGame(page);
      await goHome(page);
      await expect(warning(page)).toHaveCount(0);
    });
  });
}

test.describe('Chrome on a Mac', () => {
  test.use({ userAgent: `${MAC} Chrome/130.0 Safari/537.36` });

  test('gives no warning about Safari', async ({ page }) => {
    await startGame(page);
    await winGame(page);
    await goHome(page);
    await expect(heading(page)).toBeVisible();
    await expect(warning(page)).toHaveCount(0);
  });
});
