import { describe, expect } from 'vitest';
import { preload, SPANISH, test } from './support/cli.ts';
import { FLEET } from './support/scripts.ts';
import { KEY } from './support/terminal.ts';

const STILL = preload('manual-clock');

describe('the keys', () => {
  test('arrows and Enter play, and the cursor stays where it was', async ({ cli }) => {
    const terminal = cli.open('play tic-tac-toe --seed keys --first me --difficulty master', STILL);
    await terminal.see('Choose a cell');
    terminal.press(KEY.up, KEY.left, KEY.enter);
    await terminal.see('You: X on 1', 'thinking');
    terminal.press(KEY.enter);
    await terminal.see('Computer: O on 5', 'Choose a cell');
    terminal.press(KEY.enter);
    await terminal.see('Cell 1 is taken.');
    terminal.press(KEY.right, KEY.enter);
    await terminal.see('You: X on 2');
  });

  test('a ship is previewed, turned, placed and picked up again', async ({ cli }) => {
    const terminal = cli.open('play battleship --seed keys --first me');
    await terminal.see('Place the carrier', /A {2}◄\S{11}►/);
    terminal.press(KEY.space, KEY.right);
    await terminal.see('A  ·  △', 'C  ·  □', 'E  ·  ▽');
    terminal.press(KEY.enter);
    await terminal.see('Place the battleship', 'C  ·  ■');
    terminal.press(KEY.backspace);
    await terminal.see('Place the carrier', 'C  ·  □');
    terminal.press('F3v');
    await terminal.see('F  ·  ·  △', 'J  ·  ·  ▽');
    terminal.press(KEY.enter, KEY.tab);
    await terminal.see('Your fleet is ready.');
    terminal.press(KEY.enter);
    await terminal.see('Choose where to shoot');
  });

  test('? shows the keys and scrolls to the rules, and costs no move', async ({ cli }) => {
    const terminal = cli.open('play battleship --seed keys --first me');
    await terminal.see('Place the carrier');
    terminal.press('?');
    await terminal.see(/Space +rotate/, '/resign', /↑↓ scroll +more below/);
    terminal.press(KEY.down.repeat(40));
    await terminal.see(/↑↓ scroll\n/);
    terminal.press(KEY.enter);
    await terminal.see('Place the carrier');
  });

  test('F2 changes the language in mid-game, and for later runs', async ({ cli }) => {
    const terminal = cli.open('play rps --seed keys');
    await terminal.see('Choose rock');
    terminal.press(KEY.f2);
    await terminal.see('Elige piedra, papel o tijera.');
    terminal.enter('/salir');
    await terminal.exit();
    expect((await cli.run('history')).stdout).toBe('Todavía no hay partidas terminadas.\n');
  });

  test('/undo takes back a move and its answer', async ({ cli }) => {
    const terminal = cli.open('play tic-tac-toe --seed keys --first me --difficulty master', STILL);
    await terminal.see('Choose a cell');
    terminal.enter('1', '');
    await terminal.see('Computer: O on 5');
    terminal.enter('/undo', '5');
    await terminal.see('You: move taken back.', 'You: X on 5');
  });
});

describe('while the computer thinks', () => {
  const GAME = 'play tic-tac-toe --seed pace --first me --difficulty master';

  test('it moves by itself once its pause is over', async ({ cli }) => {
    const terminal = cli.open(GAME, STILL);
    await terminal.see('Choose a cell');
    terminal.enter('1');
    await terminal.see('The computer is thinking...');
    terminal.signal('SIGUSR2');
    await terminal.see('Computer: O on 5');
  });

  test('a move that is entered skips the pause and is played next', async ({ cli }) => {
    const terminal = cli.open(GAME, STILL);
    await terminal.see('Choose a cell');
    terminal.enter('1', '9');
    await terminal.see('Computer: O on 5', 'You: X on 9');
  });

  test('a move half typed is kept', async ({ cli }) => {
    const terminal = cli.open(GAME, STILL);
    await terminal.see('Choose a cell');
    terminal.press('1', KEY.enter, '9');
    await terminal.see('thinking', '> 9');
    terminal.signal('SIGUSR2');
    await terminal.see('Computer: O on 5', '> 9');
  });
});

describe('the timer', () => {
  test('counts down, and running out is a wrong answer', async ({ cli }) => {
    const terminal = cli.open('play trivia --seed timer --seconds 20', STILL);
    await terminal.see(/━{70,} 20 s/);
    terminal.signal('SIGUSR2');
    await terminal.see(/━{30,}─{30,} 10 s/);
    terminal.signal('SIGUSR2');
    await terminal.see('Time is up.', 'You lose.');
  });

  test('costs a Mastermind row, with what was typed for it', async ({ cli }) => {
    const terminal = cli.open('play mastermind --seed timer --seconds 10', STILL);
    await terminal.see('Row 1 of 10');
    terminal.press('12');
    await terminal.see('> 12');
    terminal.signal('SIGUSR2');
    await terminal.see('the row is lost', /Row 2 of 10.*\n >\n/);
  });

  test('runs on the real clock, line by line too', async ({ cli }) => {
    await cli.open('play trivia --seed timer --seconds 1 --plain').see('Time is up.', 'What now?');
  });
});

describe('the screen', () => {
  test('is laid out again at each resize, with the typing kept', async ({ cli }) => {
    const terminal = cli.open('play battleship --seed size --first me');
    await terminal.see('Place the carrier');
    terminal.press(FLEET, KEY.enter, 'J1');
    await terminal.see(/^ ─{78}$/m, 'Rival fleet', '> J1');
    terminal.resize(40, 24);
    await terminal.see(/^ ─{38}$/m, 'Your fleet', 'Rival fleet', /^ +J /m, '> J1');
    terminal.resize(12, 4);
    terminal.press('0');
    terminal.resize(80, 24);
    await terminal.see(/^ ─{78}$/m, '> J10');
    terminal.press(KEY.enter);
    await terminal.see('You: J10,');
  });

  const COLOUR = /\[[\d;]+m/;
  const NOT_ASCII = /[^\0-\x7f]/u;

  test('has colour and Unicode where the terminal does', async ({ cli }) => {
    const terminal = cli.open('play mastermind');
    await terminal.see('Row 1 of 10', '╭');
    expect(terminal.output).toMatch(COLOUR);
  });

  test.for([
    { name: 'NO_COLOR', flag: '', env: { NO_COLOR: '1' } },
    { name: '--no-color', flag: '--no-color', env: {} },
  ])('has no colour under $name, and the cursor still shows', async ({ flag, env }, { cli }) => {
    const terminal = cli.open(`play rps ${flag}`, env as Record<string, string>);
    await terminal.see('[1 Rock]', '? help');
    expect(terminal.output).not.toMatch(COLOUR);
  });

  test('gets no escape codes under TERM=dumb', async ({ cli }) => {
    const terminal = cli.open('play tic-tac-toe --seed dumb --first me', { TERM: 'dumb' });
    await terminal.see('Choose a cell');
    terminal.enter('5', '/quit');
    expect(await terminal.exit()).toBe(0);
    expect(terminal.text).toContain('You: X on 5');
    expect(terminal.output).not.toContain(KEY.escape);
  });

  test.for([
    ['', 'Estadisticas'],
    ['play mastermind', 'Maquina'],
    ['play battleship --first me', 'Coloca el portaaviones'],
    ['--help', 'Arcade: juegos clasicos'],
  ])('gets only ASCII under LANG=C from "%s"', async ([command, shown = ''], { cli }) => {
    const terminal = cli.open(`${command} --lang es`, { LANG: 'C' });
    await terminal.see(shown);
    expect(terminal.output).not.toMatch(NOT_ASCII);
  });

  test('refuses a huge paste, on the table and in the menu', async ({ cli }) => {
    const paste = 'x'.repeat(1_000_000);
    const terminal = cli.open('play ahorcado --seed paste', SPANISH);
    await terminal.see('Elige una letra');
    terminal.enter(paste);
    await terminal.see('Esa línea es demasiado larga');
    terminal.enter('/menu', paste);
    await terminal.see('Eso no está en la lista.');
  });
});
