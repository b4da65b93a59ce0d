import type { Page } from '@playwright/test';
import { readPack } from '@worldcraft/content/packs';
import { seededRandom } from '@worldcraft/core';
import { readPackLink } from '@worldcraft/core/links';
import {
  chooseFile,
  downloadBy,
  EVERY_KIND,
  expectAccessible,
  field,
  keepFile,
  withPicture,
} from './support/library.ts';
import { expect, test } from './support/site.ts';
import { button, heading, link } from './support/visitor.ts';

const WORDS =
  'word,category,clue\notter,Animals,It floats on its back\nbanana,Fruit,\npolar bear,Animals,';

async function openWorksheet(page: Page, name: string): Promise<void> {
  await button(page, `More: ${name}`).click();
  await link(page, `Print: ${name}`).click();
  await expect(heading(page)).toHaveText(name);
}

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

test('a link sets the game that was chosen, and is copied, shown as a code and pasted back', async ({
  page,
  site,
}) => {
  // As on plain HTTP.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await page.goto('packs/');
  await keepFile(page, 'Quiz.json', JSON.stringify(EVERY_KIND));
  await button(page, 'Share: Quiz').click();
  const address = async () => (await field(page, 'Link').inputValue()).split('#')[0];
  expect(await address()).toBe(`${site.url}play/trivia/?length=5&lives=0`);
  await expect(page.getByText('the link only opens on this device')).toBeVisible();
  await field(page, 'My own rules').check();
  await field(page, 'Lives').selectOption('3');
  await field(page, 'Seconds per question').selectOption('20');
  expect(await address()).toBe(`${site.url}play/trivia/?lives=3&seconds=20`);
  await expectAccessible(page);

  await button(page, 'QR code').click();
  const code = page.getByRole('img', { name: /^QR code/ });
  await expect(code).toBeInViewport({ ratio: 1 });
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  expect((await code.boundingBox())?.width).toBe(Math.min(width, height));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await button(page, 'Close').click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('heading', { name: '6 questions' })).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Quiz (2)');
  await button(page, 'Cancel').click();

  await keepFile(page, 'Spelling.csv', WORDS);
  await button(page, 'Share: Spelling').click();
  expect(await address()).toBe(`${site.url}play/hangman/?practice=yes`);
  await field(page, 'Dictation by clues').check();
  expect(await address()).toBe(`${site.url}play/trivia/?dictation=clues&length=1&lives=0`);
  await field(page, 'Category').selectOption('Fruit');
  await expect(field(page, 'Dictation by clues')).toBeHidden();
  expect(readPackLink(await field(page, 'Link').inputValue())).toMatchObject({
    value: { name: 'Spelling', items: [{ word: 'banana' }] },
  });
});

test('a pack with pictures goes as the file that keeps them, and a long link has no code', async ({
  page,
}) => {
  await page.goto('packs/');
  await chooseFile(page, 'Icons.json', JSON.stringify(withPicture(EVERY_KIND)));
  await expect(page.getByAltText('A small icon')).toHaveJSProperty('naturalWidth', 192);
  await expect(page.locator('mfrac')).toBeVisible();
  await expect(page.locator('li.right')).toContainText(['4', 'Bat', 'Owl', 'Lima', '3.14 ± 0.01']);
  await expectAccessible(page);
  await button(page, 'Keep this pack').click();

  await button(page, 'Share: Icons').click();
  const shared = await downloadBy(button(page, 'Download the file'));
  const read = await readPack(shared.bytes);
  expect(read.ok && Object.values(read.value.pictures ?? {})).toHaveLength(1);
  await button(page, 'Close').click();
  await button(page, 'More: Icons').click();
  await button(page, 'Export: Icons').click();
  expect(await downloadBy(button(page, 'Download'))).toEqual(shared);
  await field(page, 'Excel').check();
  await downloadBy(button(page, 'Download'));
  await expect(page.getByText('so they were left out')).toBeVisible();
  await button(page, 'Close').click();

  const random = seededRandom('long');
  const rows = Array.from({ length: 60 }, () => `Is ${random.token(80)} a word?,yes,no,B`);
  await keepFile(page, 'Long.csv', rows.join('\n'));
  await button(page, 'Share: Long').click();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(button(page, 'QR code')).toBeHidden();
});

test('a worksheet agrees with its key, outlasts a reload and prints alone', async ({ page }) => {
  const sums = Array.from({ length: 30 }, (_, index) => ({
    question: `What is twice ${index}?`,
    answers: [0, 1, 3, 5].map((more) => String(2 * index + more)),
    correct: 0,
  }));
  const pack = withPicture({ ...EVERY_KIND, items: [...EVERY_KIND.items, ...sums] });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('packs/');
  await keepFile(page, 'Test.json', JSON.stringify(pack));
  await openWorksheet(page, 'Test');
  await expect(page.getByAltText('A small icon')).toBeVisible();
  await expect(page.locator('mfrac')).toBeVisible();
  await expectAccessible(page);

  const [questions, key] = [page.locator('.sheet > ol > li'), page.locator('.key > ol > li')];
  const readKey = () => key.locator('div > strong').allInnerTexts();
  /** The texts of the options that the key's letters name, in the key's order. */
  const named = async (number: number, letters = '') => {
    const options = await questions.nth(number).locator('li .rich').allInnerTexts();
    return letters.match(/[A-F]/g)?.map((letter) => options['ABCDEF'.indexOf(letter)]);
  };
  const first = await readKey();
  await field(page, 'Order of the options').selectOption('Version B');
  await expect(page.locator('.key')).toContainText('Version B');
  const second = await readKey();
  expect(second).not.toEqual(first);
  await page.reload();
  await expect(key).toHaveCount(36);
  expect(await readKey()).toEqual(second);
  expect((await named(1, second[1]))?.sort()).toEqual(['Bat', 'Owl']);
  expect(second.slice(2, 4)).toEqual(['Lima', '3.14']);
  expect(await named(4, second[4])).toEqual(['Ant', 'Hen', 'Cow', 'Whale']);
  // Between numbers, an arrowhead would be read as "greater than".
  await expect(key.nth(4)).toHaveText(/\w, \w, \w, \w\s+\(Ant; Hen; Cow; Whale\)/);
  const letters = second.slice(-sums.length);
  expect(new Set(letters).size).toBeGreaterThan(1);
  for (const [index, letter] of letters.entries())
    expect(await named(6 + index, letter)).toEqual([String(2 * index)]);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(button(page, 'Print')).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(questions.first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(questions.first()).toHaveCSS('break-inside', 'avoid');
  await expect(page.locator('.key')).toHaveCSS('break-before', 'page');
  await page.emulateMedia({ media: 'screen' });

  await link(page, 'Your packs').click();
  await keepFile(page, 'Spelling.csv', WORDS);
  await openWorksheet(page, 'Spelling');
  await expect(questions.first()).toContainText('It floats on its back');
  await expect(questions.first().locator('.box')).toHaveCount(5);
  const jumbled = (await page.locator('.letters').first().innerText()).split(' ');
  expect(jumbled.join('')).not.toBe('banana');
  expect(jumbled.sort().join('')).toBe('aaabnn');
  await expect(key).toContainText(['otter', 'banana', 'polar bear']);

  await page.goto('packs/print/?pack=gone');
  await expect(page.getByText('This device does not have that pack.')).toBeVisible();
});
