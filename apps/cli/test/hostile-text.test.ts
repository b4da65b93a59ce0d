// Any stored text may have come from someone else's backup, and any argument from their message.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { type Cli, lines, SPANISH, test } from './support/cli.ts';
import { KEY } from './support/terminal.ts';

/** Sets the title and the clipboard, clears the screen, rings, overwrites and turns the line round. */
const CONTROLS = '\u001b]0;T\u0007\u009d52;c;eA==\u009c\u001b[3J\u009b2J\r\b\u007f\u202e\u2066';
const hostile = (label: string) => `${label}<b>{0}${CONTROLS}`;
const OBEYED = /(?!\n)[\p{Cc}\u2028-\u202e\u2066-\u2069]/u;
/** All that the full screen sends of its own: colours, the cursor, clearing, and line ends. */
// eslint-disable-next-line no-control-regex
const OUR_OWN = /\u001b\[(?:[\d;]*[mH]|2[JK]|\?(?:25|1049)[hl])|\r(?=\n)/g;

const QUESTION = {
  question: hostile('Question'),
  answers: [hostile('Right'), hostile('Wrong')],
  correct: 0,
  category: hostile('Category'),
  difficulty: 1,
  explanation: hostile('Because'),
};

function store(cli: Cli, collection: string, document: { id: string; [key: string]: unknown }) {
  mkdirSync(join(cli.home, collection), { recursive: true });
  writeFileSync(
    join(cli.home, collection, `${document.id}.json`),
    JSON.stringify({ format: 1, ...document }),
  );
}

function furnish(cli: Cli) {
  const alias = hostile('Alias');
  const record = {
    game: 'trivia',
    rulesVersion: 1,
    startedAt: '2026-03-30T10:00:00.000Z',
    date: '2026-03-30',
    endedAt: null,
    language: 'en',
    origin: 'pack',
    pack: { name: hostile('Pack'), categories: [hostile('Category')] },
    seed: hostile('Seed'),
    options: {},
    deal: { questions: [{ ...QUESTION, id: '__proto__' }] },
    players: [{ kind: 'person', id: '__proto__', name: alias }],
  };
  const entries = [{ kind: 'move', seat: 0, move: 'B' }];
  store(cli, 'finished', { ...record, id: 'done', entries, outcome: ['loss'] });
  store(cli, 'unfinished', { ...record, id: 'open', entries: [], outcome: null });
  store(cli, 'players', {
    kind: 'registered',
    id: '__proto__',
    alias,
    cdia: 'Maria@=z+w',
    ageBand: 'over-20',
    hasPlayed: false,
    level: 2,
    world: 2,
    sixthWorld: false,
  });
  store(cli, 'packs', { id: 'a', name: hostile('Pack'), kind: 'questions', items: [QUESTION] });
  store(cli, 'packs', { id: 'b', name: 'quiz', kind: 'questions', items: [QUESTION] });
  const items = [{ word: 'otter', category: hostile('Clue') }];
  store(cli, 'packs', { id: 'c', name: 'list', kind: 'words', items });
}

async function expectText(cli: Cli, args: string[], shown: string, input = '') {
  for (const mode of ['--plain', '--json']) {
    const { stdout, stderr } = await cli.run([...args, mode], input);
    // A CSV ends its lines in CRLF.
    expect((stdout + stderr).replaceAll('\r\n', '\n')).not.toMatch(OBEYED);
    expect(stdout + stderr).toContain(`${shown}<b>{0}`);
  }
}

describe('stored text stays text', () => {
  test.for([
    ['players', 'Alias'],
    ['stats --player Maria@=z+w', 'Alias'],
    ['history', 'Alias'],
    ['review done', 'Because'],
    ['replay done', 'Question'],
    ['resume --list', 'Alias'],
    ['resume open', 'Wrong'],
    ['packs list', 'Pack'],
    ['packs show quiz', 'Right'],
    ['packs export quiz', 'Because'],
    ['play trivia --pack quiz', 'Question'],
    ['play hangman --pack list', 'Clue'],
  ] as const)('in %s', async ([command, shown], { cli }) => {
    furnish(cli);
    await expectText(cli, command.split(' '), shown);
  });

  test('on the full screen', async ({ cli }) => {
    furnish(cli);
    const terminal = cli.open('play trivia --pack quiz --player Maria@=z+w');
    await terminal.see('Question<b>{0}', 'Wrong<b>{0}');
    terminal.press(KEY.enter);
    await terminal.see('Because<b>{0}');
    terminal.press(KEY.ctrlC);
    await terminal.exit();
    expect(terminal.output.replace(OUR_OWN, '')).not.toMatch(OBEYED);
  });
});

describe('an argument stays text', () => {
  const typed = hostile('Typed');

  test.for([
    ['a command', [typed]],
    ['a game', ['play', typed]],
    ['a flag', ['play', 'rps', `--${typed}`]],
    ['a player', ['stats', '--player', typed]],
    ['a saved game', ['resume', typed]],
    ['a file', ['packs', 'check', typed]],
    ['a pack', ['packs', 'remove', typed]],
    ['a bot', ['arena', 'rps', '--bot', typed]],
  ] as const)('as %s', async ([, args], { cli }) => {
    await expectText(cli, [...args], 'Typed');
  });

  test('and JSON gives it back whole', async ({ cli }) => {
    const { stdout } = await cli.run(['stats', '--json', '--player', 'a\u009b\u202eb']);
    expect(stdout).toContain('a\\u009b\\u202eb');
    expect(JSON.parse(stdout)).toMatchObject({ problems: [{ name: 'a\u009b\u202eb' }] });
  });
});

test("a bot's output stays text", async ({ cli }) => {
  const script = join(cli.home, 'bot.cjs');
  const said = JSON.stringify(lines(hostile('Said')));
  mkdirSync(cli.home);
  writeFileSync(
    script,
    `process.stdin.on('data', () => { process.stderr.write(${said}); process.stdout.write(${said}); });`,
  );
  const bot = `exec:"${process.execPath}" "${script}"`;
  await expectText(cli, ['arena', 'tic-tac-toe', '--games', '1', '--trace', '--bot', bot], 'Said');
});

test('a deal code past its limit is refused, and the limit is named', async ({ cli }) => {
  const play = (length: number, env = {}) => cli.run(`play --deal ${'m'.repeat(length)}`, '', env);
  expect(await Promise.all([play(601), play(100_000, SPANISH), play(600)])).toEqual(
    ['the most is 600 characters', 'el máximo son 600 caracteres', 'not a deal code'].map(
      (told) => ({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(told),
      }),
    ),
  );
});
