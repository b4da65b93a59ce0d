import type { Page } from '@playwright/test';
import { advice, openReview, summary, takeHint } from './support/coach.ts';
import { expect, test } from './support/site.ts';
import {
  button,
  cell,
  type DocumentKey,
  expectMarked,
  expectPhase,
  fillRegistration,
  goHome,
  heading,
  link,
  MARIA,
  mark,
  notices,
  resign,
  storedDocuments,
  storeDocument,
  TWO_AT_NOUGHTS,
} from './support/visitor.ts';

test.use({ serviceWorkers: 'block' });

async function beginGame(page: Page, ...cells: string[]): Promise<void> {
  await page.goto(TWO_AT_NOUGHTS);
  await mark(page, ...cells);
}

async function expectBoard(page: Page, ...marked: string[]): Promise<void> {
  await expectMarked(page, ...marked);
  await expect(page.getByRole('button', { name: /: free$/ })).toHaveCount(9 - marked.length);
}

test.describe('a game in progress', () => {
  test('comes back after a reload, and after its tab is closed', async ({ page, context }) => {
    await beginGame(page, '5', '1');
    await page.reload();
    await expectBoard(page, '5', '1');
    await mark(page, '9');
    await page.close();

    const later = await context.newPage();
    await later.goto('play/tres-en-raya/');
    await expectBoard(later, '5', '1', '9');
  });

  test("goes on after a reload in the computer's turn", async ({ page }) => {
    await page.route('**/computer.worker*', () => undefined);
    await page.goto('play/tic-tac-toe/?first=me');
    await mark(page, '5');
    await expectPhase(page, 'thinking');
    await page.unrouteAll();
    await page.reload();
    await expect(page.getByRole('button', { name: /: free$/ })).toHaveCount(7);
  });

  test('is one step of Back and Forward', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('link', { name: /^Hangman/ }).click();
    await cell(page, 'e').click();
    await expect(cell(page, 'e')).toHaveAccessibleName(/right|wrong/);
    const address = page.url();

    await page.goBack();
    await expect(page.getByText('You left a game unfinished')).toBeVisible();
    await page.goForward();
    await expect(cell(page, 'e')).toHaveAccessibleName(/right|wrong/);

    await link(page, 'Profile: Guest').click();
    await expect(heading(page)).toHaveText('Guest');
    await page.goBack();
    await expect(cell(page, 'e')).toHaveAccessibleName(/right|wrong/);
    await expect(page).toHaveURL(address);
  });

  test('is not dealt again by going back to the link that dealt it', async ({ page }) => {
    await beginGame(page, '5');
    await goHome(page);
    await page.goBack();
    await expectBoard(page, '5');
  });
});

test.describe('two tabs', () => {
  test('each keep their own game', async ({ page, context }) => {
    const other = await context.newPage();
    await beginGame(page, '1');
    await beginGame(other, '9');
    await Promise.all([mark(page, '2'), mark(other, '8')]);
    await Promise.all([page.reload(), other.reload()]);
    await expectBoard(page, '1', '2');
    await expectBoard(other, '9', '8');
  });

  test('on one game each follow the moves of the other', async ({ page, context }) => {
    const other = await context.newPage();
    await beginGame(page, '5');
    await other.goto(page.url());
    await expectBoard(other, '5');
    await mark(page, '1');
    await expectBoard(other, '5', '1');
    await mark(other, '9');
    await expectBoard(page, '5', '1', '9');
    await expect(notices(other)).toHaveCount(0);
  });
});

test.describe('storage that fails', () => {
  function refuse(page: Page, ...names: ('indexedDB' | 'localStorage')[]): Promise<unknown> {
    return page.addInitScript((refused) => {
      const get = (): never => {
        throw new DOMException('Refused', 'SecurityError');
      };
      for (const name of refused) Object.defineProperty(window, name, { get });
    }, names);
  }

  function failWrites(page: Page, error: string): Promise<void> {
    return page.evaluate((name) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Failed', name);
      };
    }, error);
  }

  test('blocked: play goes on, and the player is told once', async ({ page }) => {
    await refuse(page, 'indexedDB', 'localStorage');
    await beginGame(page, '1');
    await expect(notices(page)).toHaveText(/not letting the arcade save/);
    await button(notices(page), 'Close').click();

    await button(page, 'Dark theme').click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await mark(page, '4', '2', '5', '3');
    await link(page, 'Profile: Guest').click();
    await expect(page.getByText('1 won, 0 drawn, 0 lost')).toBeVisible();
    await expect(notices(page)).toHaveCount(0);
  });

  test('blocked: the daily challenge and the coach work while the tab lasts', async ({ page }) => {
    await refuse(page, 'indexedDB', 'localStorage');
    await page.goto('play/hangman/?daily');
    await takeHint(page);
    await cell(page, 'e').click();
    await resign(page);
    await openReview(page);
    await expect(summary(page).getByText('too few moves')).toBeVisible();
    await page.goBack();
    await link(page, 'Daily challenge').click();
    await expect(page.getByText('Hangman X/6 (resigned, 1 hint)')).toBeVisible();
    await goHome(page);
    await link(page, 'Solver').click();
    await expect(advice(page)).toContainText('1,296 codes still fit.');
    await expect(notices(page)).toHaveText([/not letting the arcade save/]);
  });

  test('without Web Locks or localStorage, games are still saved', async ({ page }) => {
    await refuse(page, 'localStorage');
    await page.addInitScript(() => {
      navigator.locks.request = () => Promise.reject(new DOMException('Refused', 'SecurityError'));
    });
    await beginGame(page, '1', '2');
    await page.reload();
    await expectBoard(page, '1', '2');
    await expect(notices(page)).toHaveCount(0);
  });

  test('failing in several ways is still one notice', async ({ page }) => {
    await beginGame(page, '1');
    await failWrites(page, 'UnknownError');
    await mark(page, '2');
    await failWrites(page, 'InvalidStateError');
    await mark(page, '3');
    await expect(notices(page)).toHaveText([/not letting the arcade save/]);
  });

  test('full: play goes on, and what was saved stays', async ({ page }) => {
    await beginGame(page, '1');
    await failWrites(page, 'QuotaExceededError');
    await mark(page, '4');
    await expect(notices(page)).toHaveText(/no space left/);
    await button(notices(page), 'Close').click();

    await mark(page, '2', '5', '3');
    await expectPhase(page, 'over');
    await expect(page.getByText('Not saved')).toBeVisible();
    await expect(notices(page)).toHaveCount(0);
    await page.reload();
    await expectBoard(page, '1');
  });

  test('full: a form says why it has added nobody', async ({ page }) => {
    await page.goto('profile/');
    await page.getByLabel('Add a guest').fill('Ana');
    await failWrites(page, 'QuotaExceededError');
    await button(page, 'Add').click();
    await expect(page.getByLabel('Add a guest')).toHaveAccessibleDescription(/could not be saved/);

    await link(page, 'Register').click();
    await fillRegistration(page, MARIA);
    await button(page, 'Register').click();
    await expect(page.getByRole('alert')).toHaveText(/could not be saved/);
  });
});

test.describe('a document that cannot be read', () => {
  test('is set aside if it is damaged, and the rest go on', async ({ page }) => {
    await beginGame(page, '5');
    await storeDocument(page, ['unfinished', 'torn'], '{"format":1,');
    // With no game named in the address, every unfinished one is read.
    await page.goto('play/tic-tac-toe/');
    await expect(notices(page)).toHaveText(/is damaged, and has been set aside/);
    await expectBoard(page, '5');
    expect(await storedDocuments(page)).toContainEqual({
      key: ['damaged', expect.any(String)],
      text: '{"format":1,',
    });
  });

  test('is left untouched if a newer version wrote it, and play goes on', async ({ page }) => {
    const newer = { key: ['unfinished', 'next'] as DocumentKey, text: '{"format":99}' };
    await beginGame(page, '5');
    await storeDocument(page, newer.key, newer.text);
    await page.goto('play/hangman/');
    await expect(notices(page)).toHaveText(/newer version.*may not be saved/);
    await cell(page, 'e').click();
    await expect(cell(page, 'e')).toHaveAccessibleName(/right|wrong/);
    expect(await storedDocuments(page)).toContainEqual(newer);
  });
});
