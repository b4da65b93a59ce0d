import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { historyMessages } from '@worldcraft/core/progress';
import { sharingMessages } from '../../src/lib/challenges/messages.ts';
import { battleshipMessages } from '../../src/lib/games/battleship/messages.ts';
import { shellMessages } from '../../src/lib/messages/shell.ts';
import { playerMessages } from '../../src/lib/players/messages.ts';
import { tableMessages } from '../../src/lib/table/messages.ts';
import { expect, test as base } from './site.ts';
import { button, MARIA, register } from './visitor.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
export const WIDEST_ALIAS = 'W'.repeat(24);

type Words = typeof shellMessages.en & {
  battleship: typeof battleshipMessages.en;
  challenges: typeof sharingMessages.en;
  history: typeof historyMessages.en;
  player: typeof playerMessages.en;
  table: typeof tableMessages.en;
};

/**
 * Every screen is seen by a player with the widest alias: on the desktop in English and by day,
 * and on the narrowest phone in Spanish, whose words are longer, and by night.
 */
export const test = base.extend<{ words: Words }>({
  serviceWorkers: 'block',
  contextOptions: { reducedMotion: 'reduce' },

  words: [
    async ({ page, isMobile }, use) => {
      await register(page, { ...MARIA, alias: WIDEST_ALIAS });
      if (isMobile) {
        await page.setViewportSize({ width: 320, height: 640 });
        await page.emulateMedia({ colorScheme: 'dark' });
        await button(page, 'Español').click();
        // Writes take their turn at one lock, so this one follows the language's.
        await page.evaluate(() => navigator.locks.request('worldcraft', () => undefined));
      }
      const language = isMobile ? 'es' : 'en';
      await use({
        ...shellMessages[language],
        battleship: battleshipMessages[language],
        challenges: sharingMessages[language],
        history: historyMessages[language],
        player: playerMessages[language],
        table: tableMessages[language],
      });
    },
    { auto: true },
  ],
});

/** Axe finds nothing, nothing scrolls sideways, and nothing is set to move. */
export async function audit(page: Page, screen: string): Promise<void> {
  await page.evaluate(async () => void (await document.fonts.ready));
  // The site has no frames, so axe needs no second page in which to gather its results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.withTags(TAGS).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary ?? ''}`),
  );
  const layout = await page.evaluate(() => {
    const all = [...document.querySelectorAll('*')];
    const name = (element: Element): string => `${element.localName}.${element.classList.value}`;
    const scrolls = (element: Element): boolean =>
      element === document.documentElement ||
      /auto|scroll/.test(getComputedStyle(element).overflowX);
    const moves = (element: Element): boolean =>
      [null, '::before', '::after']
        .map((part) => getComputedStyle(element, part))
        .some((style) => style.animationName !== 'none' || style.transitionDuration !== '0s');
    return {
      sideways: all
        .filter((each) => scrolls(each) && each.scrollWidth > each.clientWidth)
        .map(name),
      moving: all.filter(moves).map(name),
      animations: document.getAnimations().length,
    };
  });
  expect
    .soft({ found, ...layout }, screen)
    .toEqual({ found: [], sideways: [], moving: [], animations: 0 });
}

/** Audits the game as it is drawn, and again in ASCII mode. */
export async function auditBoard(page: Page, screen: string): Promise<void> {
  await audit(page, screen);
  await button(page, 'ASCII').click();
  await expect(page.getByRole('application')).toBeVisible();
  await audit(page, `${screen} in ASCII`);
  await button(page, 'ASCII').click();
}

export async function auditDialog(page: Page, name: string): Promise<void> {
  const opener = page.getByRole('button', { name }).first();
  await opener.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, name);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(opener).toBeFocused();
}
