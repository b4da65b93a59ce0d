import { join } from 'node:path';
import { GAME_IDS } from '@worldcraft/core';
import { audit, auditBoard, auditDialog, test, WIDEST_ALIAS } from './support/auditing.ts';
import { advice, openReview, reviewLink, takeHint } from './support/coach.ts';
import { BUILD, expect } from './support/site.ts';
import {
  button,
  cell,
  expectPhase,
  heading,
  link,
  MARIA,
  mark,
  notices,
  OPENINGS,
  resign,
  storeDocument,
  TWO_AT_NOUGHTS,
} from './support/visitor.ts';

test('registration', async ({ page, words }) => {
  await audit(page, 'the reveal');
  await page.goto('register/');
  await page.getByLabel(words.player.isBack).check();
  await audit(page, 'the empty form');
  await page.getByLabel('CDIA').fill(MARIA.cdia);
  await page.getByLabel(words.player.birthDate).fill(`01/01/${new Date().getFullYear() - 8}`);
  await button(page, words.register).click();
  await expect(page.getByLabel('CDIA')).toBeFocused();
  await audit(page, 'the refused form');
});

test('the home page, the profile and their dialogs', async ({ page, words }) => {
  await page.goto(TWO_AT_NOUGHTS);
  await mark(page, '1', '4', '2', '5', '3');
  await expect(reviewLink(page)).toContainText('100');
  await audit(page, 'a win between two');
  await openReview(page);
  await page.getByRole('radio').last().check();
  await page.locator('.slip').click();
  await audit(page, 'the review of a slip');
  for (const first of ['1', '2']) {
    await page.goto(TWO_AT_NOUGHTS);
    await mark(page, first);
  }
  await storeDocument(page, ['unfinished', 'torn'], '{');
  await page.goto('./');
  await expect(notices(page)).toBeVisible();
  await audit(page, 'home, with a notice');

  await page.goto('profile/');
  await expect(heading(page)).toHaveText(WIDEST_ALIAS);
  await audit(page, 'the profile');
  await auditDialog(page, words.player.remove);
  await auditDialog(page, words.player.discard);

  await page.getByRole('radio', { name: words.guest }).check();
  await expect(page.getByText(words.history.none)).toBeVisible();
  await audit(page, "a guest's profile");
  await page.goto('./');
  await expect(link(page, words.register)).toBeVisible();
  await audit(page, "a guest's home");
});

test('the rules, the goodbye and a missing page', async ({ page }) => {
  // Some hosts answer for a missing page with one that is there.
  await page.route('**/play/chess/', (route) =>
    route.fulfill({ path: join(BUILD, 'play', 'rps', 'index.html') }),
  );
  for (const address of ['rules/battleship/', 'goodbye/', 'review/', 'play/chess/']) {
    await page.goto(address);
    await expect(heading(page)).toBeVisible();
    await audit(page, address);
  }
});

for (const game of GAME_IDS) {
  const opening = OPENINGS[game];
  test(`${game}, from its set-up to its end`, async ({ page, words }) => {
    // A computer whose code never arrives thinks for as long as the audit takes.
    await page.route('**/computer.worker*', () => undefined);
    await page.goto(opening.address);
    await expectPhase(page, 'turn');
    await auditBoard(page, 'the first turn');
    await auditDialog(page, words.table.options);

    await opening.move(page);
    await expect(page.locator('[data-phase="turn"]')).toBeHidden();
    await auditBoard(page, 'after the first move');
    if (game !== 'trivia') await resign(page);
    await expect(reviewLink(page)).toBeVisible();
    await auditBoard(page, 'the end');
    await openReview(page);
    await page.getByRole('slider').press('ArrowRight');
    await audit(page, 'the review');
  });
}

test('guessing, shooting and the dialogs of a game', async ({ page, words }) => {
  await page.goto('play/hangman/?seed=a');
  for (const letter of 'eaxz') await cell(page, letter).click();
  await expect(cell(page, 'z')).toBeDisabled();
  await takeHint(page);
  await auditBoard(page, 'letters tried, and a hint');
  await auditDialog(page, words.table.rules);
  await auditDialog(page, words.table.resign);

  await page.goto('play/battleship/?seed=a&first=me');
  await OPENINGS.battleship.move(page);
  await expect(page.getByRole('button', { name: words.battleship.start })).toBeHidden();
  await auditBoard(page, 'the battle');
  await takeHint(page);
  await auditBoard(page, 'the heat map');
  await cell(page, 'A1').click();
  await resign(page);
  await auditDialog(page, words.challenges.share);
});

test('the hints of the other games', async ({ page }) => {
  for (const game of ['tic-tac-toe', 'trivia', 'mastermind']) {
    await page.goto(`play/${game}/?seed=a&first=me`);
    await takeHint(page);
    await audit(page, game);
  }
});

test('the solver', async ({ page }) => {
  for (const address of [
    'mastermind/?pegs=5',
    'hangman/?row=_a_a_a&row=e=no',
    'battleship/?row=E5=hit',
    `mastermind/?row=1111=0,0&row=${'W'.repeat(80)}`,
  ]) {
    await page.goto(`solve/${address}`);
    await expect(advice(page)).toBeVisible();
    await audit(page, address);
  }
});

test('the daily challenge, with a puzzle in each state', async ({ page, words }) => {
  await page.goto('play/hangman/?daily');
  await cell(page, 'e').click();
  await expect(cell(page, 'e')).toBeDisabled();
  await page.goto('play/mastermind/?daily');
  await resign(page);
  await link(page, words.daily).click();
  await expect(button(page, words.challenges.copy)).toBeVisible();
  await audit(page, 'the day');
  await page.goto('profile/');
  await expect(link(page, words.daily)).toBeVisible();
  await audit(page, 'the profile, with a streak');
});

test('two people, with a hand-over and a pause', async ({ page, words }) => {
  await page.goto('play/mastermind/?vs=human&pegs=6&colors=10&rows=1');
  await button(page, words.table.ready).click();
  await expectPhase(page, 'turn');
  await page.keyboard.type('123456');
  await audit(page, 'the widest code');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'handover');
  await audit(page, 'the hand-over');
  await button(page, words.table.ready).click();
  await expectPhase(page, 'turn');
  await page.keyboard.type('123465\n');
  await expectPhase(page, 'pause');
  await auditBoard(page, 'between the legs');
});

// Axe cannot judge text over the lamp's gradient, so each pair of colours is measured directly.
test("every world's accent can be read on every surface", async ({ page }) => {
  await page.goto('./');
  await expect(heading(page)).toBeVisible();
  for (const world of ['', '1', '2', '3', '4', '5', '6']) {
    const weak = await page.evaluate((number) => {
      document.documentElement.dataset.world = number;
      const probe = document.body.appendChild(document.createElement('i'));
      const luminance = (token: string): number => {
        probe.style.color = `var(--${token})`;
        const [red = 0, green = 0, blue = 0] = (getComputedStyle(probe).color.match(/\d+/g) ?? [])
          .map((channel) => Number(channel) / 255)
          .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      };
      const contrast = (one: string, other: string): number => {
        const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
      };
      const surfaces = ['page', 'lamp', 'surface', 'sunken'];
      const pairs = ['accent', 'ink', 'muted', 'good', 'bad', 'seat-0', 'seat-1'].flatMap((text) =>
        surfaces.map((surface) => [text, surface] as const),
      );
      const failing = [...pairs, ['on-accent', 'accent'] as const].filter(
        (pair) => contrast(pair[0], pair[1]) < 4.5,
      );
      probe.remove();
      return failing;
    }, world);
    expect.soft(weak, `world ${world}`).toEqual([]);
    await audit(page, `home in world ${world}`);
  }
});
