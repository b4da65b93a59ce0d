import { expect } from 'vitest';
import { type Cli, lines, preload, test } from './support/cli.ts';

const REGISTER = 'register --cdia Maria@=z+w --birth-date 02/08/1986 --alias Mariana --new';
const ANSWERS = ['Maria@=z+w', '02/08/1986', 'Mariana', 'no'];
const DAY = { ...preload('fixed-date'), NOW: '2026-03-30T12:00Z', TZ: 'UTC' };

/** Wins the daily Mastermind, which is worth a level, with the code that someone else has seen. */
async function winDaily(cli: Cli, guest = ''): Promise<void> {
  await cli.json('players guest Scout');
  await cli.run('daily mastermind --json', lines('/resign'), DAY);
  const [, code = ''] = /"code":"(\d+)"/.exec(Object.values(cli.files('finished')).join()) ?? [];
  await cli.json(`players guest ${guest}`);
  await cli.run('daily mastermind --json', lines(code), DAY);
}

const gamesOf = async (cli: Cli, name: string) =>
  (await cli.json<unknown[]>(`history --player ${name}`)).length;

test.for(['', 'Ana'])('--from-guest brings along all of the guest "%s"', async (name, { cli }) => {
  await winDaily(cli, name);
  expect(await cli.json(`${REGISTER} --from-guest`, DAY)).toMatchObject({ level: 2 });
  expect(await cli.json('daily status', DAY)).toMatchObject({ streak: 1 });
  expect((await cli.run('daily mastermind --json', '', DAY)).stdout).toContain('daily-played');
});

test('a script that does not ask for the games leaves them, and is asked nothing', async ({
  cli,
}) => {
  await winDaily(cli);
  expect((await cli.run(REGISTER, lines('yes'))).stdout).toContain('level 1');
  expect(await gamesOf(cli, 'Mariana')).toBe(0);
});

test.for([
  [[''], 1],
  [['no'], 0],
  [[], 0],
] as const)('after the form, the answer %j brings %i games', async ([answer, games], { cli }) => {
  await winDaily(cli);
  const { stdout } = await cli.run('register', lines(...ANSWERS, ...answer));
  expect(stdout).toContain('You have 1 game as a guest.');
  expect(stdout).toContain(`level ${1 + games}`);
  expect(await gamesOf(cli, 'Mariana')).toBe(games);
});

test('on a terminal Enter brings the games along, to a registration or a name', async ({ cli }) => {
  await winDaily(cli);
  for (const [command, question, done] of [
    ['players guest Ana', 'as a guest', 'Playing as: Ana'],
    [REGISTER, 'as Ana', 'level 2'],
  ] as const) {
    const terminal = cli.open(command);
    await terminal.see(`You have 1 game ${question}`);
    terminal.enter('');
    await terminal.see(done);
  }
  expect(await gamesOf(cli, 'Mariana')).toBe(1);
});

test("another guest's name takes their games only with --from-guest", async ({ cli }) => {
  await winDaily(cli, 'mariana');
  await cli.json('players guest');
  for (const command of [REGISTER, 'players guest MARIANA'])
    expect(await cli.run(command)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--from-guest "mariana"'),
    });
  expect(await cli.json('players guest MARIANA --from-guest mariana')).toEqual({
    alias: 'mariana',
  });
  await cli.json('players guest');
  expect(await cli.json(`${REGISTER} --from-guest mariana`)).toMatchObject({ level: 2 });
});

test('a script still keeps the games of the current guest under their own name', async ({
  cli,
}) => {
  await winDaily(cli, 'Mariana');
  expect(await cli.json(REGISTER)).toMatchObject({ level: 2 });
});

test('someone who is not the guest of their name registers beside them', async ({ cli }) => {
  await winDaily(cli, 'Mariana');
  await cli.json('players guest');
  expect((await cli.run('register', lines(...ANSWERS, ''))).stdout).toContain('Is that you?');
  expect(await gamesOf(cli, 'Maria@=z+w')).toBe(0);
  const { stdout } = await cli.run('players');
  expect(stdout).toContain('Mariana (named guest)');
  expect(stdout).toContain('Playing as: Mariana (Maria@=z+w)');
});

test.for([
  ['--from-guest Nobody', 'player-unknown'],
  ['--from-guest', 'not-a-guest'],
])('%s is refused when that is no guest', async ([flag, code], { cli }) => {
  await cli.json(REGISTER);
  const { status, stdout } = await cli.run(
    `${REGISTER.replace('Maria@', 'Marta@')} --json ${flag}`,
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { problems: [{ code }] }]);
  expect(await cli.json('players')).toHaveLength(1);
});

test('the form suggests another code each time, which it accepts', async ({ cli }) => {
  const suggestion = async () => /\w{5}@\S{4}/.exec((await cli.run('register')).stdout)?.[0] ?? '';
  const cdia = await suggestion();
  expect(await suggestion()).not.toBe(cdia);
  expect(await cli.json(REGISTER.replace('Maria@=z+w', cdia))).toMatchObject({ cdia });
});
