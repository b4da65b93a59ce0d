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

test('every row that may be the slip is marked, and any is corrected in place', async ({
  page,
}) => {
  await page.goto('solve/battleship/?row=E5=miss&row=A1=miss&row=E6=hit&row=E7=sunk-submarine');
  await expect(advice(page)).toContainText('Row 1 or 4');
  await expect(field(page, 'Reply')).toBeVisible();
  await button(page, 'Edit row 1').click();
  await page.getByRole('textbox', { name: 'Row 1' }).fill('E5=sunk');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Say which ship sank')).toBeVisible();
  await page.getByRole('textbox', { name: 'Row 1' }).fill('E5=hit');
  await page.keyboard.press('Enter');
  await expect(advice(page)).toContainText('The master would fire');
  await expect(rows(page)).toHaveText(['E5=hit', 'A1=miss', 'E6=hit', 'E7=sunk-submarine']);
});

test('hangman keeps its rows, its dictionary and a half-typed reply', async ({ page }) => {
  await page.goto('solve/hangman/');
  await enter(page, null, '6');
  await expect(field(page, 'Move')).not.toHaveValue(/^a?$/);
  await enter(page, null, '_a_a_a');
  await expect(advice(page)).toContainText('banana');
  await enter(page, null, 'e=no');
  await expect(cell(page, 'e')).toHaveAccessibleName(/wrong/);
  await field(page, 'Reply').fill('_an');
  const count = /\d+/.exec(await advice(page).innerText())?.[0] ?? '';
  const expectKept = async (): Promise<void> => {
    await expect(rows(page)).toHaveText(['6', 'a=_a_a_a', 'e=no']);
    await expect(page.getByText(new RegExp(`^(Encajan )?${count} (of the|de las)`))).toBeVisible();
    await expect(page.getByRole('textbox').last()).toHaveValue('_an');
  };

  await link(page, 'Battleship').click();
  await expect(heading(page)).toHaveText('Solver: Battleship');
  await page.goBack();
  await expectKept();
  await page.getByRole('button', { name: /Español/ }).click();
  await expect(heading(page)).toHaveText('Consejero: Ahorcado');
  await expectKept();
  await page.reload();
  await expectKept();
});

test('starting again can be undone, and the options stay within reach', async ({ page }) => {
  await page.goto('solve/mastermind/?row=1122=1,0');
  await button(page, 'Start again').click();
  await expect(advice(page)).toContainText('1,296 codes still fit.');
  await page.reload();
  await button(page, 'Undo').click();
  await expect(advice(page)).toContainText('256 codes still fit.');
  await page.getByRole('button', { name: 'More' }).first().click();
  await expect(advice(page)).toContainText('a guess has 5 pegs');
  await expect(rows(page)).toHaveText(['1122=1,0']);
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

  for (const [move, reply, reason] of [
    ['1177', '1,0', 'from 1 to 6'],
    ['1234', '4,1', '4 marks at most'],
    ['12', '', 'Each row is the guess'],
    ['', '<b>', 'Each row is the guess'],
  ] as const) {
    await enter(page, move, reply);
    await expect(page.getByRole('alert')).toContainText(reason);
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
