// What the boards show online to seat 1, to whoever waits, and to a spectator.
import type { Page } from '@playwright/test';
import { audit } from './support/auditing.ts';
import { expect, invite, join, test } from './support/online.ts';
import { button, cell, expectPhase } from './support/visitor.ts';

// They run once, at the size that leaves the least room.
test.use({ viewport: { width: 360, height: 740 } });

async function watch(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await button(page, 'Watch').click();
  await expectPhase(page, 'waiting');
  return page;
}

async function answer(page: Page, count: number): Promise<void> {
  for (let done = 0; done < count; done++) {
    await cell(page, 'A').click();
    await button(page, 'Continue').click();
  }
}

function standings(page: Page) {
  return page.getByRole('list', { name: 'Duel' }).getByRole('listitem');
}

test('a duel shows each their own questions, and everyone both scores', async ({
  ana,
  ben,
  newVisitor,
}) => {
  const url = await invite(ana, 'trivia');
  await ben.goto(url);
  await ben.getByLabel('Your name').fill('Ben');
  await ben.getByLabel('Hard', { exact: true }).check();
  await button(ben, 'Join').click();
  const cleo = await watch(await newVisitor(), url);
  await expect(cleo.locator('#prompt')).toHaveText('Waiting for Ana and Ben...');
  await expect(cell(cleo, 'A')).toHaveCount(0);

  await cell(ben, 'A').click();
  await answer(ana, 2);
  await expect(standings(ben)).toHaveText([/Ana.*8 to go/s, /Ben.*9 to go.*Hard/s]);
  await expectPhase(ben, 'pause');
  await audit(ben, 'a pause in a duel');
  await button(ben, 'Continue').click();

  await answer(ben, 9);
  await expectPhase(ben, 'waiting');
  await expect(cell(ben, 'A')).toHaveCount(0);
  for (const page of [ben, cleo])
    await expect(standings(page)).toHaveText([/Ana.*8 to go/s, /Ben.*finished/s]);
  await audit(cleo, 'the scoreboard');

  await answer(ana, 7);
  await cell(ana, 'A').click();
  for (const page of [ana, ben, cleo])
    await expect(page.getByRole('heading', { name: /Right answers: \d+ to \d+/ })).toBeVisible();
  const [, right] = /(\d+) right/.exec((await standings(ben).last().textContent()) ?? '') ?? [];
  await expect(ben.locator('.misses li')).toHaveCount(10 - Number(right));
  await expect(cleo.locator('.misses')).toHaveCount(0);
});

test('a throw made first is shown as made, and hides no round from the others', async ({
  ana,
  ben,
  newVisitor,
}) => {
  const url = await invite(ana, 'rps');
  await join(ben, url);
  const cleo = await watch(await newVisitor(), url);
  await expect(cell(cleo, 'rock')).toHaveCount(0);
  await cell(ana, 'paper').click();
  await cell(ben, 'scissors').click();
  await expect(ben.locator('.mat')).toContainText('Scissors cut paper');
  await cell(ben, 'rock').click();
  for (const page of [ana, ben, cleo])
    await expect(page.locator('.corner', { hasText: 'Ready' })).toContainText('Ben');
  for (const page of [ana, cleo])
    await expect(page.locator('.mat')).toContainText('Scissors cut paper');
  await expect(ben.locator('.mat')).not.toContainText('Scissors cut paper');
  await audit(ana, 'a throw made first');
});

test("a fleet that is not yet placed says so, and none is a spectator's", async ({
  ana,
  ben,
  newVisitor,
}) => {
  const url = await invite(ana, 'battleship');
  await join(ben, url);
  const cleo = await watch(await newVisitor(), url);
  await expect(cleo.getByText('still being placed')).toHaveCount(2);
  await button(ben, 'Shuffle').click();
  await button(ben, 'Start').click();
  await expect(ben.getByText('still being placed')).toHaveCount(1);
  await expect(cleo.locator('.home')).toContainText('still being placed');
  await expect(cleo.getByText('still being placed')).toHaveCount(1);
  await expect(cleo.locator('.status h2')).toHaveText(['Ben', 'Ana']);
  await button(cleo, 'ASCII').click();
  await expect(cleo.getByRole('application')).toContainText(/Ana.*Ben.*Not placed/s);
  await expect(cleo.getByLabel('Type a move')).toHaveCount(0);
});

test('whoever waits for a secret sees who is setting it, or the leg just played', async ({
  ana,
  ben,
  newVisitor,
}) => {
  await join(ben, await invite(ana, 'hangman'));
  await expect(ana.getByText('Ben is choosing the word')).toBeVisible();

  const url = await invite(ana, 'mastermind');
  await join(ben, url);
  const cleo = await watch(await newVisitor(), url);
  for (const page of [ben, ana]) {
    await cell(page, 'hole:0').focus();
    await page.keyboard.type('1234\n');
  }
  await expect(cleo.locator('.leg h2')).toHaveText(/Ana\s*1 row/);
  await button(ana, 'Continue').click();
  await cell(ana, 'hole:0').focus();
  await ana.keyboard.type('4321\n');
  await expect(cleo.locator('.leg h2')).toHaveText('Ben');
  await expectPhase(ben, 'pause');
});
