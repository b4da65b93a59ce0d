import { Table } from '../support/playing.ts';
import { expect } from '../support/site.ts';
import { goHome } from '../support/visitor.ts';
import { passSeconds } from './device.ts';
import { type Position, readPosition } from './position.ts';
import { expectNoSecret, expectSameAsTwin } from './secrets.ts';
import type { Walk } from './walk.ts';

/** Longer than any clock, so one that ran on while the board was out of sight would run out. */
const AWAY_SECONDS = 4000;

/**
 * Finds a position again in a page that has opened it afresh. Such a page cannot know who is
 * looking, so it may ask first. Gives `false` if a private board's pause has given way to that.
 */
async function expectReopened(walk: Walk, table: Table, before: Position): Promise<boolean> {
  const { id, series } = before;
  const asksFirst = await walk.takeScreen(table, before.phase);
  const isPauseOver = asksFirst && before.phase === 'pause';
  const expected = isPauseOver ? { id, series, phase: 'handover' } : before;
  await expect.poll(() => readPosition(table.page)).toMatchObject({ ...expected });
  return !isPauseOver;
}

/** Each leaves the game, and comes back to it. It gives `false` if the position rightly differs. */
export const INTERRUPTIONS = {
  async reload(walk, before) {
    await walk.page.reload();
    return expectReopened(walk, walk.table, before);
  },

  async 'the menu and Back'(walk, before) {
    await goHome(walk.page);
    await passSeconds(walk.page, AWAY_SECONDS);
    await walk.page.goBack();
    return expectReopened(walk, walk.table, before);
  },

  async 'Back and forward'(walk, before) {
    const { page } = walk;
    await page.goBack();
    // Before a game there is the menu, or the ending of the last one.
    await expect(page.locator(walk.isFirstGame ? 'h1:not(.game-room *)' : '.ending')).toBeVisible();
    await passSeconds(page, AWAY_SECONDS);
    await page.goForward();
    await expect(page.locator(walk.isFirstGame ? 'h1:not(.game-room *)' : '.ending')).toBeHidden();
    return expectReopened(walk, walk.table, before);
  },

  async language({ page }, { id, phase, series, clock, words }) {
    await page.locator('header .language').click();
    await expect.poll(async () => (await readPosition(page)).words).not.toBe(words);
    expect(await readPosition(page)).toMatchObject({ id, phase, series, clock });
    await page.locator('header .language').click();
    // Writes take their turn at one lock, so this one follows the language's.
    await page.evaluate(() => navigator.locks.request('worldcraft', () => undefined));
    return true;
  },

  async theme({ page }) {
    await page.locator('header [aria-pressed]').first().click();
    return true;
  },

  async 'ASCII mode'(walk, { id, phase, series, clock }) {
    const { page, table } = walk;
    await table.button('ASCII').click();
    if (phase !== 'handover') await expect(page.getByRole('application')).toBeVisible();
    expect(await readPosition(page)).toMatchObject({ id, phase, series, clock });
    await expectNoSecret(walk);
    await expectSameAsTwin(walk);
    await table.button('ASCII').click();
    return true;
  },

  async 'a dialog'({ page, table, random, text }, { phase }) {
    const names = [text.rules, text.options, ...(phase === 'over' ? [] : [text.resign])];
    await table.button(random.pick(names)).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await passSeconds(page, AWAY_SECONDS);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    return true;
  },

  async 'a second tab'(walk, before) {
    const tab = new Table(await walk.page.context().newPage(), false);
    await tab.page.goto(walk.page.url());
    await expectReopened(walk, tab, before);
    await expectNoSecret(walk, tab);
    await tab.page.close();
    await expectSameAsTwin(walk);
    return true;
  },
} satisfies Record<string, (walk: Walk, before: Position) => Promise<boolean>>;

export type Interruption = keyof typeof INTERRUPTIONS;
