import type { Page } from '@playwright/test';
import { expect, test } from './support/playing.ts';
import {
  button,
  fillRegistration,
  heading,
  link,
  MARIA,
  mark,
  register,
  storedDocuments,
  TWO_AT_NOUGHTS,
} from './support/visitor.ts';

test.use({ serviceWorkers: 'block' });

const TAKEN = /That CDIA is already registered/;

function bornYearsAgo(years: number): string {
  return `01/01/${new Date().getFullYear() - years}`;
}

function accent(page: Page): Promise<string> {
  return page.getByText('Arcade', { exact: true }).evaluate((word) => getComputedStyle(word).color);
}

test('the checklist follows the CDIA as it is typed', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Register').click();
  const unmet = page.getByRole('listitem').filter({ hasText: 'Not met:' });
  await expect(unmet).toHaveCount(7);

  await page.getByLabel('CDIA').pressSequentially('Maria@');
  await expect(unmet).toHaveText([/exactly 10/, /a \+ sign/, /one of these signs/]);
  await page.getByLabel('CDIA').pressSequentially('=z+w');
  await expect(unmet).toHaveCount(0);
});

test('every broken rule is shown at once, and goes as it is mended', async ({ page }) => {
  await page.goto('register/');
  await fillRegistration(page, {
    cdia: 'kkk1k',
    birthDate: '31/02/1990',
    alias: 'a b',
    level: '0',
  });
  await button(page, 'Register').click();

  await expect(page.getByLabel('CDIA')).toBeFocused();
  await expect(page.getByLabel('CDIA')).toBeInViewport();
  await expect(page.getByRole('listitem').filter({ hasText: 'Not met:' })).toHaveCount(7);
  await expect(page.getByLabel('Birth date')).toHaveAccessibleDescription(/does not exist/);
  await expect(page.getByLabel('Alias')).toHaveAccessibleDescription(
    /5 to 24.*must have no spaces/,
  );
  await expect(page.getByLabel('The level')).toHaveAccessibleDescription(/from 1 to 100/);

  await fillRegistration(page, { ...MARIA, level: '7' });
  await expect(page.locator('[aria-invalid="true"]')).toHaveCount(0);
});

test('a CDIA is taken in any letter case, even by another tab', async ({ page, context }) => {
  await page.goto('register/');
  await fillRegistration(page, { ...MARIA, cdia: MARIA.cdia.toUpperCase(), alias: 'Latecomer' });
  await register(await context.newPage());

  await button(page, 'Register').click();
  await expect(page.getByLabel('CDIA')).toHaveAccessibleDescription(TAKEN);
  await expect(page.getByLabel('Alias')).toHaveValue('Latecomer');

  await page.reload();
  await page.getByLabel('CDIA').fill(MARIA.cdia);
  await expect(page.getByLabel('CDIA')).toHaveAccessibleDescription(TAKEN);
});

test('a child is offered to play as a guest, and not as whoever played last', async ({ page }) => {
  await register(page);
  await page.goto('register/');
  await page.getByLabel('Birth date').fill(bornYearsAgo(8));
  await expect(page.getByText(/You must be 12 to register/)).toBeVisible();

  await link(page, 'Play as a guest').click();
  await expect(heading(page)).toHaveText('What shall we play?');
  await expect(link(page, 'Profile: Guest')).toBeVisible();
});

test('the world is revealed, and gives the site its accent', async ({ page }) => {
  await page.goto('register/');
  const plain = await accent(page);
  await fillRegistration(page, { ...MARIA, birthDate: bornYearsAgo(18), level: '60' });
  await button(page, 'Register').click();

  await expect(heading(page)).toBeFocused();
  await expect(heading(page)).toHaveAccessibleDescription('World 3 · Level 62');
  const own = await accent(page);
  expect(own).not.toBe(plain);

  await page.goto('./');
  await expect(page.getByText('World 3 · Level 62')).toBeVisible();
  expect(await accent(page)).toBe(own);
});

test('the birth date is not stored', async ({ page }) => {
  await register(page);
  const documents = (await storedDocuments(page)).map(({ text }) => text);
  const kept = [...documents, await page.evaluate(() => JSON.stringify(localStorage)), page.url()];
  expect(kept.join()).toContain('over-20');
  // An id is a long run of digits, in which the year may fall by chance.
  expect(kept.join()).not.toMatch(/\b1986|birth|"age"/i);
});

test('the form suggests another code each time, which it accepts', async ({ page }) => {
  async function suggestion(): Promise<string> {
    await page.goto('register/');
    return (await page.getByText('picked for you').innerText()).slice(-10);
  }
  const cdia = await suggestion();
  expect(await suggestion()).not.toBe(cdia);
  await register(page, { ...MARIA, cdia });
});

test.describe("a guest's games", () => {
  async function win(page: Page): Promise<void> {
    await page.goto(TWO_AT_NOUGHTS);
    await mark(page, '1', '4', '2', '5', '3');
  }

  async function send(page: Page): Promise<void> {
    await page.goto('register/');
    await fillRegistration(page, MARIA);
    await button(page, 'Register').click();
  }

  async function addGuest(page: Page, name: string): Promise<void> {
    await page.goto('profile/');
    await page.getByLabel('Add a guest').fill(name);
    await button(page, 'Add').click();
  }

  test('come along by default, with their level and the daily try', async ({ page, table }) => {
    await page.goto('play/mastermind/?daily');
    await table.seated();
    const { deal } = await table.record();
    await table.move(() => page.keyboard.type(`${deal.code}\n`));
    await table.reaches('over');

    await send(page);
    await expect(page.getByRole('dialog')).toContainText('You have 1 game as a guest.');
    await expect(button(page, 'Yes, bring it all along')).toBeFocused();
    await button(page, 'Yes, bring it all along').click();
    await expect(heading(page)).toHaveAccessibleDescription('World 4 · Level 2');
    await page.goto('daily/');
    await expect(page.getByText('Done 1/10')).toBeVisible();
  });

  test('stay behind on a no, and closing the question registers nobody', async ({ page }) => {
    await win(page);
    await send(page);
    await button(page.getByRole('dialog'), 'Close').click();
    expect(JSON.stringify(await storedDocuments(page))).not.toContain(MARIA.alias);

    await button(page, 'Register').click();
    await button(page, 'No, start afresh').click();
    await link(page, 'Profile: Mariana').click();
    await expect(page.getByText('No finished games')).toBeVisible();
  });

  test('go with a name, and are not taken by using that name unasked', async ({ page }) => {
    await win(page);
    await addGuest(page, 'mariana');
    await button(page, 'Yes, bring it all along').click();
    await expect(heading(page)).toHaveText('mariana');

    await addGuest(page, 'MARIANA');
    await button(page, 'No, I am someone else').click();
    await expect(page.getByLabel('Add a guest')).toHaveAccessibleDescription(/Choose another/);

    await addGuest(page, 'Bea');
    await expect(heading(page)).toHaveText('Bea');
    await send(page);
    await expect(page.getByRole('dialog')).toContainText('called mariana here, with 1 game');
    await expect(button(page, 'No, I am someone else')).toBeFocused();
    await button(page, 'No, I am someone else').click();
    await link(page, 'Profile: Mariana (Maria@=z+w)').click();
    await expect(page.getByRole('radio', { name: 'mariana (named guest)' })).toBeVisible();
  });
});
