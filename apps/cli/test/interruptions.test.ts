import { writeFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { type Cli, lines, preload, test } from './support/cli.ts';
import { KEY } from './support/terminal.ts';

const STILL = preload('manual-clock');

/** A pack whose questions are all answered by "right". */
function quiz(cli: Cli, count: number): string {
  const rows = Array.from({ length: count }, (_, n) => `Query ${n}?,right,wrong,Because ${n}.`);
  const file = cli.own('quiz.csv');
  writeFileSync(file, lines('question,correct,wrong,explanation', ...rows));
  return file;
}

describe.for([
  { mode: 'on a full screen', flag: '' },
  { mode: 'under --plain', flag: '--plain' },
])('a game that is resumed $mode', ({ flag }) => {
  test('has the score of its series', async ({ cli }) => {
    const game = 'play rps --vs human --wins 1';
    await cli.run(game, lines('rock', 'scissors', 'again', 'rock', 'scissors', 'again', 'rock'));
    const terminal = cli.open(`resume ${flag}`);
    await terminal.see(flag ? 'Series: Player 1 2, Player 2 0.' : 'Player 1 2 - 0 Player 2');
  });

  test('has the ships that were placed, in either language', async ({ cli }) => {
    await cli.run('play battleship --first me', lines('A1h', 'B1h', 'C1v'));
    const terminal = cli.open(`resume ${flag}`);
    await terminal.see('Place the destroyer', /E +[B▼] /);
    terminal.enter('/lang');
    await terminal.see('Coloca el destructor', /E +[B▼] /);
  });

  test('has the time that was left, of which the help took none', async ({ cli }) => {
    const first = cli.open(`play mastermind --role guesser --seconds 30 ${flag}`, STILL);
    await first.see('30 s');
    first.signal('SIGUSR2');
    first.enter('/lang');
    await first.see('20 s');
    first.enter('/help');
    await first.see('/rendirse');
    first.signal('SIGUSR2');
    await first.proceed();
    first.enter('/quit');
    await first.exit();
    await cli.open(`resume ${flag}`, STILL).see('Fila 1 de 10', '20 s');
  });

  test('shows the explanation that was on show', async ({ cli }) => {
    const first = cli.open(`play trivia --pack ${quiz(cli, 2)} --practice`);
    first.enter('right');
    await first.see('Because');
    first.press(KEY.ctrlC);
    await first.exit();
    await cli.open(`resume ${flag}`).see(/Because \d/, 'Practice, quiz');
  });

  test("asks first, if it is someone else's", async ({ cli }) => {
    await cli.json('players guest Ana');
    await cli.events('play rps', 'rock');
    await cli.json('players guest Bea');
    const terminal = cli.open(`resume ${flag}`);
    await terminal.see('This game belongs to Ana');
    terminal.enter('yes');
    await terminal.see('Choose rock', flag ? 'Playing: Ana' : 'Ana vs Computer');
  });
});

test('a second Enter on Play answers no question', async ({ cli }) => {
  const terminal = cli.open('', STILL);
  terminal.enter('trivia', '', '', '/quit');
  await terminal.exit();
  expect(terminal.text).toContain('Your game is saved.');
  expect((await cli.run('resume --list')).stdout).toContain('0 moves');
});

test('an open menu keeps its player when another terminal chooses someone else', async ({
  cli,
}) => {
  await cli.json('players guest Carlos');
  const terminal = cli.open('');
  await terminal.see('Carlos');
  await cli.json('players guest Anita');
  terminal.enter('rps', 'play');
  await terminal.see('Carlos vs Computer');
});

test('a game says so at the next move if its player has been removed', async ({ cli }) => {
  await cli.json('players guest Carlos');
  const terminal = cli.open('play rps');
  await terminal.see('Carlos vs Computer');
  await cli.json('players remove Carlos --yes');
  terminal.enter('rock');
  await terminal.see('has been removed', 'NOT SAVED');
});

test("a friend's deal says what it is, and its code leads back to it", async ({ cli }) => {
  await cli.events('play hangman --word-lang es', '/resign');
  const { deal } = await cli.json<{ deal: string }>('review');
  await cli.events(`play --deal ${deal}`, 'w');
  await cli.open(`play --deal ${deal}`).see("A friend's deal, word in Spanish", 'You: W');
  expect(await cli.json('resume --list')).toHaveLength(1);
});

test("resume --discard takes only one's own game, unless it is named by its id", async ({
  cli,
}) => {
  await cli.json('players guest Ana');
  await cli.events('play rps', 'rock');
  await cli.json('players guest Bea');
  expect(await cli.run('resume --discard')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('give its id'),
  });
  await cli.events('play hangman', 'e');
  expect(await cli.json('resume --discard')).toMatchObject({ game: 'hangman' });
  const [left] = await cli.json<{ id: string }[]>('resume --list');
  expect(await cli.json(`resume ${left?.id} --discard`)).toMatchObject({ game: 'rps' });
});

describe('a practice', () => {
  test('has no rival, and stopping it is no loss', async ({ cli }) => {
    const terminal = cli.open('play hangman --practice');
    terminal.enter('/resign');
    await terminal.see('Practice is over.');
    expect(terminal.output).not.toMatch(/Computer|You lose/);
  });

  test('writes as much JSON for a late move as for an early one', async ({ cli }) => {
    const misses = Array.from({ length: 60 }, () => 'wrong');
    const events = await cli.events(`play trivia --pack ${quiz(cli, 100)} --practice`, ...misses);
    const sizes = events.flatMap((each) => (each.view ? JSON.stringify(each).length : []));
    expect(sizes).toHaveLength(61);
    expect(sizes.at(-1)).toBeLessThan(1.1 * (sizes[1] ?? 0));
  });
});

describe('a hint, and then Enter,', () => {
  test('fires at the cell that was advised', async ({ cli }) => {
    const game = 'play battleship --seed hint --first me';
    const { best } = (await cli.events(game, 'random', '/hint')).at(-2) as unknown as {
      best: string;
    };
    const terminal = cli.open(game);
    terminal.enter('random');
    terminal.press('!');
    await terminal.see(best);
    terminal.press(KEY.enter);
    await terminal.see(`You: ${best},`);
  });

  test('plays the row that was advised', async ({ cli }) => {
    const terminal = cli.open('play mastermind --seed hint --role guesser');
    terminal.press('!');
    await terminal.see(/ 1 +\[?\d\S+ +\[?\d/);
    terminal.press(KEY.enter);
    await terminal.see('Row 2 of 10');
  });
});

describe.for(['en', 'es'])('a terminal of 40 by 12, in "%s", shows', (language) => {
  test.for([
    ['tic-tac-toe --first me', '', [/1 .*2 .*3/, /7 .*8 .*9/]],
    ['hangman --pack WORD', 'e', ['E _ E _ _ _ _ _ _ _ É _ _ _ _ _', /X +Y +Z/]],
    ['battleship --first me', '', [/1 +2 +3/, /^ *A /m, /^ *J /m]],
    ['battleship --first me', 'random', [/1 2 3/, /^ *A .* A /m, /^ *J .* J /m]],
    ['mastermind --role guesser --seed low', '1122', [/ 1 +1\S* +1/, / 2 +\[__\]/]],
    ['trivia --seed low', '', ['?', 'A) ', 'D) ']],
    ['rps', '', [/\[1 \w+\]/, /3 \w+/]],
  ] as const)('the board of %s after "%s"', async ([game, move, shown], { cli }) => {
    writeFileSync(cli.own('word.txt'), 'electrodoméstico\n');
    const command = `play ${game.replace('WORD', cli.own('word.txt'))} --lang ${language}`;
    const terminal = cli.open(command, {}, 40, 12);
    if (move) terminal.enter(move);
    await terminal.see(...shown);
  });
});
