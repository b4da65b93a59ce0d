import type { Locator, Page } from '@playwright/test';
import { advice } from './support/coach.ts';
import { expect, test } from './support/site.ts';
import { button, cell, heading, link } from './support/visitor.ts';

test.use({ serviceWorkers: 'block' });

function rows(page: Page): Locator {
  return page.locator('li code');
}

function field(page: Page, name: 'Move' | 'Reply'): Locator {
  return page.getByRole('textbox', { name });
}

async function enter(page: Page, move: string | null, reply: string): Promise<void> {
  await expect(advice(page)).toBeVisible();
  if (move !== null) await field(page, 'Move').fill(move);
  await field(page, 'Reply').fill(reply);
  await page.keyboard.press('Enter');
}

test('Mastermind: typed rows and buttons lead to the code, across a reload', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Solver').click();
  await expect(advice(page)).toContainText('1,296 codes still fit.');
  await enter(page, '1122', '1,0');
  await expect(advice(page)).toContainText('256 codes still fit.');
  await field(page, 'Move').fill('1344');
  await button(page, '0 black, 1 white').click();
  await expect(advice(page)).toContainText('44 codes still fit.');

  await page.reload();
  await expect(rows(page)).toHaveText(['1122=1,0', '1344=0,1']);
  await expect(advice(page)).toContainText('44 codes still fit.');
  const guess = await field(page, 'Move').inputValue();
  await expect(advice(page)).toContainText(guess);
  await enter(page, '3526', '4 0');
  await expect(advice(page)).toHaveText('The code is 3526.');
  await expect(advice(page)).toBeFocused();
  await button(page, 'Start again').click();
  await expect(advice(page)).toContainText('1,296 codes still fit.');
});

test('a contradiction names its rows, and removing one mends it', async ({ page }) => {
  await page.goto('solve/mastermind/?row=1111=0,0&row=3333=1,0');
  await enter(page, '1122', '3,0');
  await expect(advice(page)).toHaveText(/contradict each other\. Row 1 or 3 may be mistyped/);
  await expect(page.locator('li', { hasText: 'May be mistyped' }).locator('code')).toHaveText([
    '1111=0,0',
    '1122=3,0',
  ]);
  await button(page, 'Remove row 3').click();
  await expect(advice(page)).toContainText('256 codes still fit.');
  await expect(advice(page)).toBeFocused();
});

test('hangman: a length, a miss and a pattern', async ({ page }) => {
  await page.goto('solve/ahorcado/');
  await expect(advice(page)).toContainText("Give the word's length");
  await enter(page, null, '6');
  await expect(advice(page)).toContainText('The master would try');
  await field(page, 'Move').fill('e');
  await button(page, 'Not in the word').click();
  await expect(cell(page, 'e')).toHaveAccessibleName(/wrong/);
  await enter(page, 'a', '_a_a_a');
  await expect(advice(page)).toContainText(/For example: .*banana/);
  await expect(field(page, 'Reply')).toHaveValue('_a_a_a');
  await enter(page, 'e', 'ea_a_a');
  await expect(advice(page)).toContainText('Row 2');
});

test('battleship: a cell is picked on the board, and a double click is one reply', async ({
  page,
}) => {
  await page.goto('solve/battleship/');
  await cell(page, 'B2').click({ force: true });
  await expect(field(page, 'Move')).toHaveValue('B2');
  await button(page, 'Hit').dblclick();
  await expect(field(page, 'Move')).toHaveValue(/^(A2|B1|B3|C2)$/);
  await expect(rows(page)).toHaveText(['B2=hit']);
  await enter(page, 'b3', 'sunk patrol');
  await expect(page.getByText('patrol boat: sunk')).toBeAttached();
  await expect(button(page, 'Sunk: patrol boat')).toHaveCount(0);
});

test('until the first advice is ready it says so, and takes no reply', async ({ page }) => {
  await page.route('**/coach.worker*', () => undefined);
  await page.goto('solve/mastermind/');
  await expect(page.getByText('Working it out')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
});

test('what cannot be read costs nothing, and markup in the address stays text', async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  await page.goto(`solve/mastermind/?pegs=99&row=1122=1,0&row=${encodeURIComponent(markup)}`);
  await expect(advice(page)).toContainText('Row 2 was not understood.');
  await expect(rows(page)).toHaveText(['1122=1,0', markup]);
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);
  await button(page, 'Remove row 2').click();

  for (const [move, reply] of Object.entries({ 1177: '1,0', 1234: '4,1', 12: '', '': '<b>' })) {
    await enter(page, move, reply);
    await expect(page.getByRole('alert')).toContainText('Each row is the guess');
    await expect(field(page, 'Reply')).toHaveValue(reply);
    await expect(rows(page)).toHaveCount(1);
  }
  await link(page, 'Battleship').click();
  await expect(heading(page)).toHaveText('Solver: Battleship');
  await expect(rows(page)).toHaveCount(0);
});

test('a bad option in the address is owned up to, until the next row', async ({ page }) => {
  await page.goto('solve/mastermind/?pegs=5&colors=99');
  await expect(advice(page)).toContainText('1,296 codes still fit.');
  await expect(page.getByRole('note')).toContainText('an option that cannot be used');
  await enter(page, '1122', '1,0');
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('options that conflict are explained, with no advice beside them', async ({ page }) => {
  await page.goto('solve/mastermind/?pegs=4&colors=4&repeats=no');
  await expect(advice(page)).toContainText('24 codes still fit.');
  await page.getByRole('button', { name: 'More' }).first().click();
  await expect(advice(page)).toContainText(/colours/);
  await expect(page.getByRole('textbox')).toHaveCount(0);
});
