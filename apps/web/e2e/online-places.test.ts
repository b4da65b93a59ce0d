// Where the site may be served from, and what it then fetches.
import { GAME_IDS } from '@worldcraft/core';
import {
  expect,
  invite,
  join,
  lobbyLink,
  startNoughts,
  takeTurns,
  test,
} from './support/online.ts';
import { test as staticTest } from './support/site.ts';
import { meter, reported } from './support/sizes.ts';
import { button, expectMarked, expectPhase, goHome, mark } from './support/visitor.ts';

test.describe('on plain HTTP, away from localhost', () => {
  test.use({ hostName: 'arcade.test', serviceWorkers: 'allow' });

  test('two friends play to the end, and it is in their history', async ({ ana, ben }) => {
    const url = await invite(ana, 'tic-tac-toe', 'Me');
    expect(await ana.evaluate(() => isSecureContext)).toBe(false);
    await button(ana, 'Copy').click();
    await expect(ana.getByText('Copied.')).toBeVisible();
    await join(ben, url);
    await takeTurns(ana, ben, '1', '4');
    await ben.reload();
    await takeTurns(ana, ben, '2', '5', '3');
    await ben.getByRole('link', { name: /^Review/ }).click();
    await expect(ben.getByRole('main')).toContainText('Ana');
  });
});

test.describe('a server with a host key', () => {
  test.use({ hostKey: 'open sesame' });

  test('asks the inviter for it once, and the friend never', async ({ ana, ben }) => {
    await ana.goto('/join/');
    await button(ana, 'Hangman').click();
    await ana.getByLabel('Your name').fill('Ana');
    await button(ana, 'Create the invitation').click();
    await ana.getByLabel("The server's key").fill('sesame');
    await button(ana, 'Create the invitation').click();
    await expect(ana.getByText('That is not the key')).toBeVisible();
    await ana.getByLabel("The server's key").fill('open sesame');
    await button(ana, 'Create the invitation').click();
    await lobbyLink(ana);
    await startNoughts(ana, ben);
  });
});

test("a friend's first visit fetches at most 130 kB, as the build reports", async ({
  ana,
  newVisitor,
}) => {
  for (const game of GAME_IDS) {
    const friend = await newVisitor();
    const fetched = meter(friend);
    await join(friend, await invite(ana, game));
    await expect(friend.locator('#prompt')).toBeVisible();
    await expect.poll(fetched, game).toBe(reported(`${game} by link`));
    expect(fetched(), game).toBeLessThanOrEqual(130_000);
    await friend.close();
  }
});

test('playing alone asks nothing of the server but its files', async ({ ana }) => {
  const asked: string[] = [];
  ana.on('request', (request) => asked.push(request.url()));
  ana.on('websocket', (socket) => asked.push(socket.url()));
  await ana.goto('/play/tic-tac-toe/?first=me');
  await mark(ana, '5');
  await button(ana, 'Options').click();
  await expect(ana.getByLabel('A friend online')).toBeVisible();
  await ana.keyboard.press('Escape');
  await goHome(ana);
  await ana.goBack();
  await expectMarked(ana, '5');
  expect(asked.filter((url) => /healthz|socket\.io/.test(url))).toEqual([]);
});

test('a link has a title for a chat app, and leads to its own server', async ({ page, server }) => {
  const preview = await (await page.request.get(`${server.url}/j/BCDFGH`)).text();
  expect(preview).toContain('<meta property="og:title" content="Play with me');
  const elsewhere = `http://127.0.0.1:${server.port}`;
  await page.goto(`${server.url}/join/`);
  await page.getByLabel('Code or link').fill(`Play with me! ${elsewhere}/j/bcdfgh`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${elsewhere}/join/?code=BCDFGH`);
});

staticTest.describe('a static copy', () => {
  staticTest.use({ serviceWorkers: 'block' });

  staticTest('says what online play needs, and plays on', async ({ page, context }) => {
    const sentence = page.getByText('Online play needs a WorldCraft server');
    await page.goto('join/?code=BCDFGH');
    await expect(sentence).toBeVisible();
    // Some hosts answer every address with a page.
    await context.route('**/healthz', (route) => route.fulfill({ body: '<h1>Welcome</h1>' }));
    await page.goto('play/rps/');
    await button(page, 'Invite').click();
    await expect(sentence).toBeVisible();
    await page.getByLabel('The computer').check();
    await context.unrouteAll();
    await context.setOffline(true);
    await page.getByLabel('A friend online').check();
    await expect(page.getByText('Online play needs a connection')).toBeVisible();
    await page.getByLabel('The computer').check();
    await button(page, 'Start').click();
    await expectPhase(page, 'turn');
  });
});
