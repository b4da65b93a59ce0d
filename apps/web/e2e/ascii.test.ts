import { GAME_IDS } from '@worldcraft/core';
import { expect, goOn, letterOf, playToTheEnd, pointer, test, typing } from './support/playing.ts';

for (const game of GAME_IDS) {
  test(`${game} is played in ASCII, by tapping or by keys`, async ({ page, table, hasTouch }) => {
    await table.useAscii();
    await table.open(game);
    const screen = await page.getByRole('application').boundingBox();
    await expect(page.getByRole('application')).toBeFocused();
    await playToTheEnd(table, hasTouch ? pointer(table) : typing(table));
    await expect(page.getByRole('application')).toHaveText(/^[ -~\p{L}]+$/u);
    expect((await page.getByRole('application').boundingBox())?.width).toBe(screen?.width);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      page.viewportSize()?.width,
    );
  });
}

test.describe('at any size', () => {
  test.skip(({ isMobile }) => isMobile, 'Size makes no difference.');

  test('a game goes into ASCII and back, and takes the arrows there', async ({ page, table }) => {
    await table.open('tic-tac-toe', 'vs=human');
    await table.move(() => table.cell('1').click());
    await table.button('ASCII').click();
    await page.getByRole('application').focus();
    for (const arrow of ['ArrowRight', 'ArrowDown']) {
      await page.keyboard.press(arrow);
      await table.move(() => page.keyboard.press('Enter'));
      await expect(page.getByRole('application')).toBeFocused();
    }
    await table.button('ASCII').click();
    await expect(table.cell('2')).toHaveAccessibleName(/: O$/);
    await expect(table.cell('5')).toHaveAccessibleName(/: X$/);
  });

  test('typed moves and the arrows mix', async ({ page, table }) => {
    const { keyboard } = page;
    await table.useAscii();
    await table.open('tic-tac-toe', 'vs=human');
    await table.move(() => keyboard.type('1\n'));
    await keyboard.press('ArrowRight');
    await table.move(() => keyboard.press('Enter'));
    // An arrow goes on from the cell that has been typed.
    await keyboard.type('9');
    await keyboard.press('ArrowLeft');
    await expect(page.getByRole('textbox')).toHaveValue('');
    await table.move(() => keyboard.press('Enter'));
    await table.button('Undo').focus();
    await table.move(() => keyboard.type('5\n'));
    const { entries } = await table.record();
    expect(entries).toMatchObject(['1', '2', '8', '5'].map((move) => ({ move })));
  });

  test('a refused line comes back to be mended', async ({ page, table }) => {
    await table.useAscii();
    await table.open('mastermind');
    await page.keyboard.type('123\n');
    await expect(table.refusal).toContainText('That does not fit the row.');
    await expect(page.getByRole('textbox')).toHaveValue('123');
    await table.move(() => page.keyboard.type('4\n'));
  });

  test('trivia shows no explanation or question before its time', async ({ table }) => {
    const words = async (): Promise<string> =>
      (await table.everything()).replace(/<[^>]*>|\P{L}/gu, '');
    const lettersIn = (text = ''): string => text.replace(/\P{L}/gu, '');
    await table.useAscii();
    await table.open('trivia');
    const [first, second] = (await table.record()).deal.questions;
    expect(await words()).not.toContain(lettersIn(first?.explanation));
    await table.move(() => table.cell(letterOf(first?.correct ?? 0)).click());
    expect(await words()).toContain(lettersIn(first?.explanation));
    expect(await words()).not.toContain(lettersIn(second?.question));
    await goOn(table, pointer(table));
    expect(await words()).toContain(lettersIn(second?.question));
  });
});
