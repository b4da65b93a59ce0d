import type { Locator, Page } from '@playwright/test';
import { PRESS_GUARD_MS } from '@worldcraft/core';
import { waitOutGuard } from './press-guard.ts';

export const DEVICES = ['key', 'mouse', 'touch'] as const;
export type Device = (typeof DEVICES)[number];

/** Presses at once, guard or no guard. Each press is a first click, as iOS reports every tap. */
export async function pressNow(page: Page, device: Device, target: Locator): Promise<void> {
  if (device === 'key') {
    await target.evaluate((element) => element.focus());
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    return;
  }
  const { x, y } = await target.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });
  await (device === 'mouse' ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
}

/** All the presses that `press` makes are at one instant for the page, however long they take. */
export async function inOneInstant(page: Page, press: () => Promise<void>): Promise<void> {
  await waitOutGuard(page);
  await page.evaluate(() => {
    const instant = performance.now();
    performance.now = (): number => instant;
  });
  await press();
  await page.evaluate(() => Reflect.deleteProperty(performance, 'now'));
  await page.waitForTimeout(PRESS_GUARD_MS);
}
