// What life does to an online game: a server that stops, another device, a sibling.
import {
  expect,
  invite,
  join,
  lobbyLink,
  ROOM_ADDRESS,
  startNoughts,
  takeTurns,
  test,
} from './support/online.ts';
import { button, cell, expectMarked, expectPhase } from './support/visitor.ts';

test.describe('with the site cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game, and a link opened meanwhile, wait for a server that is down', async ({
    ana,
    ben,
    server,
  }) => {
    const url = await startNoughts(ana, ben);
    await takeTurns(ana, ben, '1', '2');
    await ben.waitForFunction(() => navigator.serviceWorker.controller);
    await server.stop();
    await expect(ana.getByText('Connection lost')).toBeVisible();
    await cell(ana, '3').click();
    await expect(ana.getByText('Your move will be sent')).toBeVisible();
    await cell(ana, '4').click();
    await ben.goto(url);
    await expect(ben).toHaveURL(ROOM_ADDRESS);
    await expect(ben.getByText('needs a connection to the server')).toBeVisible();

    await server.start();
    await expectMarked(ben, '1', '2', '3');
    await takeTurns(ben, ana, '4');
    await expectPhase(ana, 'turn');
  });
});

test('a seat moves to another device, on a press and only once', async ({
  ana,
  ben,
  newVisitor,
}) => {
  await startNoughts(ana, ben);
  await button(ana, 'Continue on another device').click();
  const url = await ana.getByLabel('Link', { exact: true }).inputValue();
  const tablet = await newVisitor();
  await tablet.goto(url);
  await expect(button(tablet, 'Continue here')).toBeVisible();
  await expectPhase(ana, 'turn');
  await button(tablet, 'Continue here').click();
  await expect(tablet).toHaveURL(ROOM_ADDRESS);
  await expect(ana.getByText('Your seat has moved')).toBeVisible();
  await takeTurns(tablet, ben, '5');
  await button(ana, 'Watch').click();
  await expectMarked(ana, '5');

  await ana.goto(url.replace('#seat=', '-'));
  await button(ana, 'Continue here').click();
  await expect(ana.getByRole('alert')).toContainText('it works once');
  await tablet.reload();
  await expectPhase(tablet, 'waiting');
});

test('a sibling takes the other seat, and is never shown the secret', async ({ ana: phone }) => {
  const url = await invite(phone, 'hangman', 'Set the secret');
  await phone.goto(url);
  expect(await lobbyLink(phone)).toBe(url);
  await button(phone, 'Change player').click();
  await phone.getByLabel('Or someone new').fill('Leo');
  await button(phone, 'Play with this name').click();
  await expect(phone.getByLabel('Your name')).toHaveValue('Leo');
  await button(phone, 'Join').click();
  await expectPhase(phone, 'waiting');

  async function changeTo(name: string): Promise<void> {
    await button(phone, 'Change player').click();
    await button(phone.getByRole('dialog'), name).click();
    await expectPhase(phone, 'turn');
  }
  await changeTo('Guest');
  await phone.getByLabel(/secret word/).fill('zigzag');
  await phone.keyboard.press('Enter');
  await expectPhase(phone, 'waiting');
  await changeTo('Leo');
  expect(await phone.getByRole('main').textContent()).not.toMatch(/z\W*i\W*g/i);
  await phone.reload();
  await expectPhase(phone, 'turn');
});

test('a cancelled invitation and a wrong code are said in words', async ({ ana, ben }) => {
  const url = await invite(ana, 'battleship');
  await button(ana, 'Cancel the invitation').click();
  await button(ana.getByRole('dialog'), 'Cancel the invitation').click();
  await expect(ana.getByRole('list', { name: 'Games' })).toBeVisible();
  await expect(ana.getByText('Online games')).toBeHidden();
  await ben.goto(url);
  await expect(ben.getByText('No game or quiz has that code')).toBeVisible();
  await ben.goto('/j/aeiou');
  await expect(ben.getByText('That is not a code')).toBeVisible();
});

test('a reaction that is muted stays so after a reload', async ({ ana, ben }) => {
  await startNoughts(ana, ben);
  await button(ben, 'React').click();
  await button(ben, 'Mute reactions').click();
  await ben.reload();
  await expectPhase(ben, 'waiting');
  await button(ana, 'React').click();
  await button(ana, 'Wow!').click();
  await expect(ana.getByText('Ana: Wow!')).toBeVisible();
  await takeTurns(ana, ben, '5');
  expect(await ben.getByText('Ana: Wow!').count()).toBe(0);
});

test('each side of a duel picks a level, and keeps its language', async ({ ana, ben }) => {
  const url = await invite(ana, 'trivia', 'Hard');
  await ben.goto(url);
  await button(ben, 'Español').click();
  await ben.getByLabel('Tu nombre').fill('Beni');
  await ben.getByLabel('Fácil').check();
  await button(ben, 'Unirse').click();
  await expectPhase(ana, 'turn');
  await expect(ben.locator('[data-phase]')).toContainText('¿');
  await cell(ben, 'A').click();
  await expectPhase(ben, 'pause');
  await expectPhase(ana, 'turn');
});

test('an ending that cannot be fetched says so, and is there after a reload', async ({
  ana,
  ben,
}) => {
  await startNoughts(ana, ben);
  await ben.route('**/_app/**', (route) => route.abort());
  await button(ana, 'Resign').click();
  await button(ana.getByRole('dialog'), 'Resign').click();
  await expect(ben.getByText('The game could not be loaded')).toBeVisible();
  await ben.unrouteAll();
  await button(ben, 'Reload').click();
  await expect(ben.getByRole('link', { name: /^Review/ })).toBeVisible();
});

test('a second tab plays the same seat', async ({ ana, ben }) => {
  await join(ben, await invite(ana, 'tic-tac-toe', 'Me'));
  const tab = await ana.context().newPage();
  await tab.goto(ana.url());
  await takeTurns(tab, ben, '5', '1');
  await expectMarked(ana, '5', '1');
});
