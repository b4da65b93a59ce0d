import type { Locator, Page } from '@playwright/test';
import { GAME_IDS, type GameId, LANGUAGES } from '@worldcraft/core';
import { expect, goOn, letterOf, pointer, type Table, test } from './support/playing.ts';
import { OPENINGS, resign } from './support/visitor.ts';

const NARROW = { width: 320, height: 568 };
const SHORT = { width: 360, height: 640 };
const SIDEWAYS = { width: 740, height: 340 };

/** What a turn needs in view, besides every cell. */
const CONTROLS = '[role="toolbar"] button, .actions button, form input, form button';

test.skip(({ isMobile }) => !isMobile, 'These set their own sizes, on a phone.');

/** Each match lies wholly on the screen as it is now scrolled, with nothing over it. */
async function expectInView(targets: Locator, screen = ''): Promise<void> {
  await expect(targets.first()).toBeAttached();
  // A resize redraws an ASCII board, so its cells are looked up only afterwards.
  await targets.page().evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  const hidden = await targets.evaluateAll((elements) => {
    return elements
      .filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const isOff = top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
        // Close lines of ASCII overlap in their boxes, though not in their letters.
        const own = element.closest('pre') ?? element;
        const isCovered = [top + 3, bottom - 3].some(
          (y) => !own.contains(document.elementFromPoint((left + right) / 2, y)),
        );
        return isOff || isCovered;
      })
      .map((element) => element.ariaLabel ?? element.textContent);
  });
  expect.soft(hidden, screen).toEqual([]);
}

async function expectNoOverflow(page: Page, screen = ''): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, screen).toBe(page.viewportSize()?.width);
}

async function expectPlayable(table: Table, screen: string): Promise<void> {
  await table.page.evaluate(() => scrollTo(0, 0));
  await expectInView(table.board.locator(`[data-cell], #prompt, ${CONTROLS}`), screen);
  await expectNoOverflow(table.page, screen);
}

async function startBattle(table: Table, isAscii: boolean): Promise<void> {
  await table.move(() =>
    isAscii ? table.page.keyboard.type('random\n') : OPENINGS.battleship.move(table.page),
  );
}

async function takeHint({ page, board }: Table): Promise<void> {
  await page.getByRole('button', { name: /^(Hint|Pista)$/ }).click();
  await expect(board.locator('.tip')).toBeVisible();
}

const WIDEST_OPTIONS: Partial<Record<GameId, string>> = {
  rps: 'variant=lizard-spock',
  mastermind: 'seconds=3600',
};

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    for (const look of ['drawn', 'ASCII']) {
      for (const game of GAME_IDS) {
        test(`a turn of ${look} ${game} needs no scrolling`, async ({ page, table }) => {
          const check = async (moment: string): Promise<void> => {
            for (const size of [NARROW, SHORT, SIDEWAYS]) {
              await page.setViewportSize(size);
              await expectPlayable(table, `${moment} at ${size.width}x${size.height}`);
            }
          };
          if (look === 'ASCII') await table.useAscii();
          await table.open(game, WIDEST_OPTIONS[game]);
          await check('the first turn');
          if (game !== 'battleship') return;
          await startBattle(table, look === 'ASCII');
          await check('the battle');
        });
      }
    }

    for (const size of [SHORT, SIDEWAYS]) {
      test.describe(`at ${size.width}x${size.height}`, () => {
        test.use({ viewport: size });

        test("Mastermind's refusal, palette and Check are in view to the last row", async ({
          page,
          table,
        }) => {
          await table.open('mastermind', 'role=guesser&seconds=3600');
          const { code } = (await table.record()).deal;
          const rows = ['1111', '2222', '3333', '4444', '5555', '6666', '1122', '3344', '5566'];
          expect(rows).not.toContain(code);
          for (const row of rows) await table.move(() => page.keyboard.type(`${row}\n`));
          await page.keyboard.type('1111\n');
          await expectInView(table.refusal.locator('p'));
          await expectInView(table.board.locator(`[data-cell], ${CONTROLS}`));
        });

        test('nothing covers an explanation or the misses', async ({ page, table }) => {
          await table.open('trivia');
          const [first, second] = (await table.record()).deal.questions;
          const explanation = table.board.locator('.explanation');
          await table.move(() => table.cell(letterOf(first?.correct ?? 0)).tap());
          await expectInView(explanation.or(table.board.locator('[data-focus]')), 'the pause');
          await goOn(table, pointer(table));
          await expectInView(table.board.locator('h2, [data-cell]'), 'the next question');
          await table.move(() => table.cell(letterOf(((second?.correct ?? 0) + 1) % 4)).tap());
          await expect(page.getByRole('link', { name: /Review|Análisis/ })).toBeVisible();
          await expectInView(explanation.or(table.ending), 'the ending');

          await table.open('trivia', 'practice=yes&category=science');
          const [{ correct = 0 } = {}] = (await table.record()).deal.questions;
          await table.move(() => table.cell(letterOf((correct + 1) % 4)).tap());
          await resign(page);
          const misses = table.board.locator('.misses li');
          await expect(misses).toHaveCount(1);
          await expectInView(misses.or(table.ending), 'the misses');
        });
      });
    }

    test('on its side, a phone shows the last position beside the ending', async ({
      page,
      table,
    }) => {
      await page.setViewportSize(SIDEWAYS);
      await table.open('tic-tac-toe');
      await resign(page);
      await expect(page.getByRole('link', { name: /Review|Análisis/ })).toBeVisible();
      await expectInView(table.board.locator('[data-cell], .ending :is(h2, .button)'));
    });

    test.describe('at 320 px', () => {
      test.use({ viewport: NARROW });

      test('the tools can be read', async ({ page, table }) => {
        await table.open('tic-tac-toe');
        const tools = await page.locator('.tools button').evaluateAll((buttons) =>
          buttons.map((button) => ({
            size: parseFloat(getComputedStyle(button).fontSize),
            fits: button.scrollWidth <= button.clientWidth,
          })),
        );
        expect(tools).toHaveLength(7);
        expect(tools.filter(({ size, fits }) => size < 12 || !fits)).toEqual([]);
      });

      test("a hint's figures stay on hangman's keys", async ({ table }) => {
        await table.open('hangman');
        await takeHint(table);
        const spills = await table.board.locator('.rating').evaluateAll((ratings) =>
          ratings.map((rating) => {
            // The widest figure that there is.
            rating.textContent = '100%';
            const range = document.createRange();
            range.selectNodeContents(rating);
            const key = (rating.parentElement ?? rating).getBoundingClientRect();
            return [range.getBoundingClientRect(), rating.getBoundingClientRect()].some(
              (box) => box.left < key.left || box.right > key.right || box.bottom > key.bottom,
            );
          }),
        );
        expect(new Set(spills)).toEqual(new Set([false]));
      });
    });

    test('the daily challenge fits with text at 200%', async ({ page }) => {
      const browser = await page.context().newCDPSession(page);
      await browser.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
      await page.goto('play/mastermind/?daily');
      await resign(page);
      await page.goto('daily/');
      await expect(page.locator('pre')).toBeVisible();
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      for (const size of [NARROW, SHORT]) {
        await page.setViewportSize(size);
        await expectNoOverflow(page, `${size.width} px`);
      }
    });
  });
}
