import { text } from 'node:stream/consumers';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { workbook } from '../../../packages/content/test/workbooks.ts';
import { expect, test } from './support/site.ts';
import { button, expectPhase, link } from './support/visitor.ts';

const QUIZ = [
  'pregunta;opción A;opción B;correcta',
  '¿Es <b>Lima</b> la capital de Perú?;sí;no;A',
  '¿Dos más dos son cuatro?;sí;no;A',
  '¿Sin respuesta?;sí;no;',
].join('\r\n');

async function choose(page: Page, name: string, buffer: Buffer) {
  await page.getByLabel('Choose a file').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

test('a file is previewed, kept, practised, exported and removed', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Your own questions').click();
  await choose(page, 'Quinto.csv', Buffer.from(QUIZ, 'latin1'));
  await expect(page.getByRole('heading', { name: '2 questions' })).toBeFocused();
  await expect(page.getByText('¿Es <b>Lima</b> la capital de Perú?')).toBeVisible();
  await expect(page.getByText('Row 4: It does not say which answer is right.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep this pack').click();

  await link(page, 'Practise: Quinto').click();
  await page.getByRole('button', { name: /^[AB] no$/ }).click();
  await button(page, 'Continue').click();
  await page.getByRole('button', { name: /^[AB] sí$/ }).click();
  await expect(page.getByRole('listitem').filter({ hasText: '? - sí' })).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Practise the misses').click();
  await expectPhase(page, 'turn');
  await page.getByRole('button', { name: /^[AB] sí$/ }).click();
  await expect(
    page.getByRole('heading', { name: 'Practice is over. You got 1 of 1 right.' }),
  ).toBeVisible();

  await page.goto('packs/');
  const download = page.waitForEvent('download');
  await button(page, 'Export as CSV: Quinto').click();
  expect(await text(await (await download).createReadStream())).toContain(
    '¿Dos más dos son cuatro?,sí,no,,,A',
  );
  await expectAccessible(page);
  await button(page, 'Remove: Quinto').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(link(page, 'Play: Quinto')).toBeHidden();
});

test('pasted words are kept and chosen in the options', async ({ page }) => {
  await page.goto('packs/');
  await page.getByLabel('Or paste its contents').fill('ñandú\tAves');
  await button(page, 'Preview').click();
  await button(page, 'Keep this pack').click();
  await link(page, 'Play: Hangman').click();
  await button(page, 'Options').click();
  await page.getByLabel('My pack').check();
  await page.getByLabel('Another person').check();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('do not use a pack');
  await page.getByLabel('The computer').check();
  await button(page, 'Start').click();
  await expect(page.getByText('Aves')).toBeVisible();
  await page.getByLabel('The whole word').fill('ñandu');
  await button(page, 'Try').click();
  await expect(page.getByRole('heading', { name: 'You win! The word was ÑANDÚ.' })).toBeVisible();
});

test('a dropped file that cannot be used is refused with a model row', async ({ page }) => {
  await page.goto('packs/');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['1;2;3\n4;5;6\n'], 'marks.csv'));
    return transfer;
  });
  await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert').filter({ hasText: 'A model row' })).toBeVisible();
  await expect(button(page, 'Keep this pack')).toBeHidden();
});

test("a big workbook is read within the page's security policy", async ({ page }) => {
  const rows = Array.from({ length: 4000 }, (_, index) => [
    `What follows ${index}?`,
    index + 1,
    'zero',
    'A',
  ]);
  await page.goto('packs/');
  await choose(
    page,
    'Sums.xlsx',
    Buffer.from(workbook([['Question', 'A', 'B', 'Correct'], ...rows])),
  );
  await expect(page.getByRole('heading', { name: '4000 questions' })).toBeVisible();
});

test('replacing a pack asks first, and names what is lost', async ({ page }) => {
  await page.goto('packs/');
  await choose(page, 'Quinto.csv', Buffer.from(QUIZ));
  await button(page, 'Keep this pack').click();
  const row = page.getByRole('listitem').filter({ has: link(page, 'Play: Quinto') });
  await expect(row).toContainText('2 questions');
  await choose(page, 'quinto.txt', Buffer.from('oso'));
  await button(page, 'Keep this pack').click();

  const dialog = page.getByRole('dialog');
  await button(page, 'Replace').click();
  await expect(dialog).toContainText('You will lose its 2 questions. The new pack has 1 word.');
  await button(dialog, 'Cancel').click();
  await expect(row).toContainText('2 questions');

  await button(page, 'Replace').click();
  await button(dialog, 'Replace').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'quinto' })).toContainText('1 word');
});
