import {
  existsSync,
  lstatSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { LARGEST_BACKUP } from '@worldcraft/core/backup';
import { describe, expect } from 'vitest';
import { type Cli, SPANISH, test } from './support/cli.ts';
import { REGISTER_LUIS } from './support/scripts.ts';

const BACKUP = readFileSync(join(import.meta.dirname, 'fixtures', 'backup-1.json'), 'utf8');
const HOLDS = '2 players, 7 finished games, 1 unfinished game and 2 packs';

describe('restore', () => {
  test('merges with what is here, and twice changes nothing', async ({ cli }) => {
    await cli.json(REGISTER_LUIS);
    await cli.events('play rps', '/resign');
    const file = cli.own('backup.json');
    writeFileSync(file, BACKUP);
    expect(await cli.json(`restore ${file}`)).toEqual({
      added: { players: 1, finished: 7, unfinished: 1, packs: 2, reports: 0 },
      changed: true,
      matches: [
        { inBackup: 'Luisito', here: 'Luisito', reason: 'cdia', doubtful: false, joined: true },
      ],
    });
    expect(await cli.json('stats')).toMatchObject({ played: 7, daily: { bestStreak: 3 } });

    const before = cli.files();
    expect((await cli.run(`restore ${file}`, '', SPANISH)).stdout).toBe(
      'Todo lo que hay en esta copia ya está aquí.\n',
    );
    expect(cli.files()).toEqual(before);
  });

  test('shows a progress bar on a terminal, and none in a pipe', async ({ cli }) => {
    writeFileSync(cli.own('backup.json'), BACKUP);
    const command = `restore ${cli.own('backup.json')}`;
    const terminal = cli.open(command);
    await terminal.see('Restored: 2 players');
    expect(terminal.output).toContain('Restoring');
    expect(terminal.text).not.toContain('Restoring');
    await terminal.exit();
    rmSync(cli.home, { recursive: true });
    expect(await cli.run(command)).toMatchObject({ stdout: `Restored: ${HOLDS}.\n`, stderr: '' });
  });

  describe("of a player with another's CDIA", () => {
    const aliases = async (cli: Cli) =>
      ((await cli.json('players')) as { alias: string }[]).map(({ alias }) => alias).sort();

    async function registerNamesake(cli: Cli) {
      await cli.json(REGISTER_LUIS.replace('Luisito', 'Mariela'));
      writeFileSync(cli.own('backup.json'), BACKUP);
      return `restore ${cli.own('backup.json')}`;
    }

    test('keeps them apart for a script, and says so', async ({ cli }) => {
      const command = await registerNamesake(cli);
      const preview = (await cli.run(`${command} --dry-run`)).stdout;
      expect(preview).toContain('Luisito from the backup is kept apart from Mariela here.');
      expect(preview).toContain('--join "Luisito"');
      await cli.json(command);
      expect(await aliases(cli)).toEqual(['Luisito', 'Mariela']);
      expect(await cli.json('stats --player Mariela')).toMatchObject({ played: 0 });
      expect(await cli.json('stats --player Luisito')).toMatchObject({ played: 6 });
    });

    test('joins them with --join, which must name a player of the backup', async ({ cli }) => {
      const command = await registerNamesake(cli);
      expect(await cli.run(`${command} --join Mariela`)).toMatchObject({ status: 1, stdout: '' });
      expect((await cli.run(`${command} --join luisito`, '', SPANISH)).stdout).toContain(
        'Luisito, de la copia, se une a Mariela, de aquí.',
      );
      expect(await aliases(cli)).toEqual(['Mariela']);
    });

    test.for([
      ['', ['Luisito', 'Mariela']],
      ['2', ['Mariela']],
    ] as const)(
      'asks on a terminal, where the answer is "%s"',
      async ([answer, after], { cli }) => {
        const terminal = cli.open(await registerNamesake(cli));
        await terminal.see('has the same CDIA as Mariela');
        terminal.enter(answer);
        expect(await terminal.exit()).toBe(0);
        expect(await aliases(cli)).toEqual(after);
      },
    );
  });

  test('with --dry-run only tells', async ({ cli }) => {
    expect((await cli.run('restore - --dry-run', BACKUP)).stdout).toBe(
      `This would restore: ${HOLDS}.\n`,
    );
    expect(existsSync(cli.home)).toBe(false);
  });

  test.for([
    ['question,answer\n', 'This file is not a WorldCraft backup.'],
    [BACKUP.slice(0, 3000), 'This backup is incomplete or damaged.'],
    [BACKUP.replace('"format":1', '"format":4'), 'This backup comes from a newer version'],
    [BACKUP.replace('ñandú', '\\u001b[2J'), 'This backup is damaged: pack number 1 is not valid.'],
  ] as const)('of bad file %# changes nothing, and says why', async ([text, why], { cli }) => {
    const { status, stdout, stderr } = await cli.run('restore -', text);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(why);
    expect(stderr).toMatch(/ Nothing was changed\.\n$/);
    expect(existsSync(cli.home)).toBe(false);
  });

  test('refuses a file that is too big, missing or a folder', async ({ cli }) => {
    writeFileSync(cli.own('huge'), '');
    truncateSync(cli.own('huge'), LARGEST_BACKUP + 1);
    const codes = [];
    for (const name of ['huge', 'missing', '.'])
      codes.push(JSON.parse((await cli.run(`restore ${cli.own(name)} --json`)).stdout));
    expect(codes.map(({ problems }) => problems[0].code)).toEqual([
      'backup-too-big',
      'file-missing',
      'file-is-folder',
    ]);
  });

  test('changes nothing if there is room for only some of it', async ({ cli }) => {
    await cli.json(REGISTER_LUIS);
    const before = cli.files();
    cli.limitFiles(1024);
    expect(await cli.run('restore -', BACKUP)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no space left'),
    });
    expect(cli.files()).toEqual(before);
  });
});

describe('backup', () => {
  test('writes what was restored, to a private file or a pipe', async ({ cli }) => {
    await cli.run('restore -', BACKUP);
    const file = cli.own('backup.json');
    expect((await cli.run(`backup ${file}`)).stdout).toBe(`Backup saved to ${file}: ${HOLDS}.\n`);
    expect(statSync(file).mode & 0o077).toBe(0);
    expect((await cli.run('backup -')).stdout).toBe(readFileSync(file, 'utf8'));
    expect(await cli.json(`restore ${file}`)).toMatchObject({ changed: false });
  });

  test('works from a read-only data folder', async ({ cli }) => {
    await cli.json(REGISTER_LUIS);
    cli.forbidWriting();
    expect((await cli.run('backup -')).stdout).toContain('Luisito');
  });

  test('brings an earlier backup up to date, through a link too', async ({ cli }) => {
    const [file, link] = [cli.own('backup.json'), cli.own('link')];
    await cli.json(`backup ${file}`);
    symlinkSync(file, link);
    await cli.json(REGISTER_LUIS);
    expect(await cli.json(`backup ${link}`)).toMatchObject({ players: 1, earlier: null });
    expect(readFileSync(file, 'utf8')).toContain('Luisito');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  test('typed in the place of restore does not lose the backup', async ({ cli }) => {
    writeFileSync(cli.own('mine.json'), BACKUP);
    const { stdout } = await cli.run(`backup ${cli.own('mine.json')}`);
    expect(stdout).toContain('mine.old-1.json');
    expect(readFileSync(cli.own('mine.old-1.json'), 'utf8')).toBe(BACKUP);
  });

  test('never writes over any other file', async ({ cli }) => {
    writeFileSync(cli.own('thesis.txt'), 'Chapter 1');
    expect(await cli.run(`backup ${cli.own('thesis.txt')}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already exists'),
    });
    expect(readFileSync(cli.own('thesis.txt'), 'utf8')).toBe('Chapter 1');
  });

  test.for([
    'backup -',
    'packs export trivia',
    'packs export trivia --json',
    'packs show words',
    'history --json',
    'rules battleship',
    '--help',
  ])(
    '"%s" fails if its output goes to a disk that takes only part of it',
    async (command, { cli }) => {
      await cli.run('restore -', BACKUP);
      cli.limitFiles(512, `> '${cli.own('output')}'`);
      expect(await cli.run(command)).toMatchObject({
        status: 1,
        stderr: 'There is no space left to write the output.\n',
      });
    },
  );

  test('leaves the earlier backup whole if there is no room for the new', async ({ cli }) => {
    await cli.run('restore -', BACKUP);
    writeFileSync(cli.own('mine.json'), BACKUP);
    cli.limitFiles(1024);
    expect(await cli.run(`backup ${cli.own('mine.json')}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no space left'),
    });
    expect(readFileSync(cli.own('mine.json'), 'utf8')).toBe(BACKUP);
  });
});
