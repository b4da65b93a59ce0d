import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { audit } from './support/auditing.ts';
import {
  expectStatus,
  field,
  listed,
  openEditor,
  savedPacks,
  storedIn,
} from './support/editing.ts';
import { expect, test } from './support/site.ts';
import { button, link, notices } from './support/visitor.ts';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const FIRST = 'First?\nyes\nno\n\na';

/** Runs in the page. The database is full for as long as there is a cookie that says so. */
function fillOnDemand(): void {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (document.cookie.includes('full=yes')) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  };
}

function setFull(page: Page, answer: 'yes' | 'no'): Promise<string> {
  return page.evaluate((value) => (document.cookie = `full=${value}; path=/`), answer);
}

test('the last key outlasts a reload, a link, Back and a closed tab', async ({ page, context }) => {
  await page.goto('packs/');
  await link(page, 'Write questions').click();
  await field(page, 'main').waitFor();
  await page.goBack();
  await link(page, 'Write questions').click();
  await expect(field(page, 'main')).toBeFocused();
  expect(await storedIn(page, 'packs')).toEqual([]);
  expect(
    await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }).join()),
  ).not.toContain('editor');

  await page.keyboard.type(`${FIRST}Sec`);
  await page.reload();
  await expect(field(page, 'main')).toBeFocused();
  await page.keyboard.type('ond?\nyes\nno\n\nb');
  await link(page, 'All packs').click();
  await expect(page.getByText('2 questions', { exact: true })).toBeVisible();
  await page.goBack();
  await expect(listed(page)).toHaveText([/First/, /Second/, /New question/]);

  const other = await context.newPage();
  await openEditor(other, '?new=words');
  await other.keyboard.type('otter');
  await other.close();
  await link(page, 'All packs').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'My words' })).toContainText('1 word');
  expect(await storedIn(page, 'packs')).toHaveLength(2);
});

test('a full store is said to be so, and loses nothing', async ({ page }) => {
  await page.addInitScript(fillOnDemand);
  await openEditor(page);
  await page.keyboard.type(FIRST);
  await expectStatus(page, 'saved');
  await setFull(page, 'yes');
  await page.keyboard.type('Second?');
  await expect(notices(page)).toHaveText(/no space left.*will be after a reload/s);
  await audit(page, 'a full store');

  const asked = page
    .waitForEvent('dialog')
    .then((dialog) => dialog.accept().then(() => dialog.type()));
  await page.reload();
  expect(await asked).toBe('beforeunload');
  await expect(listed(page)).toHaveText([/First/, /Second/]);
  await expectStatus(page, 'failed');
  const download = page.waitForEvent('download');
  await button(page, 'Download a copy').click();
  expect(await text(await (await download).createReadStream())).toMatch(/First.*Second/s);

  await link(page, 'All packs').click();
  await button(page.getByRole('dialog'), 'Leave').click();
  await link(notices(page), 'Open').click();
  await expectStatus(page, 'failed');
  await setFull(page, 'no');
  await field(page, 'main').press('Control+s');
  expect(await savedPacks(page)).toMatchObject([{ drafts: [{ item: { question: 'Second?' } }] }]);
  await expect(notices(page)).toHaveCount(0);
});

test('two tabs follow each other, and neither overwrites the other', async ({ page, context }) => {
  await page.addInitScript(fillOnDemand);
  await openEditor(page);
  await page.keyboard.type(FIRST);
  await expectStatus(page, 'saved');
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, 'main').fill('Theirs?');
  await expect(field(page, 'main')).toHaveValue('Theirs?');
  await expect(notices(page)).toHaveText(/changed in another tab.*Keep mine as a copy/s);

  // Only the first tab finds the store full, which holds its change back while the other saves.
  await setFull(page, 'yes');
  await field(page, 'main').fill('Mine?');
  await expectStatus(page, 'failed');
  await field(other, 'main').fill('Theirs again?');
  await expectStatus(other, 'saved');
  await setFull(page, 'no');
  await field(page, 'main').press('Control+s');
  await expectStatus(page, 'saved');
  await expect(notices(page)).toHaveText(/Both have been kept/);
  expect(await savedPacks(page)).toMatchObject([
    { name: 'My questions', items: [{ question: 'Theirs again?' }] },
    { name: 'My questions (2)', items: [{ question: 'Mine?' }] },
  ]);

  await link(other, 'All packs').click();
  await other.getByRole('button', { name: 'More: My questions (2)' }).click();
  await other.getByRole('button', { name: 'Remove: My questions (2)' }).click();
  await button(other.getByRole('dialog'), 'Remove').click();
  await button(notices(page), 'Keep it').click();
  await expect(link(other, 'Play: My questions (2)')).toBeVisible();
});
