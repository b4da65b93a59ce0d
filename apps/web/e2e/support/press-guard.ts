import type { Locator, Page } from '@playwright/test';

/** Waits until the site takes presses again. It ignores them just after the screen has changed. */
export async function waitOutGuard(page: Page): Promise<void> {
  await page.waitForFunction(() => !('guarded' in document.documentElement.dataset), null, {
    polling: 20,
  });
}

/** Runs in the page. The guard stops a click at the window, before the document hears it. */
function watchClicks(): void {
  addEventListener('click', () => Object.assign(globalThis, { clickWasIgnored: true }), true);
  document.addEventListener(
    'click',
    () => Object.assign(globalThis, { clickWasIgnored: false }),
    true,
  );
}

let repeatsIgnoredClicks = false;

/**
 * The screen may change between the wait for the guard and the click. A person would press again,
 * and so does every locator from here on.
 */
function repeatIgnoredClicks(locators: Locator): void {
  if (repeatsIgnoredClicks) return;
  repeatsIgnoredClicks = true;
  for (const method of ['click', 'tap'] as const) {
    const press = locators[method];
    locators[method] = async function (this: Locator, options): Promise<void> {
      await press.call(this, options);
      const wasIgnored = await this.page()
        .evaluate(
          () =>
            Reflect.get(globalThis, 'clickWasIgnored') &&
            'guarded' in document.documentElement.dataset,
        )
        // The click may have led to another page.
        .catch(() => false);
      if (wasIgnored) await press.call(this, options);
    };
  }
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
  await page.addInitScript(watchClicks);
  repeatIgnoredClicks(Object.getPrototypeOf(page.locator('html')));
  await page.addLocatorHandler(
    page.locator('html[data-guarded]'),
    // A test may end, and close the page, in the middle of the wait.
    () => waitOutGuard(page).catch(() => undefined),
    { noWaitAfter: true },
  );
}
