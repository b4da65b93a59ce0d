// Two friends and a spectator, from the invitation to the review, at both sizes and with axe.
import { audit } from './support/auditing.ts';
import {
  expect,
  invite,
  join,
  leaveForHome,
  lobbyLink,
  ROOM_ADDRESS,
  takeTurns,
  test,
} from './support/online.ts';
import { button, cell, expectMarked, expectPhase, heading, link } from './support/visitor.ts';

test('a friend joins by link, and they play, react, rematch and review', async ({
  ana,
  ben,
  newVisitor,
}) => {
  await ana.goto('/play/tic-tac-toe/');
  await button(ana, 'Invite').click();
  await expect(ana.getByLabel('A friend online')).toBeChecked();
  await button(ana, 'Create the invitation').click();
  await expect(ana.getByRole('dialog').getByRole('alert')).toContainText('Type your name');
  await ana.getByLabel('Your name').fill('Ana');
  await ana.getByLabel('Me', { exact: true }).check();
  await ana.getByLabel('5 minutes').check();
  await button(ana, 'Create the invitation').click();
  const url = await lobbyLink(ana);
  await expect(ana).toHaveURL(ROOM_ADDRESS);
  await expect(ana.getByRole('img', { name: 'QR code' })).toBeVisible();
  await audit(ana, 'the lobby');

  await ben.emulateMedia({ colorScheme: 'dark' });
  await ben.goto(url);
  await expect(heading(ben)).toHaveText('Ana invites you to play Tic-tac-toe');
  await expect(ben.getByRole('definition')).toHaveText(['Ana', '5 minutes']);
  await button(ben, 'Join').click();
  await expect(ben.getByText('Type a name')).toBeVisible();
  await audit(ben, 'the invitation');
  await expect(ana.getByText('Waiting for your friend')).toBeVisible();
  await ben.getByLabel('Your name').fill('<b>Ben</b>');
  await button(ben, 'Join').click();
  await expect(ana).toHaveTitle(/Your turn/);
  await expect(ana.getByText('<b>Ben</b> is connected')).toBeAttached();
  await expect(ben.getByRole('timer')).toHaveCount(2);
  await expect(ana.getByRole('button', { name: /^(Hint|Undo)$/ })).toHaveCount(0);
  await takeTurns(ana, ben, '1');
  await expect(ana).not.toHaveTitle(/Your turn/);

  const cleo = await newVisitor();
  await cleo.goto(url);
  await button(cleo, 'Watch').click();
  await expectMarked(cleo, '1');
  await cleo.reload();
  await expect(cleo.getByText('You are watching')).toBeVisible();
  await expect(button(cleo, 'Resign')).toHaveCount(0);

  await button(ben, 'React').click();
  await audit(ben, 'the table, with its reactions');
  await button(ben, 'Hello!').click();
  await expect(ana.getByText('<b>Ben</b>: Hello!')).toBeVisible();

  // The question outlasts the rival's move.
  await button(ana, 'Resign').click();
  await takeTurns(ben, ana, '4');
  await button(ana.getByRole('dialog'), 'Cancel').click();
  await takeTurns(ana, ben, '2', '5', '3');
  await expect(ana.getByRole('heading', { name: 'You win!' })).toBeFocused();
  await expect(cleo.getByRole('heading', { name: 'Ana wins!' })).toBeVisible();
  await button(ben, 'Rematch').click();
  await expect(ana.getByText('<b>Ben</b> wants a rematch.')).toBeVisible();
  await audit(ana, 'the ending');
  await button(ana, 'Accept the rematch').click();
  await takeTurns(ben, ana, '9');
  await expectMarked(cleo, '9');
  await expect(cleo.getByText('1-0')).toBeVisible();

  await button(ana, 'Resign').click();
  await button(ana.getByRole('dialog'), 'Resign').click();
  await expect(ben.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await ben.getByRole('link', { name: /^Review/ }).click();
  await expect(ben).toHaveURL(/\/review\/\?game=.*-s1$/);
  await expect(ben.getByRole('main')).toContainText('Ana');
  await ben.goBack();
  await expectPhase(ben, 'over');
});

test('a half-made move outlasts a reload, and a move waits for the connection', async ({
  ana,
  ben,
}) => {
  await join(ben, await invite(ana, 'mastermind', 'Set the secret'));
  await expectPhase(ana, 'turn');
  await cell(ana, 'hole:0').focus();
  await ana.keyboard.type('1234\n');
  await expectPhase(ben, 'turn');
  await cell(ben, 'hole:0').focus();
  await ben.keyboard.type('12');
  const second = await cell(ben, 'hole:1').getAttribute('aria-label');
  expect(second).toMatch(/2/);
  // Writes take their turn at one lock, so this follows the draft's.
  await ben.evaluate(() => navigator.locks.request('worldcraft', () => undefined));
  await ben.reload();
  await expect(cell(ben, 'hole:1')).toHaveAttribute('aria-label', second ?? '');

  const place = await cell(ben, 'hole:0').boundingBox();
  await ben.context().setOffline(true);
  await expect(ben.getByText('Connection lost. Trying again...')).toBeVisible();
  expect(await cell(ben, 'hole:0').boundingBox()).toEqual(place);

  await ben.keyboard.type('56\n');
  await expect(ben.getByText('Your move will be sent')).toBeVisible();
  await audit(ben, 'a lost connection');
  await ben.context().setOffline(false);
  await expect(ana.getByRole('log')).toContainText('Ben: 1256');
  await expect(ben.getByText('Connection lost')).toBeHidden();
  await expect(ben.getByRole('log').getByText('Ben: 1256')).toHaveCount(1);
});

test('the home page lists games by turn, and an invitation can be taken back', async ({
  ana,
  ben,
}) => {
  const url = await invite(ana, 'tic-tac-toe', 'My rival');
  await leaveForHome(ana);
  await expect(link(ana, 'Tic-tac-toe online Nobody has joined yet')).toBeVisible();

  await ben.goto('/');
  await ben.getByRole('link', { name: /^Play a friend/ }).click();
  await ben.getByLabel('Code or link').fill('hello');
  await button(ben, 'Open').click();
  await expect(ben.getByText('That is not a code')).toBeVisible();
  await audit(ben, 'the way in');
  await ben.getByLabel('Code or link').fill(url.slice(-6).toLowerCase().replace(/.../, '$& - '));
  await button(ben, 'Open').click();
  await ben.getByLabel('Your name').fill('Ben');
  await button(ben, 'Join').click();
  await expect(ben.getByText('Ana is away')).toBeAttached();
  await cell(ben, '5').click();
  await expectPhase(ben, 'waiting');
  await button(ben, 'Remind').click();
  await expect(ben.getByLabel('Message')).toHaveValue(/^It is your turn in .* http.*\/j\/\w+$/);
  await ben.keyboard.press('Escape');
  await leaveForHome(ben);
  await expect(link(ben, "Tic-tac-toe with Ana Ana's turn")).toBeVisible();
  await expect(button(ben, 'Send a reminder: Tic-tac-toe with Ana')).toBeVisible();

  await ana.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(link(ana, 'Tic-tac-toe with Ben Your turn')).toBeVisible();
  await audit(ana, 'the home page');
  await link(ana, 'Tic-tac-toe with Ben Your turn').click();
  await expectMarked(ana, '5');

  const unwanted = await invite(ana, 'rps');
  await ben.goto(unwanted);
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben');
  await leaveForHome(ana);
  await button(ana, 'Discard: Rock, paper, scissors online').click();
  await button(ana.getByRole('dialog'), 'Discard').click();
  await expect(ana.getByText('Nobody has joined yet')).toBeHidden();
  await button(ben, 'Join').click();
  await expect(ben.getByText('No game has that code')).toBeVisible();
});
