import type { Page } from '@playwright/test';
import type { Pack, PackQuestion } from '@worldcraft/core';
import { type LinkedGame, packLink } from '@worldcraft/core/links';
import { expect } from './site.ts';
import { storeDocument } from './visitor.ts';

export const PLAIN = { category: null, difficulty: null, explanation: null };

/** Questions whose right answer reads "yes". */
export function yesOrNo(name: string, ...questions: string[]): Pack {
  const items = questions.map((question): PackQuestion => ({
    ...PLAIN,
    question,
    answers: ['yes', 'no'],
    correct: 0,
  }));
  return { name, kind: 'questions', items };
}

/** A pack's link, relative to the site. */
export function linkTo(pack: Pack, how?: LinkedGame): string {
  const link = packLink('.', pack, how);
  if (!link.ok) throw new Error(link.problem.code);
  return link.value;
}

/** Puts a pack in the browser's library. */
export async function keep(page: Page, { pictures = {}, ...pack }: Pack): Promise<void> {
  await page.goto('./');
  await expect(page.getByRole('list', { name: /Games|Juegos/ })).toBeVisible();
  const id = pack.name.replace(/\W/g, '');
  await storeDocument(page, ['packs', id], JSON.stringify({ format: 2, id, ...pack }));
  for (const [key, data] of Object.entries(pictures))
    await storeDocument(page, ['pictures', key], JSON.stringify({ format: 1, id: key, data }));
}

/** Waits until what has been done so far is stored. Writes take their turn at one lock. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const isBusy = async (): Promise<boolean> => {
      const { held = [], pending = [] } = await navigator.locks.query();
      return [...held, ...pending].some(({ name }) => name === 'worldcraft');
    };
    // A write may ask for its turn only when the one before it has ended.
    do await navigator.locks.request('worldcraft', () => undefined);
    while (await isBusy());
  });
}
