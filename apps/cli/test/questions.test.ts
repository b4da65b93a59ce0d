import { writeFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { type Cli, lines, preload, SPANISH, test } from './support/cli.ts';
import { KINDS, packFile } from './support/packs.ts';
import { KEY } from './support/terminal.ts';

const CLUES = lines('palabra;pista', 'árbol;Tiene tronco y ramas', 'nube;');

const typed = (answer: string) => ({ type: 'typed', question: 'Type it', answers: [answer] });

function play(cli: Cli, ...items: object[]): string {
  return `play trivia --pack ${packFile(cli, items)}`;
}

describe('for a script', () => {
  test.for([
    ['choice', 'a', 'A', 'B', 'wrong A'],
    ['several', 'c a', 'A,C', 'A', 'wrong A,C'],
    ['typed', 'ee uu', 'ee uu', 'Perú', 'wrong EE. UU.'],
    ['number', '0,5', '0,5', '5', 'wrong 0.5'],
  ] as const)('a %s question takes %s', async ([type, right, move, wrong, reply], { cli }) => {
    const game = play(cli, KINDS[type]);
    expect(await cli.events(game, right)).toMatchObject([
      { event: 'turn', view: { type } },
      { event: 'move', move, reply: 'right' },
      { results: ['win'] },
    ]);
    expect((await cli.events(game, wrong))[1]).toMatchObject({ reply });
  });

  test('an order goes by the letters shown, and a part of it costs nothing', async ({ cli }) => {
    const game = `${play(cli, KINDS.order)} --seed same`;
    const shown = (await cli.events(game))[0].view?.answers as string[];
    const move = KINDS.order.answers.map((item) => 'ABC'[shown.indexOf(item)]).join();
    expect(await cli.events(game, 'A,B', move)).toMatchObject([
      {},
      { event: 'refused', code: 'not-an-order' },
      {},
      { move, reply: 'right' },
      { results: ['win'] },
    ]);
  });

  test('a mistyped command is no answer, and a path is one', async ({ cli }) => {
    const events = await cli.events(play(cli, typed('/home')), '/hlep', '/Ayda', '/home');
    expect(events.filter(({ event }) => event !== 'turn')).toMatchObject([
      { event: 'refused', code: 'unknown-command' },
      { event: 'refused', code: 'unknown-command' },
      { move: '/home', reply: 'right' },
      { results: ['win'] },
    ]);
  });

  test('level, length and lives shape the run', async ({ cli }) => {
    const moves = Array<string>(12).fill('A');
    const toTheEnd = await cli.events('play trivia --level hard --length 12 --lives 0', ...moves);
    const turns = toTheEnd.filter(({ event }) => event === 'turn');
    expect(turns.map(({ view }) => view?.difficulty)).toEqual(Array(12).fill(3));
    expect(await cli.json('history')).toMatchObject([{ score: { answered: 12 } }]);

    const file = packFile(cli, ['a', 'b', 'c'].map(typed));
    const lost = await cli.events(`play trivia --pack ${file} --lives 2`, 'x', 'x', 'x');
    expect(lost.at(-1)).toMatchObject({ results: ['loss'], view: { done: 2 } });
  });

  test.for([
    ['trivia --lives 11', '--lives must be a whole number from 0 to 10'],
    ['trivia --length 0', '--length must be a whole number from 1 to 200'],
    ['trivia --practice --length 5', '--practice and --length cannot go together'],
    ['trivia --dictation', '--dictation needs a pack of words'],
    ['hangman --dictation', 'Hangman has no option --dictation'],
    ['trivia --key text', '--key says how to read a file'],
  ])('play %s is wrong usage', async ([command, message], { cli }) => {
    const { status, stderr } = await cli.run(`play ${command}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('a pack with nothing to ask says why', async ({ cli }) => {
    writeFileSync(cli.own('bare.txt'), lines('oso', 'gato'));
    const refusals = {
      [play(cli, KINDS.poll)]: /only polls/,
      [`play trivia --pack ${cli.own('bare.txt')}`]: /holds words.*--dictation/,
      [`play trivia --pack ${cli.own('bare.txt')} --dictation`]: /by its clue/,
    };
    for (const [command, message] of Object.entries(refusals))
      expect(await cli.run(command)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(message),
      });
  });
});

describe.for(['', '--plain'])('on a terminal (%s)', (flag) => {
  test('an answer that looks like a key or a command is an answer', async ({ cli }) => {
    const answers = ['q', '?', '!', 'hint', 'salir', '1/2', '/', '/etc'];
    const items = answers.map((answer, index) => ({ ...typed(answer), question: `Say ${index}.` }));
    const terminal = cli.open(`${play(cli, ...items)} ${flag}`);
    for (const number of answers.keys()) {
      await terminal.see(new RegExp(`Question ${number + 1} of[^]*Say \\d[^]*Type your answer`));
      const [, index] = [...terminal.text.matchAll(/Say (\d)/g)].at(-1) ?? [];
      terminal.enter(answers[Number(index)]);
      await terminal.see(`Run: ${number + 1} of 8`);
      if (!flag && number < 7) terminal.enter('on');
    }
    await terminal.see('You win!');
  });

  test('an answer that time cuts off goes to no other question', async ({ cli }) => {
    const items = [
      { ...typed('Lima'), seconds: 5, difficulty: 1 },
      { ...typed('Quito'), difficulty: 3 },
    ];
    const terminal = cli.open(`${play(cli, ...items)} --lives 2 ${flag}`, preload('manual-clock'));
    await terminal.see('Type your answer', /^ ?>/m);
    terminal.press('Li');
    await terminal.see('> Li');
    terminal.signal('SIGUSR2');
    await terminal.see('Time is up', 'Press Enter');
    terminal.enter('ma', ...(flag ? [] : ['on']), 'Quito');
    await terminal.see('Right: 1 of 2');
  });
});

describe('on a full screen', () => {
  test('options are ticked with the arrows, and the ticks are saved', async ({ cli }) => {
    const first = cli.open(play(cli, KINDS.several));
    await first.see('[ ] A) Venus');
    first.press(KEY.space, KEY.down, KEY.enter, KEY.backspace, KEY.down, KEY.enter);
    await first.see('[x] A) Venus', '[ ] B) Moon', '[x] C) Mars');
    first.press(KEY.ctrlC);
    await first.exit();
    const second = cli.open('resume');
    await second.see('[x] C) Mars');
    second.press(KEY.down, KEY.down, KEY.down, KEY.enter);
    await second.see('You win!');
  });

  test('a half-typed answer outlasts a change of language and a restart', async ({ cli }) => {
    const first = cli.open(play(cli, KINDS.typed));
    first.press('EE. ', KEY.left, KEY.f2);
    await first.see('Escribe tu respuesta', '> EE.');
    first.press(KEY.ctrlC);
    await first.exit();
    const second = cli.open('resume --lang es');
    second.enter('UU.');
    await second.see('Escribiste: EE. UU.', '¡Has ganado!');
  });

  test('a question taller than the window is scrolled', async ({ cli }) => {
    const question = Array.from({ length: 16 }, (_, n) => `line ${n + 10}`).join('\n');
    const terminal = cli.open(play(cli, { ...KINDS.choice, question }), {}, 40, 12);
    await terminal.see('PgUp for more', 'A) 4');
    terminal.press(KEY.pageUp.repeat(5));
    await terminal.see('line 10', 'PgDn for more');
    terminal.press(KEY.down);
    await terminal.see('► B) 5');
  });

  test('maths stays true in a terminal that has only ASCII', async ({ cli }) => {
    const question = 'Is $2^3 \\neq 23$?';
    const terminal = cli.open(play(cli, { ...KINDS.choice, question }), { LANG: 'C' });
    await terminal.see(/\| Is 2\^3 != 23\? {51} \|/);
  });

  test('the menu offers a dictation, and a run to the end', async ({ cli }) => {
    writeFileSync(cli.own('campo.csv'), CLUES);
    await cli.json(`packs add ${cli.own('campo.csv')}`);
    const terminal = cli.open('', SPANISH);
    terminal.enter('preguntados', 'paquete', 'campo', 'vidas', '0');
    await terminal.see('campo (dictado)', 'Jugar hasta el final');
    terminal.enter('jugar', 'arbol');
    await terminal.see('Tiene tronco y ramas', 'Respuesta: árbol', 'Aciertos: 0 de 1');
  });
});

test('a dictation is asked by its clues, and its misses are listed and reviewed', async ({
  cli,
}) => {
  writeFileSync(cli.own('campo.csv'), CLUES);
  const { stdout, stderr } = await cli.run(
    `play trivia --pack ${cli.own('campo.csv')} --dictation --practice`,
    lines('arbol', 'misses', 'árbol', 'quit'),
  );
  expect(stderr).toContain('Words left out for having no clue: 1.');
  expect(stdout).toMatch(/Your misses\n- Tiene tronco y ramas: árbol\n[^]*You got 1 of 1/);
  expect((await cli.run('review 2')).stdout).toContain('You said "arbol"');
  expect((await cli.run('replay 2')).stdout).toContain('x You wrote: arbol\n+ Answer: árbol');
});

test('a dictation that was read aloud elsewhere does not show its word', async ({ cli }) => {
  const aloud = { ...typed('rhythm'), question: 'A beat', exact: true, spoken: 'en' };
  const first = cli.open(play(cli, aloud));
  first.press('r');
  await first.see('read aloud on the site', '> r');
  first.press(KEY.ctrlC);
  await first.exit();
  const [plain, json] = [await cli.run('resume --plain'), await cli.run('resume --json')];
  expect(plain.stdout).toContain('read aloud on the site');
  expect(first.output + plain.stdout + json.stdout).not.toContain('rhythm');
  expect((await cli.events('resume', 'rhythm')).at(-1)).toMatchObject({ results: ['win'] });
});
