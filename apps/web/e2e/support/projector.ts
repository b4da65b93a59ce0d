// Drives the host's screen, in English, as a teacher would.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Phase } from '@worldcraft/core/quiz';
import { controlMessages } from '../../src/lib/quiz/host/controls/messages.ts';
import { button } from './visitor.ts';

const text = controlMessages.en;

export function stage(page: Page): Locator {
  return page.locator('.projector');
}

export async function expectStage(page: Page, phase: Phase, number?: number): Promise<void> {
  const numbered = number === undefined ? '' : `[data-number="${number}"]`;
  await expect(page.locator(`.projector[data-phase="${phase}"]${numbered}`)).toBeVisible();
}

/** The code in the projector's lobby. */
export function lobbyCode(page: Page): Promise<string> {
  return page.locator('[data-code]').innerText();
}

export function lobbyNames(page: Page): Locator {
  return stage(page).locator('li bdi');
}

/** Presses the clicker, and waits for the phase that it leads to. */
export async function goOn(page: Page, phase: Phase, number?: number): Promise<void> {
  await page.keyboard.press('PageDown');
  await expectStage(page, phase, number);
}

export async function expectAnswered(page: Page, count: number): Promise<void> {
  await expect(page.locator('[data-answered]')).toHaveAttribute('data-answered', String(count));
}

/** Waits until the screen says that the server is out of reach, or no longer says so. */
export async function expectLink(page: Page, link: 'lost' | 'connected'): Promise<void> {
  await expect(page.getByText('No connection to the server')).toHaveCount(link === 'lost' ? 1 : 0);
}

/** Presses "Pause" or "Lock the room", and waits until it has changed. */
export async function toggle(page: Page, control: 'pause' | 'lock'): Promise<void> {
  const toggled = button(page, text[control]);
  const wasOn = (await toggled.getAttribute('aria-pressed')) === 'true';
  await toggled.click();
  await expect(toggled).toHaveAttribute('aria-pressed', String(!wasOn));
}

/** Skips the question or ends the quiz, and confirms it. */
export async function confirm(page: Page, control: 'skip' | 'end'): Promise<void> {
  await button(page, text[control]).click();
  await button(page.getByRole('dialog'), text[control]).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Counts one of the commonest answers at a reveal as right. */
export async function accept(page: Page, answer: string): Promise<void> {
  await button(page, `Accept: ${answer}`).click();
  await expect(button(page, `Take back: ${answer}`)).toBeVisible();
}

/** Does something to one pupil in the projector's list, and closes the list. */
export async function managePupil(
  page: Page,
  name: string,
  action: 'remove' | 'readmit' | 'release' | { rename: string },
): Promise<void> {
  await page.getByRole('button', { name: /^(Pupils|Players|Teams)$/ }).click();
  const list = page.getByRole('dialog');
  await list.getByText(name, { exact: true }).click();
  if (typeof action === 'object') {
    await list.getByLabel(text.name, { exact: true }).fill(action.rename);
    await button(list, text.rename).click();
    await expect(list.getByText(action.rename, { exact: true })).toBeVisible();
  } else {
    await button(list, text[action]).click();
    const after = { remove: text.readmit, readmit: text.remove, release: text.released(name) };
    await expect(list.getByText(after[action], { exact: true })).toBeVisible();
  }
  await button(list, 'Close').click();
  await expect(list).toBeHidden();
}

/** The names on a step of the podium. */
export function podium(page: Page, place: 1 | 2 | 3): Locator {
  return stage(page).locator(`[data-place="${place}"] bdi`);
}

export function team(page: Page, name: string): Locator {
  return page.getByRole('group', { name, exact: true });
}

/** Every piece of text on the stage is within the window, and clear of the controls. */
export async function expectToFit(page: Page, screen: string): Promise<void> {
  await page.evaluate(async () => void (await document.fonts.ready));
  const spilt = (): Promise<string[]> =>
    page.evaluate(() => {
      const overflows = (box: Element): boolean =>
        box.scrollHeight > box.clientHeight + 16 || box.scrollWidth > box.clientWidth + 8;
      const fitted = [...document.querySelectorAll('[data-fitted]')];
      return [...document.querySelectorAll('html, .projector, [data-fitted] :is(.card, ol > li)')]
        .concat(fitted.flatMap(({ parentElement }) => parentElement ?? []))
        .filter(overflows)
        .map(({ className, localName }) => `${localName}.${className}`);
    });
  await expect.poll(spilt, { message: screen }).toEqual([]);
}
