import type { Locator, Page } from '@playwright/test';
import { expect } from './site.ts';
import { button } from './visitor.ts';

export function tip(page: Page): Locator {
  return page.locator('.tip');
}

export async function takeHint(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^(Hint|Pista)$/ }).click();
  await expect(tip(page)).toBeVisible();
}

/** The link at a game's end, which gains the accuracy once that is known. */
export function reviewLink(page: Page): Locator {
  return page.locator('[data-phase]').getByRole('link', { name: /^(Review|Análisis)/ });
}

/** What the coach says of the whole game. It is there only once the review is ready. */
export function summary(page: Page): Locator {
  return page.locator('.verdict');
}

export async function openReview(page: Page): Promise<void> {
  await reviewLink(page).click();
  await expect(summary(page)).toBeVisible();
}

/** The solver's advice, which is there only while no question is waiting for its answer. */
export function advice(page: Page): Locator {
  return page.locator('[aria-busy="false"] .advice');
}

/** The link that the finished game on show gives a friend. */
export async function dealLink(page: Page): Promise<string> {
  await button(page, 'Challenge a friend').click();
  return page.getByRole('dialog').locator('pre').innerText();
}
