import type { Locator } from '@playwright/test';
import type { GameId } from '@worldcraft/core';
import { expect, goOn, pointer, type Table, test } from './support/playing.ts';

test.skip(({ isMobile }) => isMobile, 'Size makes no difference, and some need a mouse.');

/** Opens a game for two at its first turn, past the hand-over if there is one. */
async function openForTwo(table: Table, game: GameId, options = ''): Promise<void> {
  await table.open(game, `vs=human&${options}`);
  if ((await table.phase()) === 'handover') await goOn(table, pointer(table));
}

function secretField({ board }: Table): Locator {
  return board.getByRole('textbox').first();
}

for (const look of ['drawn', 'ASCII']) {
  test.describe(`on the ${look} board`, () => {
    test.beforeEach(({ table }) => (look === 'ASCII' ? table.useAscii() : undefined));

    for (const forcedColors of ['none', 'active'] as const) {
      test(`two words look alike as they are typed, with forced colours ${forcedColors}`, async ({
        page,
        table,
      }) => {
        await page.emulateMedia({ forcedColors });
        await openForTwo(table, 'hangman', 'role=setter');
        const field = secretField(table);
        const pictures = [];
        for (const word of ['walrus', 'jigsaw', 'otter']) {
          await page.keyboard.type(word);
          await expect(field).toHaveValue(word);
          const typed = await field.screenshot();
          await field.selectText();
          pictures.push(Buffer.concat([typed, await field.screenshot()]).toString('base64'));
        }
        const [walrus, jigsaw, otter] = pictures;
        expect(walrus === jigsaw).toBe(true);
        expect(walrus === otter).toBe(false);
      });
    }

    test('the secret word is plain text with no aids, and takes dead keys', async ({
      page,
      table,
    }) => {
      await openForTwo(table, 'hangman', 'role=setter&wordLang=es');
      const field = secretField(table);
      await expect(field).toHaveJSProperty('type', 'text');
      for (const aid of ['autocomplete', 'autocorrect', 'autocapitalize'])
        await expect(field).toHaveAttribute(aid, 'off');
      await expect(field).toHaveAttribute('spellcheck', 'false');

      const browser = await page.context().newCDPSession(page);
      await page.keyboard.type('cami');
      await browser.send('Input.imeSetComposition', {
        text: '´',
        selectionStart: 1,
        selectionEnd: 1,
      });
      await browser.send('Input.insertText', { text: 'ó' });
      await page.keyboard.type('n');
      await table.move(() => page.keyboard.press('Enter'));
      expect((await table.record()).entries).toMatchObject([{ move: 'camión' }]);
    });

    test('the guesser sees the clue, and not the word', async ({ page, table }) => {
      await openForTwo(table, 'hangman', 'role=setter');
      await page.keyboard.type(look === 'ASCII' ? 'otter: It swims' : 'otter');
      if (look === 'drawn') await page.getByLabel('A clue, if you like').fill('It swims');
      await table.move(() => page.keyboard.press('Enter'));
      await goOn(table, pointer(table));
      await expect(table.board).toContainText(/Clue:?\s*It swims/);
      expect(await table.everything()).not.toMatch(/otter/i);
    });

    test('the mouse does not give the first throw away', async ({ page, table }) => {
      const pictures = [];
      for (const thrown of ['paper', 'scissors']) {
        await openForTwo(table, 'rps');
        await table.move(() => table.cell(thrown).click());
        await table.reaches('handover');
        await expect(table.button('I have the screen')).toHaveCSS('cursor', 'none');
        await goOn(table, {
          ...pointer(table),
          proceed: () => table.button('I have the screen').press('Enter'),
        });
        await expect(table.cell(thrown)).toHaveCSS('cursor', 'none');
        pictures.push((await table.board.screenshot()).toString('base64'));
        await page.mouse.move(0, 0);
        await expect(table.cell(thrown)).toHaveCSS('cursor', 'pointer');
      }
      expect(new Set(pictures).size).toBe(1);
    });
  });
}

test('the board names whoever is setting the code', async ({ table }) => {
  await openForTwo(table, 'mastermind', 'role=guesser');
  await expect(table.board.getByRole('heading')).toHaveText('Player 2 Setting the code');
  await table.move(() => pointer(table).row('1234'));
  await goOn(table, pointer(table));
  await expect(table.board.getByRole('heading')).toHaveText('Player 1');
});
