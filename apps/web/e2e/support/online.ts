import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { type GameId, listingOf } from '@worldcraft/core';
import { type TestServer, withServer } from './server.ts';
import { watchContext } from './site.ts';
import { button, cell, expectMarked, expectPhase, link } from './visitor.ts';

interface Fixtures {
  /** The server's host key, if it is to have one. */
  hostKey: string | undefined;
  /** The name by which the browsers know the server. */
  hostName: string;
  server: TestServer;
  /** Opens a browser with a profile of its own, as someone in another town would. */
  newVisitor: () => Promise<Page>;
  ana: Page;
  ben: Page;
}

/** A real server, and browsers that share nothing. A page error in any of them fails the test. */
export const test = base.extend<Fixtures>({
  serviceWorkers: 'block',
  contextOptions: { reducedMotion: 'reduce' },
  hostKey: [undefined, { option: true }],
  hostName: ['localhost', { option: true }],

  server: ({ hostKey }, use) => withServer(use, { hostKey }),

  newVisitor: async ({ browser, server, hostName, serviceWorkers }, use) => {
    const baseURL = `http://${hostName}:${server.port}`;
    const opened: { context: BrowserContext; faults: readonly string[] }[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL, serviceWorkers });
      opened.push({ context, faults: watchContext(context, baseURL) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },

  ana: async ({ newVisitor }, use) => use(await newVisitor()),
  ben: async ({ newVisitor }, use) => use(await newVisitor()),
});

export { expect };

export const ROOM_ADDRESS = /\/join\/\?code=[A-Z\d]{6}$/;

/** The link in a lobby. */
export async function lobbyLink(page: Page): Promise<string> {
  return page.getByLabel('Send this link to your friend').inputValue();
}

/** Invites a friend as Ana, with some of the form's choices ticked. Gives the link. */
export async function invite(page: Page, game: GameId, ...choices: string[]): Promise<string> {
  await page.goto('/join/');
  await button(page, listingOf(game).name.en).click();
  await page.getByLabel('Your name').fill('Ana');
  for (const choice of choices) await page.getByLabel(choice, { exact: true }).check();
  await button(page, 'Create the invitation').click();
  return lobbyLink(page);
}

export async function join(page: Page, url: string, name = 'Ben'): Promise<void> {
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page.locator('[data-phase]')).toBeVisible();
}

/** Starts tic-tac-toe with Ana to move. Gives the link. */
export async function startNoughts(ana: Page, ben: Page): Promise<string> {
  const url = await invite(ana, 'tic-tac-toe', 'Me');
  await join(ben, url);
  await expectPhase(ana, 'turn');
  return url;
}

/** Two mark cells by turns, and each sees the other's. */
export async function takeTurns(first: Page, second: Page, ...cells: string[]): Promise<void> {
  for (const [index, name] of cells.entries()) {
    const [mover, rival] = index % 2 === 0 ? [first, second] : [second, first];
    await expectPhase(mover, 'turn');
    await cell(mover, name).click();
    await expectMarked(rival, name);
  }
}

export async function leaveForHome(page: Page): Promise<void> {
  await link(page, 'Menu').first().click();
  await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
}
