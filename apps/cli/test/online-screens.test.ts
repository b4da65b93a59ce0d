// Online games as people meet them: on a full screen, line by line, and from the menu.
import { expect } from 'vitest';
import { SPANISH } from './support/cli.ts';
import { linkOn, Piped, test } from './support/online.ts';
import { REGISTER_LUIS } from './support/scripts.ts';
import { KEY } from './support/terminal.ts';

const BELL = '\u0007';

test('two full screens play, react, lose the server, and play again before a spectator', async ({
  ana,
  ben,
  cleo,
  server,
}) => {
  await ana.run(REGISTER_LUIS);
  const host = ana.open(
    `host tic-tac-toe --first me --clock 3000 --name Ana --server ${server.url}`,
  );
  const link = await linkOn(host);
  await host.see(`Code: ${link.slice(-6)}`, '█ ▄▄▄▄▄ █', 'Waiting for your friend');
  const guest = ben.open(`join ${link}`, SPANISH, 40, 16);
  await guest.see('Ana te invita a jugar');
  guest.enter('Ben');
  await host.see('Ana vs Ben', 'Ben is connected', /━ +\d+ s/);
  await guest.see('Esperando a Ana', /Ana tiene \d+ s/);
  expect(host.output).toContain(BELL);
  expect(host.text).not.toContain('hint');

  const spectator = cleo.open(`join ${link}`);
  await spectator.see('Ana and Ben are playing');
  spectator.enter('yes');
  await spectator.see('You are watching');
  guest.enter('/reaccion');
  await guest.see('¡Bien jugado!');
  guest.enter('1', '4');
  await host.see('Ben: Hello!');
  await guest.see('Ahora no te toca', '> 4');

  await server.kill();
  await host.see('Connection lost');
  host.enter('1');
  host.press('?');
  await host.see('/device');
  host.press(KEY.escape);
  await host.see('Your move will be sent');
  await server.start();
  await guest.see('Elige casilla', '> 4');
  guest.press(KEY.enter);
  for (const [mover, cell, told] of [
    [host, '2', 'O on 4'],
    [guest, '5', 'X en la 2'],
    [host, '3', 'O on 5'],
  ] as const) {
    await mover.see(told);
    mover.enter(cell);
  }
  await host.see('You win!', /\+\d+ points/, '1 Rematch');
  await guest.see('Has perdido');
  guest.enter('revancha');
  await host.see('Ben wants a rematch', 'Accept the rematch');
  host.enter('review');
  await host.see('Review: Tic-tac-toe');
  host.press(KEY.escape);
  await host.see('What now?', 'Ben wants a rematch');
  host.enter('1');
  await host.see('Ana 1 - 0 Ben', 'Waiting for Ben');
  await spectator.see('Ana 1 - 0 Ben', 'Waiting for Ben');

  guest.press(KEY.ctrlC);
  expect(await guest.exit()).toBe(130);
  await guest.see(`worldcraft join ${link.slice(-6)}`);
  await host.see('Ben is away');
});

test('line by line, nothing is played by surprise, and commands work while the rival is awaited', async ({
  ana,
  ben,
  cleo,
  server,
}) => {
  const host = ana.open(`host tic-tac-toe --plain --first rival --name Ana --server ${server.url}`);
  const link = await linkOn(host);
  host.enter('9');
  await host.see('The game has not begun');
  const guest = new Piped(ben, `join ${link} --name Ben --json`);
  await host.see('Waiting for Ben');
  host.enter('9', '/help', '/mute');
  await host.see('It is not your turn', '/react', 'Reactions and the bell are off');
  guest.send('/react wow', '1');
  await host.see('Ben: X on 1', 'Choose a cell');
  expect(host.text).not.toContain('Wow');

  host.enter('5', '/resign');
  await host.see('Do you want to give up?');
  guest.send('2');
  await host.see('Ben: X on 2');
  host.enter('yes');
  await host.see('You lose', 'What now?');
  expect(await guest.exit()).toBe(0);
  expect(guest.named('move').map(({ move }) => move)).toEqual([...'152']);

  // A pipe asks for the rematch, and what follows waits for the next game.
  const again = new Piped(ben, `join ${link}`).end('rematch', '9', '/quit');
  await host.see('Ben wants a rematch');
  host.enter('rematch');
  await host.see('Series: Ana 0, Ben 1');
  host.enter('/device');
  await host.see('#seat=');
  const moved = /\w{6}-\w{6}/.exec(host.text.slice(host.text.indexOf('#seat=')))?.[0];
  new Piped(cleo, `join ${moved} --server ${server.url}`).send('1');
  await host.see('Your seat has moved to another device', 'Join a game');
  expect(await again.exit()).toBe(0);
  expect(again.stdout).toMatch(/Ben: O on 9[^]*The game waits for you[^]*worldcraft join/);
});

test('the menu invites and joins, lists whose turn it is, and cancels an invitation', async ({
  ana,
  ben,
}) => {
  const host = ana.open('', { WORLDCRAFT_PORT: '0' });
  const invite = async (...name: string[]) => {
    await host.see('Join a game');
    host.enter('trivia', 'rival', 'a friend online', 'play', ...name);
    await host.see('Where is your friend?');
    host.enter('1');
    await host.see('Only this computer can open the link', 'only while this program');
    return linkOn(host);
  };
  const cancelled = await invite('Ana');
  host.enter('/cancel');
  await host.see('The invitation is cancelled');
  host.press(KEY.enter);
  const link = await invite('Ana');
  host.press(KEY.escape);
  await host.see('The invitation stays open', `worldcraft join ${link.slice(-6)}`);
  host.press(KEY.enter);

  const guest = ben.open('');
  await guest.see('Join a game');
  guest.enter('j', 'nonsense');
  await guest.see('That is not a code');
  guest.enter(cancelled);
  await guest.see('No game has that code');
  guest.enter('', 'j', link, 'Ben');
  await guest.see('Trivia: Level');
  guest.enter('easy');
  await guest.see('Question 1 of 10', 'Ana is away');

  await host.see('Resume a game (1)');
  host.enter('resume');
  await host.see(/Trivia with Ben \(Ana\) +Your turn/);
  host.enter('1');
  await host.see('Question 1 of 10', 'Ben is connected');
  host.enter('/quit');
  expect(await host.exit()).toBe(0);
  await guest.see('Connection lost');
  guest.enter('A', '/quit');
  expect(await guest.exit()).toBe(0);
  await guest.see(/Your move will be sent when you open this game\s+again/);
});
