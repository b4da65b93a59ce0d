import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { type Cli, lines, SPANISH, test } from './support/cli.ts';
import { ANY_GAME, REGISTER_LUIS } from './support/scripts.ts';

/** Replaces the one file in a collection, and returns its path. */
function overwrite(cli: Cli, collection: string, text: string): string {
  const [path = ''] = Object.keys(cli.files(collection));
  writeFileSync(path, text);
  return path;
}

describe('a read-only data folder', () => {
  test('refuses a registration with one message, and keeps what it holds', async ({ cli }) => {
    await cli.events('play rps', '/resign');
    cli.forbidWriting();
    const before = cli.files();
    expect(await cli.run(REGISTER_LUIS, '', SPANISH)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^No hay permiso para usar .+\n$/),
    });
    expect(cli.files()).toEqual(before);
    expect(await cli.json('history')).toHaveLength(1);
  });

  test('lets a game be played, warns once, and never calls it saved', async ({ cli }) => {
    mkdirSync(cli.home);
    cli.forbidWriting();
    const { status, stdout, stderr } = await cli.run(
      'play tic-tac-toe --vs human --first me',
      lines(...'14253', 'again'),
    );
    expect(stdout).toContain('Player 1 wins!');
    expect(stdout).not.toContain('is saved');
    expect(stderr).toMatch(/^There is no permission to use .+\n$/);
    expect(status).toBe(1);
  });

  test('refuses a script, which is never told of a result that was not saved', async ({ cli }) => {
    mkdirSync(cli.home);
    cli.forbidWriting();
    const { status, stdout } = await cli.run('play rps --json', lines('/resign'));
    expect(JSON.parse(stdout)).toMatchObject({ problems: [{ code: 'storage-denied' }] });
    expect(status).toBe(1);
  });
});

test('a data folder that is a file is reported on the screen, and left alone', async ({ cli }) => {
  writeFileSync(cli.home, 'mine');
  const terminal = cli.open('play rps');
  await terminal.see('cannot be used');
  await terminal.see('NOT SAVED');
  terminal.enter('/quit');
  expect(await terminal.exit()).toBe(1);
  expect(readFileSync(cli.home, 'utf8')).toBe('mine');
});

describe('a full disk', () => {
  test('costs no move that was saved, is told once, and leaves no draft', async ({ cli }) => {
    cli.limitFiles(1024);
    const moves = ANY_GAME.battleship.slice(0, 15);
    const { status, stderr } = await cli.run('play battleship --seed a', lines(...moves));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^There is no space left .+\n$/)]);
    expect(Object.keys(cli.files()).filter((path) => path.endsWith('.tmp'))).toEqual([]);
    // No entry is anywhere near this long, so the record holds every move that there was room for.
    expect(Object.values(cli.files('unfinished'))[0]?.length).toBeGreaterThan(1024 - 100);

    cli.limitFiles(null);
    expect((await cli.events('resume', ...ANY_GAME.battleship)).at(-1)?.event).toBe('over');
  });

  test('stops a script at the first move that it cannot save', async ({ cli }) => {
    cli.limitFiles(1024);
    const { status, stdout } = await cli.run(
      'play battleship --seed a --json',
      lines(...ANY_GAME.battleship),
    );
    const events = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([status, events.at(-1)]).toMatchObject([1, { problems: [{ code: 'storage-full' }] }]);
    const { entries } = JSON.parse(Object.values(cli.files('unfinished'))[0] ?? '');
    expect(entries.length).toBeGreaterThan(2);
    expect(events.filter(({ event }) => event === 'move')).toHaveLength(entries.length);
  });

  describe.for(['', '--plain'])("pauses a person's game (%s)", (flag) => {
    async function fillAtTheWinningMove(cli: Cli) {
      const terminal = cli.open(
        `play tic-tac-toe --vs human --first me ${flag}`,
        cli.fillableDisk(),
      );
      terminal.enter(...'1425');
      await vi.waitFor(
        () => expect(Object.values(cli.files('unfinished')).join()).toContain('"move":"5"'),
        30_000,
      );
      cli.fillDisk(true);
      // The 2 is typed ahead, and must not answer the question.
      terminal.enter('3', '2');
      await terminal.see('The disk is full', 'Try again');
      expect(terminal.text).not.toContain('wins!');
      return terminal;
    }

    test('until there is room, and loses nothing', async ({ cli }) => {
      const terminal = await fillAtTheWinningMove(cli);
      terminal.enter('');
      await terminal.see('The disk is still full');
      cli.fillDisk(false);
      terminal.enter('');
      await terminal.see('Player 1 wins!');
      terminal.enter('quit');
      expect(await terminal.exit()).toBe(0);
      expect(await cli.json('history')).toHaveLength(1);
    });

    test('until they play on without saving, and asks again in the next game', async ({ cli }) => {
      const terminal = await fillAtTheWinningMove(cli);
      terminal.enter('2');
      await terminal.see('Player 1 wins!');
      terminal.enter('again');
      await terminal.see(/The disk is full(?![^]*wins!)/);
      terminal.enter('quit');
      expect(await terminal.exit()).toBe(1);
    });

    test('until they quit, which costs that move alone', async ({ cli }) => {
      const terminal = await fillAtTheWinningMove(cli);
      terminal.enter('quit');
      expect(await terminal.exit()).toBe(1);
      expect((await cli.events('resume', '3')).at(-1)).toMatchObject({ results: ['win', 'loss'] });
    });
  });

  test('does not bring back a game that was left unsaved and then discarded', async ({ cli }) => {
    await cli.events('play tic-tac-toe --vs human', '1');
    const terminal = cli.open('resume --plain', cli.fillableDisk());
    await terminal.see('Choose a cell');
    cli.fillDisk(true);
    terminal.enter('2');
    await terminal.see('Try again');
    terminal.enter('/menu');
    await terminal.see('Resume a game');
    cli.fillDisk(false);
    terminal.enter('resume', 'discard', '1', 'quit');
    expect(await terminal.exit()).toBe(0);
    expect(await cli.json('resume --list')).toEqual([]);
  });

  test('refuses a registration, which can be made once there is room', async ({ cli }) => {
    cli.limitFiles(0);
    expect(await cli.run(REGISTER_LUIS, '', SPANISH)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^No queda espacio .+\n$/),
    });
    cli.limitFiles(null);
    expect(await cli.json(REGISTER_LUIS)).toMatchObject({ alias: 'Luisito' });
  });
});

describe('a damaged file', () => {
  async function playSome(cli: Cli) {
    await cli.json(REGISTER_LUIS);
    await cli.events('play rps --difficulty easy', '/resign');
    await cli.events('play tic-tac-toe --vs human', '1', '2');
  }

  test.for([
    ['players', 'players'],
    ['settings', 'stats'],
    ['finished', 'history'],
    ['unfinished', 'resume --list'],
  ] as const)(
    'among the %s is mended from its spare, time and again, with a message',
    async ([collection, command], { cli }) => {
      await playSome(cli);
      const [expected, whole] = [await cli.run(command), cli.files(collection)];
      const [path = ''] = Object.keys(whole);
      for (const length of [20, 0]) {
        truncateSync(path, length);
        expect(await cli.run(command)).toEqual({
          ...expected,
          stderr: expect.stringMatching(
            /^.+ is damaged\. .+ Its spare copy has taken its place\.\n$/,
          ),
        });
        expect(cli.files(collection)).toEqual(whole);
      }
      expect(Object.values(cli.files('damaged')).sort()).toEqual(['', whole[path]?.slice(0, 20)]);
    },
  );

  test.for([
    ['players', 'players'],
    ['settings', 'players'],
    ['finished', 'history'],
    ['summaries', 'stats'],
  ] as const)(
    'among the %s, with no sound spare, is set aside unchanged, and reported once',
    async ([collection, command], { cli }) => {
      await playSome(cli);
      for (const spare of Object.keys(cli.files('spare'))) truncateSync(spare, 5);
      const path = overwrite(cli, collection, '{"format":1,"id');

      const { status, stderr } = await cli.run(command);
      const [[keptAt, kept] = []] = Object.entries(cli.files('damaged'));
      expect(kept).toBe('{"format":1,"id');
      expect(stderr).toBe(`${path} is damaged. It was set aside, unchanged, as ${keptAt}.\n`);
      expect(status).toBe(0);
      expect((await cli.run(command)).stderr).toBe('');
    },
  );

  test('does not keep the other saved games from being resumed', async ({ cli }) => {
    await cli.events('play trivia');
    overwrite(cli, 'unfinished', '');
    overwrite(cli, 'spare/unfinished', '');
    const { stderr } = await cli.run('play rps', '', SPANISH);
    expect(stderr).toMatch(/^.+ está dañado\. .+\n$/);
    expect(await cli.json('resume --list')).toMatchObject([{ game: 'rps' }]);
  });

  test('of a release that kept no spares is mended too, once anything has been saved', async ({
    cli,
  }) => {
    await playSome(cli);
    rmSync(join(cli.home, 'spare'), { recursive: true });
    await cli.events('play trivia');
    overwrite(cli, 'players', '');
    expect((await cli.run('players')).stdout).toContain('Luisito');
  });

  test('goes with its player, who leaves no trace in the folder', async ({ cli }) => {
    await playSome(cli);
    const [[path, text] = ['', '']] = Object.entries(cli.files('finished'));
    for (const collection of ['finished', 'spare/finished'])
      overwrite(cli, collection, text.slice(0, -9));
    writeFileSync(`${path}.1234.tmp`, text);
    const { id } = JSON.parse(Object.values(cli.files('players'))[0] ?? '');

    expect((await cli.run('players remove Luisito --yes')).status).toBe(0);
    expect(JSON.stringify(cli.files())).not.toMatch(new RegExp(`Luis|${id}`));
  });
});

describe('a file from a newer version', () => {
  const NEWER = '{"format":99}';

  test('is refused and left untouched', async ({ cli }) => {
    await cli.json(REGISTER_LUIS);
    const path = overwrite(cli, 'players', NEWER);
    const before = cli.files();
    expect(await cli.run(REGISTER_LUIS)).toEqual({
      status: 1,
      stdout: '',
      stderr: `${path} comes from a newer version of WorldCraft and was left untouched. Upgrade to open it.\n`,
    });
    expect(cli.files()).toEqual(before);
  });

  test('does not shut the menu, if it is only a saved game', async ({ cli }) => {
    await cli.events('play trivia');
    const path = overwrite(cli, 'unfinished', NEWER);
    const { status, stdout, stderr } = await cli.run(
      '',
      lines('tic-tac-toe', 'play', '/resign', 'quit'),
    );
    expect(stderr).toMatch(/^.+ comes from a newer version .+\n$/);
    expect(stdout).toContain('You lose.');
    expect(status).toBe(0);
    expect(cli.files('unfinished')).toEqual({ [path]: NEWER });
  });
});
