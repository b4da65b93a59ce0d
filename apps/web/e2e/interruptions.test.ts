// Particular ways in which a game could lose its place. `walk.test.ts` tries others at random.
import type { Locator, Page } from '@playwright/test';
import { openReview } from './support/coach.ts';
import { expect, goOn, letterOf, pointer, type Table, test } from './support/playing.ts';
import { DEVICES, inOneInstant, pressNow } from './support/pressing.ts';
import { button, goHome, heading, link, resign, storeDocument } from './support/visitor.ts';
import { readPosition } from './walk/position.ts';

const SUMS = [2, 3, 4, 5, 6, 7, 8].map((number) => ({
  question: `What is twice ${number}?`,
  answers: [String(2 * number), 'Nothing'],
  correct: 0,
  category: null,
  difficulty: null,
  explanation: null,
}));

async function keepSums(page: Page): Promise<void> {
  await page.goto('./');
  await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
  const pack = { format: 1, id: 'sums', name: 'Sums', kind: 'questions', items: SUMS };
  await storeDocument(page, ['packs', pack.id], JSON.stringify(pack));
}

async function addGuest(page: Page, name: string): Promise<void> {
  await page.goto('profile/');
  await page.getByLabel('Add a guest').fill(name);
  await button(page, 'Add').click();
  await expect(heading(page)).toHaveText(name);
}

function scoreline(page: Page): Locator {
  return page.locator('.scoreline');
}

function card(page: Page, name: string): Locator {
  return page.getByRole('link', { name: new RegExp(`^${name}`) });
}

async function answer(table: Table, isRight: boolean): Promise<void> {
  const { deal, entries } = await table.record();
  const { correct = 0 } = deal.questions[entries.length] ?? {};
  await table.move(() => table.cell(letterOf(isRight ? correct : Number(!correct))).click());
}

/** The position on show is found again after a reload, and after the menu and Back. */
async function expectKept({ page }: Table): Promise<void> {
  const before = await readPosition(page);
  await page.reload();
  await expect.poll(() => readPosition(page)).toEqual(before);
  await goHome(page);
  await page.goBack();
  await expect.poll(() => readPosition(page)).toEqual(before);
}

test('a new game is stored before the address names it', async ({ page }) => {
  await page.addInitScript(() => {
    const stored = new Set<unknown>();
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, text, place) {
      this.transaction.addEventListener('complete', () => stored.add((place as string[])[1]));
      return put.call(this, text, place);
    };
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (state, unused, url) => {
      const id = new URL(url ?? '', location.href).searchParams.get('game');
      if (id) document.documentElement.dataset.wasStored ??= String(stored.has(id));
      replaceState(state, unused, url);
    };
  });
  await page.goto('play/trivia/');
  await expect(page.locator('html')).toHaveAttribute('data-was-stored', 'true');
});

test('a series of 2-1 outlasts a reload, and a change of language', async ({ page, table }) => {
  await table.open('tic-tac-toe', 'vs=human');
  for (const score of ['1-0', '1-1', '2-1']) {
    for (const cell of '14253') await table.move(() => table.cell(cell).click());
    await table.button('Play again').click();
    await table.reaches('turn');
    await expect(scoreline(page)).toContainText(score);
  }
  await table.button('Español').click();
  await expect(scoreline(page)).toContainText('Partidas ganadas: 2-1');
  await table.move(() => table.cell('5').click());
  await page.reload();
  await expect(scoreline(page)).toContainText('Partidas ganadas: 2-1');
});

test('three placed ships are kept, in either language', async ({ page, table }) => {
  await table.open('battleship');
  for (const cell of ['A1', 'C1', 'E1']) await table.cell(cell).click();
  await expect
    .poll(async () => (await table.record()).checkpoint?.draft?.text)
    .toMatch(/A1h .*C1h .*E1h/);
  await table.button('Español').click();
  await table.button('English').click();
  await page.evaluate(() => navigator.locks.request('worldcraft', () => undefined));
  await expectKept(table);
  await goHome(page);
  await card(page, 'Battleship').click();
  await expect(table.button(/^placed/)).toHaveCount(3);
});

test('an explanation is still shown after a reload', async ({ table }) => {
  await table.open('trivia');
  await answer(table, true);
  await expectKept(table);
  await expect(table.board.locator('.explanation')).toContainText('Right!');
});

test.describe('a pack', () => {
  test.beforeEach(({ page }) => keepSums(page));

  test('is kept before an answer, and by "Play again" in a review', async ({ page, table }) => {
    await page.clock.setFixedTime('2026-03-30T12:00');
    await page.goto('play/trivia/?pack=Sums&seconds=3600');
    await table.seated();
    await expectKept(table);
    await answer(table, false);
    const { id, options } = await table.record();
    await openReview(page);
    await link(page, 'Play again').click();
    await table.reaches('turn');
    await expect(table.board.getByRole('heading')).toContainText('What is twice');
    const next = await table.record();
    expect(next).toMatchObject({ options, pack: { name: 'Sums' }, series: { previous: id } });

    await page.goto(`play/trivia/?again=${id}`);
    await expect(page).toHaveURL(new RegExp(`game=${next.id}$`));
  });

  test('is practised with no rival or loss, and its ending and misses are kept', async ({
    page,
    table,
  }) => {
    await page.goto('play/trivia/?pack=Sums&practice=yes');
    for (const isRight of [false, true, false, false]) {
      await table.seated();
      await answer(table, isRight);
      await goOn(table, pointer(table));
    }
    await resign(page);
    await expect(table.ending).toHaveText('Practice is over. You got 1 of 4 right.');
    await expect(scoreline(page)).toHaveText('Practice · Sums');
    await expect(table.board.locator('.misses li')).toHaveCount(3);
    await expectKept(table);
    await openReview(page);
    await page.goBack();

    await table.button('Practise the misses').click();
    await table.reaches('turn');
    await expect(table.board).toContainText('1/3');
    await table.button('Español').click();
    await expect(scoreline(page)).toHaveText('Práctica · Sums');
    await expect(table.board).toContainText('1/3');
  });
});

test.describe('a clock', () => {
  test('stops under a dialog, and is not refilled by a reload', async ({ page, table }) => {
    await page.clock.install();
    await table.open('mastermind', 'seconds=3600');
    await page.clock.fastForward('30:00');
    for (const name of ['Rules', 'Options']) {
      await table.button(name).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.clock.fastForward('02:00:00');
      await page.keyboard.press('Escape');
    }
    await page.reload();
    await expect(table.prompt).toHaveText('Row 1 of 10');
    await expect(page.getByRole('timer')).toHaveText(/1[5-8]\d\d s/);
  });

  test('waits at a hand-over that is reloaded', async ({ page, table }) => {
    await page.clock.install();
    await table.open('mastermind', 'vs=human&role=setter&seconds=3600');
    await goOn(table, pointer(table));
    await table.move(() => page.keyboard.type('1234\n'));
    await page.reload();
    await table.reaches('handover');
    await page.clock.fastForward('02:00:00');
    await goOn(table, pointer(table));
    await expect(table.prompt).toHaveText('Player 2: Row 1 of 10');
    await expect(page.getByRole('timer')).toHaveText(/3\d{3} s/);
  });
});

test.describe('whose game it is', () => {
  test('is asked after another player is chosen', async ({ page, table }) => {
    await addGuest(page, 'Carlos');
    await table.open('tic-tac-toe');
    await table.move(() => table.cell('5').click());
    const before = await readPosition(page);
    await addGuest(page, 'Anita');
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'This game belongs to Carlos.' })).toBeFocused();
    await expect(table.board).toHaveCount(0);
    await table.button('Play as Carlos').click();
    await expect.poll(() => readPosition(page)).toEqual(before);
    await expect(link(page, 'Profile: Carlos')).toBeVisible();

    await page.goto('profile/');
    await page.getByRole('radio', { name: 'Anita' }).check();
    await expect(heading(page)).toHaveText('Anita');
    await page.goBack();
    await table.button('New game as Anita').click();
    await table.seated();
    expect((await table.record()).players[0]).toMatchObject({ name: 'Anita' });
  });

  test("is not changed by another tab's choice, but ends with its player", async ({
    page,
    context,
    table,
  }) => {
    await addGuest(page, 'Carlos');
    await table.open('tic-tac-toe');
    await table.move(() => table.cell('5').click());
    const other = await context.newPage();
    await addGuest(other, 'Anita');
    await expectKept(table);
    await expect(link(page, 'Profile: Carlos')).toBeVisible();

    await other.getByRole('radio', { name: 'Carlos' }).check();
    await expect(heading(other)).toHaveText('Carlos');
    await button(other, 'Remove player').click();
    await button(other.getByRole('dialog'), 'Remove player').click();
    await expect(
      page.getByText('This game has stopped, because Carlos was removed.'),
    ).toBeVisible();
    await expect(table.board).toHaveCount(0);
  });
});

test('two people give their names, and say who resigns at a hand-over', async ({ page, table }) => {
  await table.open('hangman', 'role=setter');
  await table.button('Options').click();
  await page.getByLabel('Same screen').check();
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel("Your rival's name").fill('Bea');
  await table.button('Start').click();
  await expect(table.board.getByRole('heading')).toHaveText('Over to Ana. No peeking!');
  await expect(table.button('I have the screen')).toBeFocused();
  await page.keyboard.press('Enter');
  await table.reaches('turn');
  await table.move(() => page.keyboard.type('otter\n'));
  await expect(table.board.getByRole('heading')).toHaveText('Over to Bea. No peeking!');

  await table.button('Resign').click();
  await expect(page.getByRole('dialog', { name: 'Who resigns?' })).toBeVisible();
  await table.button('Ana resigns').click();
  await expect(table.ending).toContainText('Bea wins!');
  await expectKept(table);
});

test.describe('a double press', () => {
  test.use({ hasTouch: true });

  for (const device of DEVICES) {
    test(`by ${device} on a card or on Start answers no question`, async ({ page, table }) => {
      const expectUnanswered = async (first: Locator): Promise<void> => {
        const { id } = await readPosition(page);
        await inOneInstant(page, async () => {
          await pressNow(page, device, first);
          await expect.poll(async () => (await readPosition(page)).id).not.toBe(id);
          await pressNow(page, device, table.cell('B'));
        });
        expect(await table.phase()).toBe('turn');
        expect((await table.record()).entries).toEqual([]);
      };
      await page.goto('./');
      await expectUnanswered(card(page, 'Trivia'));
      await table.button('Options').click();
      await expect(table.button('Start')).toBeVisible();
      await expectUnanswered(table.button('Start'));
    });
  }
});

test("a daily's ending is kept, and leads to the day's page", async ({ page, table }) => {
  await page.goto('play/mastermind/?daily');
  await resign(page);
  await expectKept(table);
  await link(table.board, 'Daily challenge').click();
  await expect(heading(page)).toContainText('Daily challenge #');
});
