// The walk decides when time passes, so that a slow machine sees just what a fast one does.
import type { Page } from '@playwright/test';

/** Runs in every tab. What it keeps in `localStorage` outlives a reload. */
export function prepareDevice(): void {
  const PACE_MS = 700;
  const START = Date.UTC(2026, 2, 30, 12);
  const read = (key: string): number => Number(localStorage.getItem(`walk.${key}`));
  const wait = setTimeout;

  Date.now = (): number => START + read('passed');
  Math.random = (): number => {
    const seed = ((read('seed') || 1) * 48271) % 2147483647;
    localStorage.setItem('walk.seed', String(seed));
    return seed / 2147483647;
  };

  function waitForLeave(job: () => void): unknown {
    const timer = setInterval(() => {
      if (!read('computerMoves')) return;
      clearInterval(timer);
      job();
    }, 10);
    return timer;
  }
  Object.assign(globalThis, {
    setTimeout: (job: () => void, ms?: number) =>
      ms === PACE_MS ? waitForLeave(job) : wait(job, ms),
  });
}

async function setKey(page: Page, key: string, value: number): Promise<void> {
  await page.evaluate((item) => localStorage.setItem(...item), [
    `walk.${key}`,
    String(value),
  ] as const);
}

export async function passSeconds(page: Page, seconds: number): Promise<void> {
  const passed = await page.evaluate(() => Number(localStorage.getItem('walk.passed')));
  await setKey(page, 'passed', passed + seconds * 1000);
}

/** The computer thinks for as long as it is not let move. */
export function letComputerMove(page: Page, mayMove: boolean): Promise<void> {
  return setKey(page, 'computerMoves', Number(mayMove));
}
