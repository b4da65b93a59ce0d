import { describe, expect } from 'vitest';
import { type Cli, SPANISH, test } from './support/cli.ts';
import { ANY_GAME, rehearse, rightAnswer, secretCode } from './support/scripts.ts';
import { KEY, type Terminal } from './support/terminal.ts';

const WORDS = {
  en: {
    win: 'You win!',
    loss: 'You lose.',
    draw: "It's a draw!",
    again: '[1 Play again]',
    resign: '/resign',
    menu: 'Playing as: Guest',
    goodbye: 'Thank you for playing',
  },
  es: {
    win: '¡Has ganado!',
    loss: 'Has perdido.',
    draw: '¡Empate!',
    again: '[1 Jugar otra vez]',
    resign: '/rendirse',
    menu: 'Juegas como: Invitado',
    goodbye: 'Gracias por jugar',
  },
};
type Words = typeof WORDS.en;

/** From a finished game: plays again, resigns, and leaves by the menu. */
async function againMenuQuit(terminal: Terminal, words: Words, inPlay: string) {
  await terminal.see(words.again);
  await terminal.proceed();
  await terminal.see(inPlay);
  terminal.enter(words.resign);
  await terminal.see(words.loss, words.again);
  terminal.press(KEY.right, KEY.enter);
  await terminal.see(words.menu);
  terminal.enter('0');
  expect(await terminal.exit()).toBe(0);
  expect(terminal.text).toContain(words.goodbye);
}

/** Seat 0's results, the earliest first. */
async function results(cli: Cli) {
  const games = await cli.json<{ results: string[] }[]>('history');
  return games.map((game) => game.results[0]).reverse();
}

describe.for([
  { language: 'en', columns: 80 },
  { language: 'es', columns: 80 },
  { language: 'es', columns: 40 },
] as const)('a whole game in $language at $columns columns', ({ language, columns }) => {
  const words = WORDS[language];
  const [help, proceed] =
    language === 'es' ? ['? ayuda', 'Enter seguir'] : ['? help', 'Enter go on'];
  const open = (cli: Cli, command: string) =>
    cli.open(command, language === 'es' ? SPANISH : {}, columns);

  test.for(Object.entries(ANY_GAME))('%s', async ([game, candidates], { cli }) => {
    const command = `play ${game} --seed whole --lang ${language}`;
    const { moves, result } = await rehearse(cli, command, candidates);
    const terminal = open(cli, command);
    await terminal.see(help);
    terminal.enter(...moves);
    await terminal.see(words[result as keyof Words]);
    await againMenuQuit(terminal, words, help);
    expect(await results(cli)).toEqual([result, result, 'loss']);
  });

  test('trivia', async ({ cli }) => {
    const terminal = open(cli, 'play preguntados --seed whole');
    for (let number = 1; number <= 10; number++) {
      await terminal.see(new RegExp(`(Question|Pregunta) ${number} `), '(A-D)');
      terminal.enter(await rightAnswer(terminal.text, language));
      if (number === 10) break;
      await terminal.see(proceed);
      await terminal.proceed();
    }
    await terminal.see(words.win);
    await againMenuQuit(terminal, words, help);
    expect(await results(cli)).toEqual(['win', 'loss']);
  });

  test('a mastermind duel', async ({ cli }) => {
    const command = 'play mastermind --seed whole --difficulty master';
    const code = await secretCode(cli, command);
    const terminal = open(cli, command);
    await terminal.see(help);
    terminal.enter(code);
    await terminal.see(proceed);
    await terminal.proceed();
    terminal.enter('6666', '');
    await terminal.see(words.win, /(Rows|Filas): 1 /);
    await againMenuQuit(terminal, words, help);
    expect(await results(cli)).toEqual(['loss', 'win', 'loss']);
  });
});

describe('the end of a game', () => {
  test('offers to quit at once, and refuses what it does not offer', async ({ cli }) => {
    const terminal = cli.open('play rps --seed end');
    await terminal.see('Choose rock');
    terminal.enter('/resign', '7');
    await terminal.see('That is not on the list.', '[1 Play again]  2 Menu   3 Quit');
    terminal.enter('quit');
    expect(await terminal.exit()).toBe(0);
    expect(terminal.text).toContain('Goodbye!');
    expect(terminal.text).not.toContain('saved');
  });

  test('keeps the score of the series, and lets the other player start', async ({ cli }) => {
    const terminal = cli.open('play tic-tac-toe --vs human --first me');
    await terminal.see('Player 1: Choose a cell for your X');
    terminal.enter(...'14253');
    await terminal.see('Player 1 wins!');
    await terminal.proceed();
    await terminal.see('Player 1 1 - 0 Player 2', 'Player 2: Choose a cell for your X');
  });
});
