import { describe, expect } from 'vitest';
import { preload, test } from './support/cli.ts';
import { FLEET } from './support/scripts.ts';
import { KEY } from './support/terminal.ts';

describe.for([
  { mode: 'on a full screen', flag: '' },
  { mode: 'under --plain', flag: '--plain' },
])('two people $mode', ({ flag }) => {
  test('the secret word never reaches the screen', async ({ cli }) => {
    const terminal = cli.open(`play hangman --vs human --role setter ${flag}`);
    await terminal.see('Over to Player 1.');
    await terminal.proceed();
    await terminal.see('Type the secret word.');
    terminal.press('oops', KEY.ctrlU, 'quixx', KEY.backspace, KEY.backspace, 'z', KEY.enter);
    await terminal.see('Over to Player 2. No peeking!');
    await terminal.proceed();
    await terminal.see('Player 2: Choose a letter');
    expect(terminal.output).not.toMatch(/qui[xz]/i);
    terminal.enter('quiz');
    await terminal.see('Player 2 wins!');
  });

  test('nor does the secret code', async ({ cli }) => {
    const terminal = cli.open(`play mastermind --vs human --role setter ${flag}`);
    await terminal.see('Over to Player 1.');
    await terminal.proceed();
    await terminal.see('Set your secret code');
    terminal.enter('6543');
    await terminal.see('Over to Player 2. No peeking!');
    await terminal.proceed();
    await terminal.see('Row 1 of 10');
    expect(terminal.output).not.toContain('6543');
    expect(terminal.text).not.toMatch(/6\S* +5\S* +4\S* +3/);
    terminal.enter('6543');
    await terminal.see('Player 2 wins!');
  });

  test('a hand-over hides one fleet before it shows the other', async ({ cli }) => {
    const terminal = cli.open(`play battleship --vs human --first me ${flag}`);
    const handOver = async (player: string) => {
      await terminal.see(`Over to ${player}. No peeking!`, 'Press Enter');
      expect(terminal.text).not.toContain('Your fleet');
      await terminal.proceed();
    };
    for (const player of ['Player 1', 'Player 2']) {
      await handOver(player);
      await terminal.see(`${player}: Place the carrier`);
      terminal.enter(FLEET);
    }
    await handOver('Player 1');
    await terminal.see('Player 1: Choose where to shoot');
    terminal.enter('A1', 'H8');
    await terminal.see('A1, hit!', 'H8, miss.', 'Press Enter');
    await terminal.proceed();
    await handOver('Player 2');
    await terminal.see('Player 2: Choose where to shoot');
  });

  test('a second Enter does not pass the hand-over that the first brought up', async ({ cli }) => {
    await cli.events('play battleship --vs human --first me', FLEET);
    const terminal = cli.open(`resume ${flag}`, preload('manual-clock'));
    await terminal.see('Over to Player 2.');
    terminal.press(KEY.enter);
    await terminal.see('Player 2: Place the carrier');
    terminal.enter(FLEET, '', '/lang');
    await terminal.see('Le toca a Jugador 1.');
    expect(terminal.output).not.toMatch(/Rival fleet|Choose where/);
  });

  test('resigning at a hand-over asks who does', async ({ cli }) => {
    const terminal = cli.open(`play battleship --vs human --first me ${flag}`);
    await terminal.see('Over to Player 1.');
    terminal.enter('/resign');
    await terminal.see('Who resigns?', 'Player 1 resigns', 'Player 2 resigns');
    terminal.enter('0', '/resign', '2');
    await terminal.see('Player 1 wins!');
  });

  test('they can type their names, but not that of a player', async ({ cli }) => {
    await cli.json('players guest Leo');
    await cli.json('players guest');
    const terminal = cli.open(flag);
    terminal.enter('rps', '2', 'human', 'your name', 'Eva', 'your rival', 'leo');
    await terminal.see('Leo already plays on this device.');
    terminal.enter('Pau', 'play', 'rock');
    await terminal.see('Over to Pau.');
    expect(terminal.output).toContain('Eva');
  });
});

test('the mask tells nothing of a throw, not even its length', async ({ cli }) => {
  const terminal = cli.open('play rps --vs human --wins 1');
  await terminal.see('Player 1: Choose');
  terminal.press('scissors');
  await terminal.see(/> \*{4}\n/, '[1 Rock]');
  terminal.enter('');
  await terminal.see('Over to Player 2');
  await terminal.proceed();
  await terminal.see('Player 2: Choose');
  terminal.enter('rock');
  await terminal.see('Rock crushes scissors.', 'Player 2 wins!');
});

test('the board on which a code is set has the name of who sets it', async ({ cli }) => {
  const terminal = cli.open('play mastermind --vs human --role guesser');
  await terminal.see('Over to Player 2.');
  terminal.press(KEY.enter);
  await terminal.see('Player 2: Set your secret code', /╭.*Player 2/);
});

test("a named rival's result is their own", async ({ cli }) => {
  await cli.json('players guest Leo');
  await cli.json('players guest Ana');
  await cli.events('play rps --rival leo --wins 1', 'rock', 'paper');
  expect(await cli.json('stats')).toMatchObject({ player: { alias: 'Ana' }, wins: 0, losses: 1 });
  expect(await cli.json('stats --player Leo')).toMatchObject({ wins: 1, losses: 0 });
});
