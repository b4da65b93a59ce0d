import { existsSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { lines, SPANISH, test } from './support/cli.ts';

describe('wrong usage gets one line and status 2, and stores nothing', () => {
  test.for([
    [
      'play chess',
      'There is no game "chess". Choose one of: trivia,',
      'No existe el juego "chess". Elige uno de estos: preguntados,',
    ],
    ['play', 'Which game?', '¿A qué juego?'],
    ['plya', 'There is no command "plya"', 'No existe el comando "plya"'],
    ['hangman', 'type: worldcraft play hangman', 'escribe: worldcraft play hangman'],
    [
      'players drop',
      'no command "drop". See "worldcraft players --help"',
      'comando "drop". Consulta "worldcraft players --help"',
    ],
    ['players choose', 'NAME is missing', 'Falta NOMBRE'],
    ['players guest Ana Maria', 'does not take those arguments', 'no admite esos argumentos'],
    ['play rps --sed 1', 'Did you mean --seed?', '¿Querías decir --seed?'],
    ["play rps --it's", "There is no option --it's.", "No existe la opción --it's."],
    ['packs add a.csv --nmae=x', 'Did you mean --name?', '¿Querías decir --name?'],
    ['play rps --lnag es', 'Did you mean --lang?', '¿Querías decir --lang?'],
    ['--xy play', 'There is no option --xy. See --help.', 'la opción --xy. Consulta --help.'],
    ['play -z rps', 'There is no option -z.', 'No existe la opción -z.'],
    ['packs --plain export', 'NAME is missing', 'Falta NOMBRE'],
    ['stats --player', '--player needs a value', '--player necesita un valor'],
    ['resume --list --discard', '--discard and --list cannot', '--discard y --list no pueden'],
    ['play rps --wins', '--wins needs a value', '--wins necesita un valor'],
    [
      'play mastermind --pegs 7',
      '--pegs must be a whole number from 3 to 6',
      '--pegs debe ser un número entero de 3 a 6',
    ],
    ['play rps --difficulty hard', 'one of: easy, normal, master', 'valores: easy, normal, master'],
    ['play rps --no-touching', 'has no option --no-touching', 'no tiene la opción --no-touching'],
    ['play mastermind --colors 3 --no-repeats', 'at least 4 colours', 'al menos 4 colores'],
    ['play trivia --vs human', 'a game for one', 'un juego para una persona'],
    ['register --new --level 3', 'cannot go together', 'no pueden ir juntas'],
    ['stats --lang fr', '--lang must be one of: es, en', '--lang debe ser uno'],
    ['--json', '--json needs a command', '--json necesita un comando'],
  ] as const)('%s', async ([command, english, spanish], { cli }) => {
    const runs = await Promise.all([cli.run(command), cli.run(command, '', SPANISH)]);
    expect(runs).toEqual(
      [english, spanish].map((message) => ({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(message),
      })),
    );
    for (const { stderr } of runs) expect(stderr).toMatch(/^.+\n$/);
    expect(existsSync(cli.home)).toBe(false);
  });

  test('what was typed is repeated short, and without its escape codes', async ({ cli }) => {
    const { stderr } = await cli.run(`play \u001b[2J${'x'.repeat(5000)}`);
    expect(stderr).toMatch(/^There is no game "\[2Jx{36}\.\.\."/);
  });
});

describe('a line of 1 MB', () => {
  const HUGE = '1'.repeat(1_000_000);

  test('is refused once at the table, and the game goes on', async ({ cli }) => {
    const { status, stdout, stderr } = await cli.run(
      'play tres-en-raya --vs human --first me',
      lines('1', HUGE, ...'4253'),
      SPANISH,
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.match(/Esa línea es demasiado larga/g)).toHaveLength(1);
    expect(stdout).toContain('¡Gana Jugador 1!');
    expect(stdout).not.toContain('1111');
  });

  test('is one refusal under --json', async ({ cli }) => {
    const events = await cli.events('play hangman --seed huge', HUGE);
    expect(events).toMatchObject([{ event: 'turn' }, { code: 'too-long' }, { view: { lives: 6 } }]);
  });

  test('is refused by a form, which asks again', async ({ cli }) => {
    const { status, stdout } = await cli.run(
      'register --cdia Luisfe@=g+ --birth-date 2/8/1986 --new',
      lines(HUGE, 'Luisito'),
    );
    expect(status).toBe(0);
    expect(stdout.match(/^- .*/gm)).toEqual(['- The alias must have 5 to 24 characters.']);
  });
});
