import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { type Cli, test } from './support/cli.ts';
import { REGISTER_LUIS } from './support/scripts.ts';

async function playSome(cli: Cli) {
  await cli.json(REGISTER_LUIS);
  await cli.events('play tic-tac-toe --vs human --first me', ...'14253');
  await cli.events('play tic-tac-toe --vs human --first me', '1', '2');
}

function spoilMove(cli: Cli, collection: string) {
  for (const [path, text] of Object.entries(cli.files(collection)))
    writeFileSync(path, text.replace('"move":"1"', '"move":"1x22"'));
}

describe('a game whose moves do not replay', () => {
  test.for([
    ['finished', 'review --json'],
    ['finished', 'history'],
    ['finished', 'backup -'],
    ['unfinished', 'resume --json'],
  ] as const)('among the %s is mended by "%s"', async ([collection, command], { cli }) => {
    await playSome(cli);
    const expected = await cli.run(command);
    spoilMove(cli, collection);
    expect(await cli.run(command)).toEqual({
      ...expected,
      stderr: expect.stringContaining('Its spare copy has taken its place.'),
    });
    expect(Object.values(cli.files(collection)).join()).not.toContain('1x22');
    expect(Object.values(cli.files('damaged')).join()).toContain('1x22');
  });
});

describe('a missing file', () => {
  test.for([
    ['players', 'players'],
    ['players', 'stats'],
    ['finished', 'history'],
    ['unfinished', 'backup -'],
  ] as const)('among the %s is brought back by "%s"', async ([collection, command], { cli }) => {
    await playSome(cli);
    const [expected, whole] = [await cli.run(command), cli.files(collection)];
    rmSync(join(cli.home, collection), { recursive: true });
    expect(await cli.run(command)).toEqual({
      ...expected,
      stderr: expect.stringMatching(/^.+ was missing\. Its spare copy has taken its place\.\n$/),
    });
    expect(cli.files(collection)).toEqual(whole);
  });
});

test('a backup of a read-only folder is made from the spares', async ({ cli }) => {
  await playSome(cli);
  const expected = await cli.run('backup -');
  spoilMove(cli, 'finished');
  for (const path of Object.keys(cli.files('players'))) rmSync(path);
  cli.forbidWriting();
  expect(await cli.run('backup -')).toEqual(expected);
});
