import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { SPANISH, test } from './support/cli.ts';
import { secretCode } from './support/scripts.ts';

test('a practice is listed with its pack and its score, and with no rival or loss', async ({
  cli,
}) => {
  writeFileSync(cli.own('Birds.txt'), 'heron\nswift\nstork\n');
  await cli.json(`packs add ${cli.own('Birds.txt')}`);
  await cli.events('play hangman --pack Birds --practice', ...'abcdgjk', '/resign');
  expect(await cli.json('history')).toMatchObject([
    { pack: 'Birds', points: 0, score: { right: 0, answered: 1 } },
  ]);
  const { stdout } = await cli.run('history');
  expect(stdout).toMatch(/0 of 1\s+Practice\. Pack: Birds/);
  expect(stdout).not.toMatch(/Loss|Computer/);
});

test("a daily puzzle and a friend's deal are named, with what each earned", async ({ cli }) => {
  const secret = await secretCode(cli, 'play mastermind --role guesser');
  const { deal } = await cli.json<{ deal: string }>('review');
  await cli.events(`play --deal ${deal}`, secret);
  await cli.events('daily hangman', '/resign');
  expect((await cli.run('history')).stdout).toMatch(
    /Daily challenge.*Win.*A friend's deal\. No points/s,
  );
  expect((await cli.run('history', '', SPANISH)).stdout).toContain('Reto del día');
});
