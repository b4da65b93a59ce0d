import type { Locator, Page } from '@playwright/test';
import { GAME_IDS, listingOf } from '@worldcraft/core';
import { openReview, reviewLink, summary, takeHint, tip } from './support/coach.ts';
import { expect, makeMove, pointer, tabTo, test } from './support/playing.ts';
import { TEST_KITS } from './support/test-kits.ts';
import {
  heading,
  link,
  mark,
  resign,
  storedDocuments,
  storeDocument,
  TWO_AT_NOUGHTS,
} from './support/visitor.ts';

function caption(page: Page): Locator {
  return page.getByRole('region', { name: 'Replay' }).getByRole('status');
}

function accuracy(page: Page): Locator {
  return summary(page).locator('strong');
}

/** X wins, because of the first move of O. */
async function playBetweenTwo(page: Page): Promise<void> {
  await page.goto(TWO_AT_NOUGHTS);
  await mark(page, '1', '4', '2', '5', '3');
}

for (const game of GAME_IDS) {
  test(`${game} is reviewed from its end and from the history`, async ({ page, table }) => {
    const { moves, firstStep, rated } = TEST_KITS[game].review;
    const title = `Review: ${listingOf(game).name.en}`;
    await table.open(game);
    for (const move of moves((await table.record()).deal))
      await makeMove(table, pointer(table), move);
    if (game !== 'trivia') await resign(page);

    await openReview(page);
    await expect(heading(page)).toHaveText(title);
    // So few moves earn no accuracy.
    await expect(accuracy(page)).toHaveCount(0);
    await expect(summary(page).getByText('too few moves')).toHaveCount(Number(rated));
    await expect(link(page, 'Play again')).toHaveAttribute(
      'href',
      new RegExp(`/play/${game}/\\?again=\\w`),
    );
    await expect(page.getByRole('figure').first().getByRole('listitem')).not.toHaveCount(0);
    await expect(caption(page)).toContainText('The start of the game.');
    await table.button('Next step').click();
    await expect(page.getByRole('region', { name: 'Replay' })).toContainText(firstStep);
    const said = await summary(page).innerText();

    await link(page, 'Profile: Guest').click();
    await page.getByRole('link', { name: /^Review/ }).click();
    await expect(heading(page)).toHaveText(title);
    await expect(summary(page)).toHaveText(said, { useInnerText: true });
  });
}

test('each of two people has a review, which the keyboard steps through', async ({
  page,
  table,
}) => {
  const marks = page.getByRole('button', { name: /: [XO]$/ });
  await playBetweenTwo(page);
  await openReview(page);
  await expect(accuracy(page)).toHaveText('100');
  await expect(table.button('Next slip')).toHaveCount(0);

  await tabTo(page.getByRole('radio', { name: 'Player 1' }));
  await page.keyboard.press('ArrowRight');
  await expect(summary(page)).toContainText('Your move 1, at the left edge (4), let your rival');
  await tabTo(page.getByRole('slider'));
  for (const [key, count] of Object.entries({ End: 5, ArrowLeft: 4, Home: 0, ArrowRight: 1 })) {
    await page.keyboard.press(key);
    await expect(marks).toHaveCount(count);
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', `Step ${count} of 5`);
  }
  await tabTo(table.button('Next slip'));
  await page.keyboard.press('Enter');
  await expect(caption(page)).toContainText(/O on 4.*the centre \(5\) was safe/);
  await expect(page.getByRole('button', { name: /^5, centre.*better/ })).toBeVisible();
  await tabTo(table.button('Previous step'));
  for (let step = 0; step < 3; step++) await page.keyboard.press('Enter');
  await expect(table.button('Previous step')).toBeDisabled();
  await expect(table.button('Previous step')).toBeFocused();

  // The board is there to be read.
  await page.keyboard.press('9');
  await expect(marks).toHaveCount(0);
});

test('an accuracy is worked out once and kept', async ({ page, table }) => {
  await playBetweenTwo(page);
  await expect(reviewLink(page)).toContainText('100');
  const { id } = await table.record();
  const kept = (await storedDocuments(page)).find(({ key }) => key[0] === 'reviews');
  await storeDocument(page, ['reviews', id], kept?.text.replace('[100,', '[37,') ?? '');
  await page.goto(`review/?game=${id}`);
  await expect(accuracy(page)).toHaveText('37');
  await link(page, 'Profile: Guest').click();
  await expect(page.getByRole('figure', { name: /^Accuracy/ })).toContainText('37');
});

test('the replay works while the worker is busy, and the page stands in if it fails', async ({
  page,
  table,
}) => {
  await page.route('**/coach.worker*', () => undefined);
  await playBetweenTwo(page);
  await reviewLink(page).click();
  await table.button('Next step').click();
  await expect(caption(page)).toContainText('X on 1');
  await expect(page.getByText('The coach is going over the game')).toBeVisible();

  await page.unrouteAll();
  await page.route('**/coach.worker*', (route) => route.abort());
  await page.reload();
  await expect(accuracy(page)).toHaveText('100');
});

test('a game that is missing or unfinished is not reviewed', async ({ page, table }) => {
  await table.open('hangman');
  await table.move(() => table.cell('e').click());
  const { id } = await table.record();
  for (const [query, text] of [
    [`?game=${id}`, 'That game is not over yet.'],
    ['?game=../<b>', 'That game is not on this device.'],
    ['', 'You have not finished a game yet.'],
  ] as const) {
    await page.goto(`review/${query}`);
    await expect(page.getByText(text)).toBeVisible();
    await expect(page.locator('.notice')).toHaveCount(0);
  }
});

test.describe('hangman with a pack', () => {
  test.beforeEach(async ({ page }) => {
    const items = [{ word: 'Sevilla', category: null }];
    const pack = { format: 1, id: 'cities', name: 'Cities', kind: 'words', items };
    await page.goto('./');
    await expect(heading(page)).toBeVisible();
    await storeDocument(page, ['packs', pack.id], JSON.stringify(pack));
  });

  test('has hints and a review that go by its words', async ({ page, table }) => {
    await page.goto('play/hangman/?pack=Cities');
    await table.seated();
    for (const letter of 'aeils') await table.move(() => table.cell(letter).click());
    await takeHint(page);
    await expect(tip(page)).toHaveText(/^1 of the pack's words fits\. Likeliest letters: V 9\d%/);
    await table.cell('v').click();
    await openReview(page);
    await expect(accuracy(page)).toHaveText('100');
  });

  test('is reviewed by its score if it was a practice', async ({ page, table }) => {
    await page.goto('play/hangman/?pack=Cities&practice=yes');
    await table.seated();
    for (const letter of 'bcdfg') await table.move(() => table.cell(letter).click());
    await table.cell('h').click();
    await openReview(page);
    await expect(summary(page).getByRole('listitem')).toHaveText([
      'You found 0 of 1 word.',
      'Missed: SEVILLA.',
    ]);
    await expect(accuracy(page)).toHaveCount(0);
  });
});
