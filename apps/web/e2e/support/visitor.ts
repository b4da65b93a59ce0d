import type { Locator, Page } from '@playwright/test';
import type { GameId, Phase } from '@worldcraft/core';
import { expect } from './site.ts';
import { type BoardMove, TEST_KITS } from './test-kits.ts';

export const MARIA = { cdia: 'Maria@=z+w', birthDate: '02/08/1986', alias: 'Mariana' };

/** Two people need no pause for the computer, and nothing is left to chance. */
export const TWO_AT_NOUGHTS = 'play/tic-tac-toe/?vs=human&first=me';

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function link(within: Page | Locator, name: string): Locator {
  return within.getByRole('link', { name, exact: true });
}

export function heading(page: Page): Locator {
  return page.getByRole('heading', { level: 1 });
}

export function cell(page: Page, name: string): Locator {
  return page.locator(`[data-cell="${name}"]`);
}

export function notices(page: Page): Locator {
  return page.locator('.notice');
}

export async function expectPhase(page: Page, phase: Phase): Promise<void> {
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
}

/** Goes to the menu by its link, which keeps whatever the tab holds only in memory. */
export async function goHome(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'WorldCraft Arcade' }).click();
  await expect(page.getByRole('list', { name: /Games|Juegos/ })).toBeVisible();
}

export async function fillRegistration(
  page: Page,
  { cdia, birthDate, alias, level }: typeof MARIA & { level?: string },
): Promise<void> {
  await page.getByLabel('CDIA').fill(cdia);
  await page.getByLabel('Birth date').fill(birthDate);
  await page.getByLabel('Alias').fill(alias);
  if (level === undefined) return;
  await page.getByLabel('Yes, I have').check();
  await page.getByLabel('The level that you reached').fill(level);
}

export async function register(page: Page, player = MARIA): Promise<void> {
  await page.goto('register/');
  await fillRegistration(page, player);
  await button(page, 'Register').click();
  await expect(heading(page)).toHaveText(`Welcome, ${player.alias}!`);
}

/** Marks cells of tic-tac-toe. A mark is shown only once the attempt to save it is over. */
export async function mark(page: Page, ...cells: string[]): Promise<void> {
  for (const name of cells) {
    await cell(page, name).click();
    await expectMarked(page, name);
  }
}

export async function expectMarked(page: Page, ...cells: string[]): Promise<void> {
  for (const name of cells) await expect(cell(page, name)).toHaveAccessibleName(/: [XO]$/);
}

export async function resign(page: Page): Promise<void> {
  const name = /^(Resign|Rendirse|Stop practice|Terminar la práctica)$/;
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await expectPhase(page, 'over');
}

/** How each kind of first move is made, in either language. */
const FIRST_MOVES: Record<BoardMove['input'], (page: Page, text: string) => Promise<void>> = {
  cell: (page, text) => cell(page, text).click(),
  async secret(page, text) {
    await page.getByLabel(/secret word|palabra secreta/).fill(text);
    await page.keyboard.press('Enter');
  },
  async fleet(page) {
    await page.locator('.actions').getByRole('button').nth(1).click();
    await page.getByRole('button', { name: /^(Start|Empezar)$/ }).click();
  },
  async row(page, text) {
    await expectPhase(page, 'turn');
    await cell(page, 'hole:0').focus();
    await page.keyboard.type(`${text}\n`);
  },
};

/** For each game, an address and a first move after which the computer, if there is one, answers. */
export const OPENINGS = Object.fromEntries(
  Object.entries(TEST_KITS).map(
    ([
      game,
      {
        opening: { query, move },
      },
    ]) => [
      game,
      {
        address: `play/${game}/?seed=a&${query}`,
        move: (page: Page) => FIRST_MOVES[move.input](page, move.text),
      },
    ],
  ),
) as Record<GameId, { address: string; move(page: Page): Promise<void> }>;

export type DocumentKey = [collection: string, key: string];

/** Every document in the site's database. */
export function storedDocuments(page: Page): Promise<{ key: DocumentKey; text: string }[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('worldcraft'));
    const store = database.transaction('documents').objectStore('documents');
    const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return keys.map((key, index) => ({ key: key as DocumentKey, text: String(texts[index]) }));
  });
}

export async function storeDocument(page: Page, key: DocumentKey, text: string): Promise<void> {
  await page.evaluate(
    async (document) => {
      const opening = indexedDB.open('worldcraft');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('documents', 'readwrite');
      writing.objectStore('documents').put(document.text, document.key);
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
    },
    { key, text },
  );
}
