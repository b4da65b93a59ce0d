import { GAME_IDS } from '@worldcraft/core';
import { cellsOf, expect, goOn, letterOf, playToTheEnd, pointer, test } from './support/playing.ts';

const IN_SPANISH = ['hangman', 'battleship', 'mastermind'];

for (const game of GAME_IDS) {
  test(`${game} is played to its end, and then again`, async ({ page, table, isMobile }) => {
    const spanish = isMobile && IN_SPANISH.includes(game);
    if (spanish) {
      await page.goto('');
      await table.press(table.button('Español'));
      await expect(page.locator('html')).toHaveAttribute('lang', 'es');
      await expect.poll(() => table.documents()).toContainEqual(expect.stringContaining('"es"'));
    }
    await table.open(game);
    await playToTheEnd(table, pointer(table));
    const again = table.button(spanish ? 'Jugar otra vez' : 'Play again');
    await expect(again).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      page.viewportSize()?.width,
    );

    await table.press(again);
    await table.reaches('turn');
    await table.seated();
  });
}

test('an ending leads to the menu and to the goodbye', async ({ page, table }) => {
  for (const [link, heading] of [
    ['Menu', 'What shall we play?'],
    ['Quit', 'Thank you for playing!'],
  ]) {
    await table.open('rps', 'wins=1');
    await playToTheEnd(table, pointer(table));
    await table.press(table.board.getByRole('link', { name: link }));
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
});

test('a hangman word of 16 letters stays on one line', async ({ page, table }) => {
  await table.open('hangman', 'vs=human&role=setter');
  await goOn(table, pointer(table));
  await table.move(() => page.keyboard.type('electrodoméstico\n'));
  await goOn(table, pointer(table));
  const slots = await table.board.locator('.slot').all();
  const tops = await Promise.all(slots.map(async (slot) => (await slot.boundingBox())?.y));
  expect(tops).toEqual(Array.from({ length: 16 }, () => tops[0]));
  for (const slot of slots) await expect(slot).toBeInViewport({ ratio: 1 });
});

test('a duel ends with both legs side by side', async ({ table }) => {
  await table.open('mastermind');
  await playToTheEnd(table, pointer(table));
  const codes = table.board.getByRole('img', { name: /^The code: / });
  await expect(codes).toHaveCount(2);
  await expect(codes.last()).toHaveAccessibleName(/^The code: 6 \w+, 5 \w+, 4 \w+, 3 \w+$/);
  const [left, right] = await Promise.all([
    codes.first().boundingBox(),
    codes.last().boundingBox(),
  ]);
  expect(right?.y).toBe(left?.y);
  expect(right?.x).toBeGreaterThan((left?.x ?? 0) + (left?.width ?? 0));
});

test.describe('at any size', () => {
  test.skip(({ isMobile }) => isMobile, 'Size makes no difference.');

  test('trivia explains each answer, and keeps what is to come to itself', async ({ table }) => {
    await table.open('trivia');
    const { questions } = (await table.record()).deal;
    for (const [index, { question, correct, explanation }] of questions.entries()) {
      await expect(table.board.getByRole('heading')).toHaveText(question);
      expect(await table.everything()).not.toContain(explanation);
      const looks = await table.board
        .locator('[data-cell] > span')
        .evaluateAll((answers) => answers.map(({ className }) => className));
      expect(new Set(looks).size).toBe(1);
      await expect(table.button(/the right one/)).toHaveCount(0);

      await table.move(() => table.cell(letterOf(correct)).click());
      await expect(table.board.locator('.explanation')).toHaveText(`Right! ${explanation}`);
      const next = questions[index + 1];
      if (!next) break;
      expect(await table.everything()).not.toContain(next.question);
      await goOn(table, pointer(table));
    }
    await expect(table.ending).toHaveText('You win! You got 10 of 10 right.');
  });

  test('a question is lost when its time runs out', async ({ page, table }) => {
    await page.clock.install();
    await table.open('trivia', 'seconds=3600');
    await expect(page.getByRole('timer')).toHaveText(/3\d{3} s/);
    await page.clock.fastForward('01:00:00');
    await expect(table.board.locator('.explanation')).toContainText('Time is up.');
    await expect(table.ending).toHaveText('You lose. You got 0 of 10 right.');
  });

  test('a row is lost when its time runs out, and the next has its own', async ({
    page,
    table,
  }) => {
    await page.clock.install();
    await table.open('mastermind', 'seconds=3600');
    await page.keyboard.type('12');
    await page.clock.fastForward('01:00:00');
    await expect(page.getByRole('img', { name: '1. Out of time' })).toBeVisible();
    await expect(table.prompt).toHaveText('Row 2 of 10');
    await expect(page.getByRole('timer')).toHaveText(/3\d{3} s/);
    await expect(table.button('Hole 1: empty')).toBeFocused();
  });

  test('undo takes back a move and the answer to it', async ({ table }) => {
    await table.open('tic-tac-toe');
    await expect(table.button('Undo')).toBeDisabled();
    await table.move(() => table.cell('1').click());
    await expect(table.button(/: free$/)).toHaveCount(7);
    await table.move(() => table.button('Undo').click());
    await expect(table.button(/: free$/)).toHaveCount(9);
  });

  test('the series is scored, and the other person starts next', async ({ page, table }) => {
    await table.open('tic-tac-toe', 'vs=human');
    for (const score of ['1-0', '1-1']) {
      for (const cell of '14253') await table.move(() => table.cell(cell).click());
      await expect(page.getByText(`Games won: ${score}`)).toBeVisible();
      await table.button('Play again').click();
      await table.reaches('turn');
    }
  });

  test('only a Spanish word has an Ñ', async ({ table }) => {
    await table.open('hangman', 'wordLang=es');
    await expect(table.cell('ñ')).toBeVisible();
    await table.open('hangman');
    await expect(table.board.getByRole('gridcell')).toHaveCount(26);
    await expect(table.cell('ñ')).toHaveCount(0);
  });

  test('a double click shoots once, and is not scolded for it', async ({ page, table }) => {
    await table.open('battleship');
    await table.cell('A1').dblclick();
    await expect(table.button(/^placed/)).toHaveCount(1);
    await expect(table.refusal).toBeEmpty();

    await table.move(() => pointer(table).fleet());
    const [first = '', second = ''] = cellsOf((await table.record()).deal.fleet);
    await table.move(() => table.cell(first).click());
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(table.refusal).toBeEmpty();
    await table.move(() => table.cell(second).dblclick());
    expect((await table.heard()).slice(1)).toEqual([`You: ${first}, hit!`, `You: ${second}, hit!`]);
  });

  test('two quick clicks on a colour are two pegs', async ({ table }) => {
    await table.open('mastermind');
    await table.button('1 red').dblclick();
    await expect(table.button(/^Hole \d: 1 red$/)).toHaveCount(2);
  });

  test('sound is off until it is asked for', async ({ page, table }) => {
    await page.addInitScript(() => {
      OscillatorNode.prototype.start = (): void => {
        document.documentElement.dataset.notes = `${document.documentElement.dataset.notes ?? ''}♪`;
      };
      OscillatorNode.prototype.stop = (): void => undefined;
    });
    const root = page.locator('html');
    await table.open('tic-tac-toe', 'vs=human');
    for (const cell of '12') await table.move(() => table.cell(cell).click());
    await expect(root).not.toHaveAttribute('data-notes');

    await table.button('Sound').click();
    await expect(root).toHaveAttribute('data-notes', '♪');
    await table.move(() => table.cell('3').click());
    await expect(root).toHaveAttribute('data-notes', '♪♪');
  });

  test("the computer's moves come from a worker", async ({ page, table }) => {
    await page.addInitScript(() => {
      globalThis.Worker = class extends Worker {
        constructor(...parts: ConstructorParameters<typeof Worker>) {
          super(...parts);
          this.addEventListener('message', ({ data }: MessageEvent<{ r: string }>) => {
            document.documentElement.dataset.answer = data.r;
          });
        }
      };
    });
    await table.open('tic-tac-toe');
    await table.move(() => table.cell('1').click());
    const answer = await page.locator('html').getAttribute('data-answer');
    await expect(table.cell(answer ?? 'none')).toHaveAccessibleName(/: O$/);
    expect(page.workers()).toHaveLength(1);
  });
});
