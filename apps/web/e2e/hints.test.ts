import { takeHint, tip } from './support/coach.ts';
import { expect, goOn, letterOf, pointer, test } from './support/playing.ts';
import { resign } from './support/visitor.ts';

test('a hint comes into view, and counts the codes and faults a draft', async ({ page, table }) => {
  await table.open('mastermind', 'role=guesser');
  await table.move(() => pointer(table).row('1122'));
  // So short a screen cannot show the hint and its button at once.
  await page.setViewportSize({ width: 360, height: 480 });
  await takeHint(page);
  await expect(tip(page)).toBeInViewport({ ratio: 0.9 });
  await expect(tip(page)).toHaveText(/^256 codes still fit\. A good guess: (\d{4})\. \1 fits/);

  // The hint has filled the row.
  for (let peg = 0; peg < 4; peg++) await page.keyboard.press('Backspace');
  await page.keyboard.type('1122');
  await expect(tip(page)).toContainText('1122 cannot be the code: it contradicts row 1.');
  for (let peg = 0; peg < 4; peg++) await page.keyboard.press('Backspace');
  await page.keyboard.type('1334');
  await expect(tip(page)).toContainText('1334 fits every row so far.');
  await table.move(() => page.keyboard.press('Enter'));
  await expect(tip(page)).toBeHidden();
});

test('tic-tac-toe: each free cell is judged, after a reload and in ASCII too', async ({
  page,
  table,
}) => {
  const ratings = table.board.locator('.rating');
  const verdicts = ['draw', 'draw', 'draw', 'draw', 'draw', 'loss', 'draw'];
  await table.open('tic-tac-toe');
  await table.move(() => table.cell('2').click());
  await expect(table.cell('5')).toHaveAccessibleName(/: O$/);
  await takeHint(page);
  await expect(ratings).toHaveText(verdicts);
  await expect(table.cell('8')).toHaveAccessibleName(/free, loss$/);
  await expect(table.button('Hint')).toBeDisabled();

  await page.reload();
  await expect(ratings).toHaveText(verdicts);
  await table.button('ASCII').click();
  await expect(page.getByRole('application')).toContainText('loss');
  await expect(tip(page)).toContainText('Losing: bottom (8).');
  await table.move(() => table.cell('1').click());
  await expect(page.getByRole('application')).not.toContainText(/draw|loss/);
  await expect(table.button('Hint')).toBeEnabled();
});

test('battleship: no hint while placing, then a chance on each open cell', async ({
  page,
  table,
}) => {
  await table.open('battleship');
  await table.button('Hint').click();
  await expect(table.refusal).toContainText('secret');
  await table.move(() => pointer(table).fleet());
  await table.move(() => table.cell('A1').click());
  await takeHint(page);
  await expect(table.board.locator('.rating')).toHaveCount(99);
  await expect(table.cell('E5')).toHaveAccessibleName(/, 22%$/);
  await expect(table.cell('J10')).toHaveAccessibleName(/, 8%$/);
  expect((await table.record()).entries.filter(({ kind }) => kind === 'hint')).toHaveLength(1);
});

test('hangman: the likeliest letters, with the word nowhere on the page', async ({
  page,
  table,
}) => {
  await table.open('hangman');
  await table.move(() => table.cell('e').click());
  await takeHint(page);
  const [, letter = '', chance = ''] =
    /Likeliest letters: (\w) (\d+%)/.exec(await tip(page).innerText()) ?? [];
  await expect(table.cell(letter.toLowerCase()).locator('.rating')).toHaveText(chance);
  await expect(table.cell('e').locator('.rating')).toHaveCount(0);
  const { deal } = await table.record();
  expect((await table.everything()).toLowerCase()).not.toContain(deal.word);
});

for (const game of ['mastermind', 'battleship'] as const) {
  test(`${game}: two secrets give the same hint, to the last attribute`, async ({
    page,
    table,
  }) => {
    const [deals, shown] = [new Set<string>(), new Set<string>()];
    for (const seed of ['one', 'two']) {
      await page.goto(`play/${game}/?seed=${seed}&first=me`);
      await table.seated();
      if (game === 'battleship') await table.move(() => pointer(table).fleet());
      await takeHint(page);
      const board = table.board.locator('.mastermind, .battle .target').first();
      shown.add((await tip(page).innerText()) + (await board.innerHTML()));
      deals.add(JSON.stringify((await table.record()).deal));
    }
    expect([deals.size, shown.size]).toEqual([2, 1]);
  });
}

test('trivia: one fifty-fifty, which leaves the right answer', async ({ page, table }) => {
  const struck = table.board.getByRole('button', { name: /struck out$/ });
  await table.open('trivia');
  const right = letterOf((await table.record()).deal.questions[0]?.correct ?? -1);
  await takeHint(page);
  await expect(struck).toHaveCount(2);
  await expect(table.cell(right)).toBeEnabled();
  await expect(tip(page)).toHaveText(new RegExp(`it is (${right} or .|. or ${right})\\.$`));

  await page.keyboard.press((await struck.first().getAttribute('data-cell')) ?? '');
  await expect(table.refusal).toContainText('struck that option out');
  await table.move(() => table.cell(right).click());
  await goOn(table, pointer(table));
  await page.reload();
  await table.button('Hint').click();
  await expect(table.refusal).toHaveText('You have used your fifty-fifty in this game.');
  await expect(struck).toHaveCount(0);
});

test('a hint does not restart the clock', async ({ page, table }) => {
  await page.clock.setFixedTime('2026-03-30T12:00:00Z');
  await table.open('trivia', 'seconds=3600');
  await page.clock.setFixedTime('2026-03-30T12:10:00Z');
  await takeHint(page);
  await page.clock.setFixedTime('2026-03-30T12:20:00Z');
  await expect(page.getByRole('timer')).toHaveText('2400 s');
});

test('there is none in rock-paper-scissors, or once a game is over', async ({ page, table }) => {
  await table.open('rps');
  await expect(table.button('Hint')).toHaveCount(0);
  await table.open('tic-tac-toe');
  await takeHint(page);
  await resign(page);
  await expect(table.board.locator('.tip, .rating')).toHaveCount(0);
  await expect(table.button('Hint')).toBeDisabled();
});
