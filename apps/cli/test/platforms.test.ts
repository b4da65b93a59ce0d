import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect } from 'vitest';
import { lines, preload, test } from './support/cli.ts';
import { REGISTER_LUIS } from './support/scripts.ts';
import { KEY } from './support/terminal.ts';

test.for([
  [{ LANGUAGE: 'es', LANG: 'en_US.UTF-8' }, 'Uso:'],
  [{ LANGUAGE: 'es', LC_ALL: 'en_US.UTF-8' }, 'Uso:'],
  [{ LANGUAGE: 'ca:es_ES:en', LANG: 'ca_ES.UTF-8' }, 'Uso:'],
  [{ LANGUAGE: 'fr', LANG: 'es_MX.UTF-8' }, 'Uso:'],
  [{ LANGUAGE: 'en:es', LANG: 'es_ES.UTF-8' }, 'Usage:'],
  [{ LANGUAGE: 'es', LC_ALL: 'C' }, 'Usage:'],
  [{ LC_MESSAGES: 'es_ES.UTF-8', LANG: 'en_US.UTF-8' }, 'Uso:'],
] as const)("the language follows gettext's order: %j", async ([env, word], { cli }) => {
  expect((await cli.run('--help', '', env)).stdout.split(' ')[0]).toBe(word);
});

test.runIf(process.platform === 'linux')(
  'XDG_DATA_HOME is used only if it is absolute',
  async ({ cli }) => {
    const env = { WORLDCRAFT_HOME: '', HOME: cli.own('user') };
    const data = cli.own('data');
    await cli.json(REGISTER_LUIS, { ...env, XDG_DATA_HOME: relative('.', data) });
    expect(existsSync(cli.own('user/.local/share/worldcraft/players'))).toBe(true);
    expect(existsSync(data)).toBe(false);
    await cli.json(REGISTER_LUIS, { ...env, XDG_DATA_HOME: data });
    expect(existsSync(join(data, 'worldcraft/players'))).toBe(true);
  },
);

describe('on an imitation of Windows', () => {
  const WINDOWS = preload('windows');

  test('a rename that is refused for a moment is tried again', async ({ cli }) => {
    await cli.json(REGISTER_LUIS, WINDOWS);
    const game = await cli.run('play tic-tac-toe --vs human', lines(...'14253'), WINDOWS);
    expect(game).toMatchObject({ status: 0, stderr: '' });
    expect(Object.keys(cli.files('spare/finished'))).toHaveLength(1);
    await cli.json(`backup ${cli.own('backup.json')}`, WINDOWS);

    const elsewhere = { ...WINDOWS, WORLDCRAFT_HOME: cli.own('other') };
    await cli.json(`restore ${cli.own('backup.json')}`, elsewhere);
    expect(await cli.json('history', elsewhere)).toHaveLength(1);
  });

  test('Ctrl-C at a masked prompt saves the game and restores the terminal', async ({ cli }) => {
    const terminal = cli.open('play rps --vs human --plain', WINDOWS);
    await terminal.see(/What you type is hidden\.[^]*>/);
    terminal.press(KEY.ctrlC);
    expect(await terminal.exit()).toBe(130);
  });

  test.for([
    ['the classic console gets ASCII', {}, '-+-'],
    ['Windows Terminal gets Unicode', { WT_SESSION: '1' }, '─┼─'],
  ] as const)('%s', async ([, env, grid], { cli }) => {
    await cli
      .open('play tic-tac-toe', { ...WINDOWS, TERM: 'xterm', LANG: '', LANGUAGE: 'en', ...env })
      .see(grid);
  });

  test("a flag's value, left behind when PowerShell drops npm's --, is refused", async ({
    cli,
  }) => {
    expect(await cli.run('play ahorcado es', '', WINDOWS)).toMatchObject({ status: 2, stdout: '' });
  });
});
