import type { Locator, Page } from '@playwright/test';
import { expect, Table, test } from './support/playing.ts';
import { button, link, resign, storedDocuments, storeDocument } from './support/visitor.ts';

function rows(page: Page): Locator {
  const heading = page.getByRole('heading', { name: /^Histor(y|ial)$/ });
  return page.locator('section', { has: heading }).getByRole('listitem');
}

async function enterSecret(table: Table): Promise<void> {
  const { deal } = await table.record();
  await table.move(() => table.page.keyboard.type(`${deal.code}\n`));
  await table.reaches('over');
}

test('a row says what kind of game it was, and what it earned', async ({ page, table }) => {
  await page.goto('play/mastermind/?daily');
  await table.seated();
  await enterSecret(table);
  await table.open('mastermind', 'role=guesser');
  await enterSecret(table);

  await page.goto('profile/');
  await expect(rows(page)).toHaveText([
    /Mastermind.*No points.*Computer \(Easy\).*Win/s,
    /Mastermind.*Daily challenge · \+21 points.*Win/s,
  ]);
  await button(page, 'Español').click();
  await expect(rows(page).last()).toHaveText(/Reto del día · \+21 puntos.*Victoria/s);
});

test('a daily puzzle that is resigned in a second tab cannot be won in the first', async ({
  page,
  context,
  table,
}) => {
  await page.goto('play/mastermind/?daily');
  await table.seated();
  const { deal } = await table.record();
  await table.move(() => page.keyboard.type(deal.code === '1122' ? '1123\n' : '1122\n'));
  const other = await context.newPage();
  await other.goto('play/mastermind/?daily');
  await new Table(other, false).seated();
  await resign(other);

  await page.keyboard.type(`${deal.code}\n`);
  await table.reaches('over');
  await page.goto('daily/');
  await expect(page.getByText('Mastermind X/10 (resigned)')).toBeVisible();
  await expect(page.getByText('In progress')).toHaveCount(0);
  await link(page, 'Profile: Guest').click();
  await expect(rows(page)).toHaveText([/Daily challenge.*Loss/s]);
});

test('a long history is shown a page at a time, to its end', async ({ page, table }) => {
  await table.open('rps');
  await resign(page);
  const stored = (await storedDocuments(page)).find(({ key }) => key[0] === 'finished');
  const record = JSON.parse(stored?.text ?? '');
  for (let copy = 1; copy < 75; copy++) {
    const id = `copy-${copy}`;
    await storeDocument(page, ['finished', id], JSON.stringify({ ...record, id }));
  }
  // A summary in an older format is rebuilt from the games.
  await storeDocument(page, ['summaries', 'guest'], '{"format":2}');

  await page.goto('profile/');
  for (const count of [10, 30, 50, 70]) {
    await expect(rows(page)).toHaveCount(count);
    await button(page, 'Show more').click();
  }
  await expect(rows(page)).toHaveCount(75);
  await expect(button(page, 'Show more')).toHaveCount(0);
});
