import type { Page } from '@playwright/test';

/** Waits until the site takes presses again. It ignores them just after the screen has changed. */
export async function waitOutGuard(page: Page): Promise<void> {
  await page.waitForFunction(() => !('guarded' in document.documentElement.dataset), null, {
    polling: 20,
  });
}

/**
 * Makes a page's presses as deliberate as a person's: every action of a locator, `keyboard.press`
 * and `keyboard.type` wait out the guard. `mouse`, `touchscreen` and `keyboard.down` do not, so a
 * test can still press too soon.
 */
export async function pressDeliberately(page: Page): Promise<void> {
  const { keyboard } = page;
  for (const method of ['press', 'type'] as const) {
    const send = keyboard[method].bind(keyboard);
    keyboard[method] = async (keys, options): Promise<void> => {
      await waitOutGuard(page);
      await send(keys, options);
    };
  }
  await page.addLocatorHandler(
    page.locator('html[data-guarded]'),
    // A test may end, and close the page, in the middle of the wait.
    () => waitOutGuard(page).catch(() => undefined),
    { noWaitAfter: true },
  );
}
