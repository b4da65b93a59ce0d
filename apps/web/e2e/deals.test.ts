import { dealLink } from './support/coach.ts';
import { expect, type Table, test } from './support/playing.ts';
import { goHome, heading, resign } from './support/visitor.ts';

const SECRETS = { mastermind: 'code', hangman: 'word', battleship: 'fleet' } as const;

/** Gives a game up, for its secret and the link to it. */
async function share(
  table: Table,
  game: keyof typeof SECRETS,
  options = '',
): Promise<{ secret: string; address: URL }> {
  await table.open(game, options);
  const secret = (await table.record()).deal[SECRETS[game]];
  await resign(table.page);
  return { secret, address: new URL(await dealLink(table.page)) };
}

for (const game of ['hangman', 'battleship'] as const) {
  test(`${game}: a link sets the same ${SECRETS[game]}`, async ({ page, table, site }) => {
    const { secret, address } = await share(table, game);
    const code = address.searchParams.get('deal') ?? '';
    expect(address.href).toBe(`${site.url}play/${game}/?deal=${code}`);
    await expect(page.getByRole('dialog')).toContainText(`worldcraft play ${game} --deal ${code}`);
    await page.goto(address.href);
    await table.seated();
    // The friend's language does not change the deal.
    await table.button('Español').click();
    await expect(table.button('Pista')).toBeVisible();
    expect(await table.record()).toMatchObject({
      origin: 'link',
      deal: { [SECRETS[game]]: secret },
    });
    expect((await table.everything()).toLowerCase()).not.toContain(secret.toLowerCase());
  });
}

test("a deal is followed from the home page, another game's page and Back", async ({
  page,
  table,
  site,
}) => {
  const { secret, address } = await share(table, 'mastermind', 'role=guesser&pegs=5&colors=8');
  const expectDeal = async (): Promise<void> => {
    await expect(heading(page)).toHaveText('Mastermind');
    await table.seated();
    expect(page.url()).toContain(`${site.url}play/mastermind/?game=`);
    expect(await table.record()).toMatchObject({
      origin: 'link',
      options: { pegs: 5, colors: 8 },
      deal: { code: secret },
    });
  };
  for (const path of ['./', 'play/rps/']) {
    await page.goto(path + address.search);
    await expectDeal();
  }
  await goHome(page);
  await page.goBack();
  await expectDeal();

  await table.move(() => page.keyboard.type(`${secret}\n`));
  await expect(table.ending).toContainText('You win!');
  await table.button('Play again').click();
  await table.reaches('turn');
  expect((await table.record()).origin).toBe('free');
  expect(page.url()).not.toContain('deal=');
});

test('a damaged code is told, and gives an ordinary game', async ({ page, table }) => {
  const { address } = await share(table, 'hangman');
  for (const search of [address.search.slice(0, -1), '?deal=%3Cb%3E%E0%A4']) {
    await page.goto(`play/hangman/${search}`);
    await expect(page.getByText('The deal in this link is mistyped or cut short')).toBeVisible();
    await table.seated();
    expect((await table.record()).origin).toBe('free');
  }
});

test('a link resumes its game, and the menu deals another', async ({ page, table }) => {
  const { address } = await share(table, 'hangman', 'wordLang=es');
  await page.goto(address.href);
  await expect(page.locator('.scoreline')).toContainText("A friend's deal · word in Spanish");
  const { id } = await table.record();
  await goHome(page);
  await page.getByRole('link', { name: /^Hangman/ }).click();
  await table.seated();
  expect((await table.record()).origin).toBe('free');

  await page.goto(address.href);
  await table.seated();
  await table.move(() => table.cell('e').click());
  await page.goto(address.href);
  await expect(table.cell('e')).toBeDisabled();
  expect((await table.record()).id).toBe(id);
});

test("a timed deal's link keeps its clock, or says that it has none", async ({ page, table }) => {
  const { address } = await share(table, 'mastermind', 'role=guesser&seconds=3600');
  await page.goto(address.href);
  await expect(page.getByRole('timer')).toHaveText(/3\d{3} s/);
  address.searchParams.set('seconds', 'many');
  await page.goto(address.href);
  await expect(page.getByText('so this deal has no clock')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
});
