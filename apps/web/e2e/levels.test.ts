import type { Locator, Page } from '@playwright/test';
import { takeHint } from './support/coach.ts';
import { expect, type Table, test } from './support/playing.ts';
import { button, fillRegistration, heading, MARIA, register } from './support/visitor.ts';

function rewards(page: Page): Locator {
  return page.locator('.ending .summary > p');
}

async function breakCode(table: Table): Promise<void> {
  await table.reaches('turn');
  await table.seated();
  const { deal } = await table.record();
  await table.move(() => table.page.keyboard.type(`${deal.code}\n`));
}

test('wins earn points and a level, and three suggest the next difficulty', async ({
  page,
  table,
}) => {
  await register(page);
  await page.goto('play/mastermind/?role=guesser&difficulty=easy');
  for (const told of ['+10 points. 5 points to level 2.', '+10 points. Level 2!']) {
    await breakCode(table);
    await expect(rewards(page)).toHaveText(told);
    await expect(table.button(/^Try /)).toHaveCount(0);
    await table.button('Play again').click();
  }
  await breakCode(table);
  await expect(rewards(page)).toContainText('3 wins in a row: ready for Normal?');
  await table.button('Try Normal').click();
  await breakCode(table);
  await expect(rewards(page)).toHaveText('+21 points. Level 3!');

  await table.button('Play again').click();
  await table.reaches('turn');
  await takeHint(page);
  // The hint has filled the row.
  for (let peg = 0; peg < 4; peg++) await page.keyboard.press('Backspace');
  const { deal } = await table.record();
  await table.move(() => page.keyboard.type(`${deal.code}\n`));
  await expect(rewards(page)).toHaveText('No points with a hint.');

  await page.goto('profile/');
  await expect(page.getByRole('heading', { name: 'Level 3, Spark' })).toBeVisible();
  await expect(page.getByText('9 points to level 4. Next step: The Volcano')).toBeVisible();
  await expect(page.getByRole('figure', { name: /^Games won/ })).toContainText('5/5');
});

test('level 50 opens a new world, with its theme', async ({ page, table }) => {
  const accent = (): Promise<string> =>
    page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--accent'));
  await page.goto('register/');
  const birthDate = `01/01/${new Date().getFullYear() - 16}`;
  await fillRegistration(page, { ...MARIA, birthDate, level: '47' });
  await button(page, 'Register').click();
  await expect(heading(page)).toHaveText(/^Welcome/);

  await page.goto('play/mastermind/?role=guesser&difficulty=master&pegs=5&colors=10');
  for (let wins = 0; wins < 3; wins++) {
    await breakCode(table);
    await expect(rewards(page)).toHaveText(/^\+66 points\. \d+ points to level 50\.$/);
    await table.button('Play again').click();
  }
  await expect(page.locator('html')).toHaveAttribute('data-world', '2');
  const before = await accent();
  await breakCode(table);
  await expect(rewards(page)).toHaveText(
    '+66 points. Level 50! Your new rank: Beacon. Welcome to The Peaks!',
  );
  await expect(page.locator('html')).toHaveAttribute('data-world', '3');
  expect(await accent()).not.toBe(before);

  await page.goto('profile/');
  await expect(page.getByText('World 3: The Peaks')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-world', '3');
});
