import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { lines, preload, SPANISH, test } from './support/cli.ts';
import { KEY } from './support/terminal.ts';

const DECODE = 'play mastermind --role guesser --seed coach';
/** O answers a corner on an edge, and X forks. */
const FORKED = ['play tic-tac-toe --vs human --first rival', ...'125974'] as const;

test('a hint is an event, and leaves the turn as it was', async ({ cli }) => {
  const events = await cli.events(DECODE, '/hint', '1122', '/pista 1122');
  expect(events.map(({ event }) => event).join(' ')).toBe('turn hint turn move turn hint turn');
  expect(events[1]).toMatchObject({ seat: 0, remaining: 1296, best: '1123' });
  expect(events[5]).toMatchObject({
    text: expect.arrayContaining(['1122 cannot be the code: it contradicts row 1.']),
  });
});

test.for([
  ['play rps', ['/hint'], 'no-hints'],
  ['play battleship', ['/hint'], 'no-hint-now'],
] as const)('%s refuses a hint', async ([command, moves, code], { cli }) => {
  expect((await cli.events(command, ...moves))[1]).toMatchObject({ event: 'refused', code });
});

test('a hint goes by the words of a pack', async ({ cli }) => {
  const file = cli.own('cities.txt');
  writeFileSync(file, 'Sevilla\n');
  const events = await cli.events(`play hangman --lang es --pack ${file}`, ...'aeils', '/hint');
  expect(events.find(({ event }) => event === 'hint')).toMatchObject({ shortlisted: 1, best: 'v' });
});

test('the fifty-fifty is kept through a resume', async ({ cli }) => {
  const before = (await cli.events('play trivia --seed coach', '/hint')).at(-1);
  expect(before?.view?.struck).toHaveLength(2);
  expect((await cli.events('resume'))[0]?.view).toEqual(before?.view);
});

test('on a full screen, ! rates the board until the next move', async ({ cli }) => {
  const terminal = cli.open('play tic-tac-toe --vs human --first me');
  await terminal.see('! hint');
  terminal.enter('1');
  await terminal.see('Player 2: Choose');
  terminal.press('!');
  await terminal.see('To draw: centre (5).', /loss +│ +draw +│ +loss/);
  terminal.enter('5');
  await terminal.see('O on 5');
  expect(terminal.text).not.toContain('loss');
});

test('line by line, a battleship hint draws the heat map', async ({ cli }) => {
  const { stdout } = await cli.run(
    'play battleship --first me',
    lines('random', '/pista'),
    SPANISH,
  );
  expect(stdout).toMatch(/E {2}.* 9 {2}9 /);
  expect(stdout).toMatch(/Donde es más fácil acertar: [EF][56] 21%/);
});

test('review names the losing move, for either seat', async ({ cli }) => {
  await cli.events(...FORKED, '3');
  const review = await cli.json<{ accuracy: number; moves: object[] }>('review');
  expect(review.moves[0]).toMatchObject({ move: '2', grade: 'blunder', best: '5' });
  expect(review.accuracy).toBeLessThan(50);
  expect(await cli.json('review tres-en-raya --rival')).toMatchObject({ seat: 1, accuracy: 100 });
});

test('a game is found by its number, its kind or its id', async ({ cli }) => {
  await cli.events(DECODE, '1122', '/resign');
  const [{ id }] = await cli.json<[{ id: string }]>('history');
  await cli.events('play rps', '/resign');
  for (const name of ['2', 'mastermind', id])
    expect(await cli.json(`review ${name}`)).toMatchObject({ id });
  expect(await cli.json('review')).toMatchObject({ game: 'rps', accuracy: null });
  for (const name of ['3', '0', 'hangman', '../settings/device']) {
    const { status, stdout } = await cli.run(`replay ${name} --json`);
    expect([status, JSON.parse(stdout).problems[0].code]).toEqual([1, 'no-such-game']);
  }
});

test('replay gives each frame as the player saw it', async ({ cli }) => {
  await cli.events(DECODE, '1122', '/resign');
  const { frames } = await cli.json<{
    frames: { kind: string; view: { legs: { code: unknown }[] } }[];
  }>('replay');
  expect(frames.map(({ kind, view }) => [kind, view.legs[0]?.code])).toEqual([
    ['start', null],
    ['move', null],
    ['resign', expect.stringMatching(/^\d{4}$/)],
  ]);
});

test('the review opens from the end of a game, steps, and leads back to the endings', async ({
  cli,
}) => {
  const terminal = cli.open(FORKED[0]);
  await terminal.see('! hint');
  terminal.enter(...FORKED.slice(1), '3');
  await terminal.see('4 Review', /Accuracy \d+\./);
  terminal.enter('4');
  await terminal.see('Review: Tic-tac-toe', 'Your move 1, at the top edge');
  terminal.press(KEY.down);
  await terminal.see('O on 2', 'Blunder.');
  terminal.press(KEY.left);
  await terminal.see('X on 1');
  terminal.press('q');
  await terminal.see('What now?');
  terminal.enter('3');
  expect(await terminal.exit()).toBe(0);
});

test("the review opens from the menu's history", async ({ cli }) => {
  await cli.events('play hangman --seed coach', ...'eaior', '/resign');
  const { stdout } = await cli.run('', lines('historial', '1', '0', '0'), SPANISH);
  expect(stdout).toContain('Análisis: Ahorcado');
  expect(stdout).toMatch(/Precisión \d+\/100/);
});

test('solve advises, and names the rows that may be mistyped', async ({ cli }) => {
  const rows = 'solve mastermind 1122=1,0 1344=0,1';
  expect(await cli.json(rows)).toEqual({
    remaining: 44,
    best: expect.stringMatching(/^[1-6]{4}$/),
  });
  const { status, stdout } = await cli.run(`${rows} 1111=3,0 --json`);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toMatchObject([{ code: 'contradiction', rows: [1, 3] }]);
  expect(await cli.json('solve mastermind --colors 10 --no-repeats')).toMatchObject({
    remaining: 5040,
  });
  expect(await cli.json('solve ahorcado _ing_ino p=pingüino --lang es')).toMatchObject({
    best: null,
  });
  expect(await cli.json('solve battleship A1=hit B1=miss')).toMatchObject({ best: 'A2' });
});

test('solve takes replies one by one, and a wrong one can be taken back', async ({ cli }) => {
  const { status, stdout } = await cli.run(
    'solve mastermind',
    lines('what', '0 0', '1111=1,0', '/drop 2', '4 0'),
  );
  expect(status).toBe(0);
  const told = stdout.match(/[\d,]+ codes still fit|Row 1 or 2 may be mistyped|The code is/g);
  expect(told).toEqual([
    '1,296 codes still fit',
    '1,296 codes still fit',
    '81 codes still fit',
    'Row 1 or 2 may be mistyped',
    '81 codes still fit',
    'The code is',
  ]);
});

test('solve marks each row that may be the slip, and any can be corrected', async ({ cli }) => {
  const typed = ['E5=miss', 'A1=miss', 'E6=hit', 'E7=sunk-submarine', '/edit 9 hit', '/edit 1 hit'];
  const { stdout } = await cli.run('solve battleship', lines(...typed, '/rows', '/menu'));
  expect(stdout).toMatch(/1\. E5=miss \(May be mistyped\)\n2\. A1=miss\n.*\n4\. .*mistyped/);
  expect(stdout).toContain('There is no such row.');
  expect(stdout).toMatch(/touching yes\n1\. E5=hit\n/);
});

test("solve keeps hangman's dictionary through a change of language", async ({ cli }) => {
  const typed = ['6', 'sí', 'no está', '/idioma', '/rows', '/menu'];
  const { stdout } = await cli.run('solve ahorcado', lines(...typed), SPANISH);
  expect(stdout).toContain('¿Dónde?');
  expect(stdout).toMatch(/word-lang es\n1\. 6\n2\. \w=no está/);
});

test('solve names the rule that a row breaks, and its options can be changed', async ({ cli }) => {
  const typed = ['1122=1,0', '/set pegs 9', '/set repeats yes', '1122=1,0', '/menu'];
  const { stdout } = await cli.run('solve mastermind --no-repeats', lines(...typed));
  expect(stdout).toMatch(/1234=1,0[^]*may not repeat[^]*from 3 to 6[^]*256 codes still fit/);
});

test('a daily has no deal code in its review until its day has passed', async ({ cli }) => {
  const on = (NOW: string) => ({ ...preload('fixed-date'), NOW, TZ: 'UTC' });
  await cli.run('daily hangman --json', lines('e', '/resign'), on('2026-03-30T18:00Z'));
  expect(await cli.json('review', on('2026-03-30T19:00Z'))).toMatchObject({ deal: null });
  expect(await cli.json('review', on('2026-03-31T01:00Z'))).toMatchObject({
    deal: expect.any(String),
  });
});

test.for([
  ['solve rps', 2, 'Advice is given for'],
  ['solve mastermind 1122', 1, 'Row 1 was not understood'],
  ['solve hangman e=no', 1, "word's length"],
  ['review', 1, 'no finished game'],
] as const)('%s is turned down', async ([command, status, message], { cli }) => {
  expect(await cli.run(command)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
