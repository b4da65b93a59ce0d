import {
  cellsOf,
  expect,
  goOn,
  lettersOf,
  pointer,
  type Table,
  test,
  typing,
} from './support/playing.ts';

/** What the table holds after each of two secrets. If they are the same, it gives neither away. */
async function seenAfter(
  table: Table,
  secrets: string[],
  play: (secret: string) => Promise<void>,
): Promise<string[]> {
  const seen = [];
  for (const secret of secrets) {
    await play(secret);
    seen.push(await table.everything());
  }
  return seen;
}

for (const look of ['drawn', 'ASCII']) {
  test.describe(`two people at the ${look} table`, () => {
    test.skip(({ isMobile }) => isMobile !== (look === 'drawn'), 'One size each is enough.');
    test.beforeEach(({ table }) => (look === 'ASCII' ? table.useAscii() : undefined));

    test('play tic-tac-toe with no hand-over', async ({ table }) => {
      await table.open('tic-tac-toe', 'vs=human');
      for (const cell of '142596') await table.move(() => pointer(table).pick(cell));
      await expect(table.ending).toHaveText('Player 2 wins!');
    });

    test('mask a word and then guess it', async ({ page, table }) => {
      const hands = pointer(table);
      const [one, other] = await seenAfter(table, ['walrus', 'jigsaw'], async (word) => {
        await table.open('hangman', 'vs=human&role=setter');
        await goOn(table, hands);
        await page.keyboard.type(word);
        await table.move(() => page.keyboard.press('Enter'));
        await expect(table.board.getByRole('heading')).toHaveText('Over to Player 2. No peeking!');
        expect(await table.everything()).not.toMatch(new RegExp(word, 'i'));
        await goOn(table, hands);
      });
      expect(one).toBe(other);
      for (const letter of lettersOf('jigsaw')) await table.move(() => hands.pick(letter));
      await expect(table.ending).toHaveText('Player 2 wins! The word was JIGSAW.');
    });

    test('throw without seeing the first throw', async ({ table }) => {
      const hands = pointer(table);
      const [one, other] = await seenAfter(table, ['paper', 'scissors'], async (thrown) => {
        await table.open('rps', 'vs=human&wins=1');
        await table.move(() => hands.pick(thrown));
        await table.reaches('handover');
        expect(await table.heard()).toEqual(['Player 1: ready.']);
        await goOn(table, hands);
      });
      expect(one).toBe(other);
      await table.move(() => hands.pick('rock'));
      await expect(table.ending).toHaveText('Player 2 wins! Final score: 0-1.');
    });

    test('hide a code each, and break it', async ({ table }) => {
      const hands = pointer(table);
      const [one, other] = await seenAfter(table, ['1234', '6543'], async (code) => {
        await table.open('mastermind', 'vs=human');
        await goOn(table, hands);
        await table.move(() => hands.row(code));
        await table.reaches('handover');
        await goOn(table, hands);
      });
      expect(one).toBe(other);
      await table.move(() => hands.row('6543'));
      await goOn(table, hands, 'handover');
      await goOn(table, hands);
      await table.move(() => hands.row('2525'));
      await goOn(table, hands);
      for (const row of ['1234', '2525']) await table.move(() => hands.row(row));
      await expect(table.ending).toHaveText('Player 1 wins! Rows: 1 against 2.');
    });

    test('hide their fleets, and hand over after a miss', async ({ table }) => {
      const hands = pointer(table);
      const place = (row: string): Promise<void> =>
        table.move(async () => {
          for (const letter of row) await hands.pick(`${letter}1`);
          await table.press(table.button(/^(Start|place)$/));
        });
      const [one, other] = await seenAfter(table, ['JHFDB', 'ACEGI'], async (rows) => {
        await table.open('battleship', 'vs=human');
        await goOn(table, hands);
        await place(rows);
        await goOn(table, hands);
        await place('ABCDE');
        await goOn(table, hands);
        await table.move(() => hands.pick('J10'));
        await goOn(table, hands, 'handover');
        await expect(table.board.locator('[data-cell], pre, [role="img"]')).toHaveCount(0);
        await goOn(table, hands);
      });
      expect(one).toBe(other);
      for (const cell of cellsOf('A1h C1h E1h G1h I1h')) await table.move(() => hands.pick(cell));
      await expect(table.ending).toHaveText('Player 2 wins! 17 shots against 1.');
    });
  });

  test(`the computer's secrets are not on the ${look} table`, async ({ table, isMobile }) => {
    test.skip(isMobile, 'Size makes no difference.');
    if (look === 'ASCII') await table.useAscii();
    for (const game of ['mastermind', 'battleship'] as const) {
      const deals = new Set<string>();
      const [one, other] = await seenAfter(table, ['one', 'other'], async (seed) => {
        await table.open(game, `seed=${seed}`);
        deals.add(JSON.stringify((await table.record()).deal));
        if (game === 'battleship') await table.move(() => pointer(table).fleet());
      });
      expect(deals.size).toBe(2);
      expect(one).toBe(other);
    }
    await table.open('hangman');
    const { word } = (await table.record()).deal;
    const letters = (await table.board.ariaSnapshot()) + (await table.board.innerText());
    expect(letters.toLowerCase().replace(/\P{L}/gu, '')).not.toContain(word);
    expect((await table.everything()).toLowerCase()).not.toContain(word);
  });
}

test('a double click on Continue does not pass the hand-over too', async ({
  page,
  table,
  isMobile,
}) => {
  test.skip(isMobile, 'It needs a mouse.');
  await table.useAscii();
  const hands = typing(table);
  await table.open('battleship', 'vs=human');
  for (const line of ['A1h B1h C1h D1h E1h', 'A1h B1h C1h D1h E1h', 'J10']) {
    await goOn(table, hands);
    await table.move(() => hands.pick(line));
  }
  // Wherever the two buttons fall on this screen, on some other they fall together.
  await page.evaluate(() => {
    const together = new CSSStyleSheet();
    together.replaceSync(
      '[data-focus] { position: fixed; inset: 0; } .next { position: static !important }',
    );
    document.adoptedStyleSheets = [together];
  });
  await table.button('Continue').dblclick();
  await table.reaches('handover');
  await expect(table.button('I have the screen')).toBeFocused();
});
