import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '@worldcraft/core';
import { describe, expect } from 'vitest';
import { type Cli, type GameEvent, lines, test } from './support/cli.ts';
import { REGISTER_LUIS } from './support/scripts.ts';

const TWO_AT_NOUGHTS = 'play tic-tac-toe --vs human --first me';
const FIRST_WINS = [...'14253'];

/** Dated tomorrow, a claim cannot expire: waiting for it would end in a refusal. */
function postdate(claim: string): void {
  const tomorrow = new Date(Date.now() + 86_400_000);
  utimesSync(claim, tomorrow, tomorrow);
}

function claimFor(cli: Cli, pid: number | string | undefined): void {
  const claim = join(cli.home, 'lock', `${pid}-claim@${encodeURIComponent(hostname())}`);
  mkdirSync(join(cli.home, 'lock'), { recursive: true });
  writeFileSync(claim, '');
  postdate(claim);
}

describe('twelve processes at once', () => {
  const twelve = <T>(run: () => Promise<T>) => Promise.all(Array.from({ length: 12 }, run));

  test('register one CDIA exactly once', async ({ cli }) => {
    const runs = await twelve(() => cli.run(`${REGISTER_LUIS} --json`));
    const turnedDown = runs.filter(({ status }) => status !== 0);
    expect(turnedDown.map(({ stdout }) => JSON.parse(stdout))).toMatchObject(
      Array(11).fill({ problems: [{ code: 'cdia-taken' }] }),
    );
    expect(await cli.json('players')).toHaveLength(1);
  });

  test('have all their games recorded and counted', async ({ cli }) => {
    await cli.json(REGISTER_LUIS);
    await twelve(() => cli.events(`${TWO_AT_NOUGHTS} --seed same`, ...FIRST_WINS));
    expect(await cli.json('history')).toHaveLength(12);
    expect(await cli.json('stats')).toMatchObject({ games: { 'tic-tac-toe': { streak: 12 } } });
    expect(await cli.json('resume --list')).toEqual([]);
  });
});

describe('the lock', () => {
  test("is not held by a dead process's claim", async ({ cli }) => {
    const dead = cli.start('--version');
    await once(dead, 'exit');
    claimFor(cli, dead.pid);
    expect(await cli.json(REGISTER_LUIS)).toMatchObject({ alias: 'Luisito' });
    expect(cli.files('lock')).toEqual({});
  });

  test.runIf(existsSync('/proc/self/stat'))(
    'nor by one whose parent has yet to notice its death',
    async ({ cli, onTestFinished }) => {
      const parent = spawn('sh', ['-c', 'sleep 0.2 & echo $!; exec sleep 600']);
      onTestFinished(() => void parent.kill());
      claimFor(cli, String((await once(parent.stdout, 'data'))[0]).trim());
      expect(await cli.json(REGISTER_LUIS)).toMatchObject({ alias: 'Luisito' });
    },
  );
});

describe('temporary files', () => {
  /** Leaves drafts of these files from a dead process and a running one, and returns both lists. */
  async function leaveDrafts(cli: Cli, paths: string[]) {
    const dead = cli.start('--version');
    await once(dead, 'exit');
    const draftsOf = (pid?: number) => paths.map((path) => `${path}.${pid}.tmp`);
    const drafts = { dead: draftsOf(dead.pid), live: draftsOf(process.pid) };
    for (const draft of Object.values(drafts).flat()) {
      mkdirSync(dirname(draft), { recursive: true });
      writeFileSync(draft, '{');
      postdate(draft);
    }
    return drafts;
  }

  test("are cleared from the data folder by the next run, except a live process's", async ({
    cli,
  }) => {
    const paths = ['finished/a.json', 'spare/players/b.json'].map((name) => join(cli.home, name));
    const { live } = await leaveDrafts(cli, paths);
    await cli.json('history');
    expect(
      Object.keys(cli.files())
        .filter((path) => path.endsWith('.tmp'))
        .sort(),
    ).toEqual(live);
  });

  test.for(['--version', REGISTER_LUIS])(
    'are found among thousands of files after a kill, by %s',
    async (command, { cli }) => {
      const { dead } = await leaveDrafts(cli, [join(cli.home, 'reviews/a.json')]);
      for (let index = 0; index < 3000; index++)
        writeFileSync(join(cli.home, 'reviews', `${index}.json`), '');
      claimFor(cli, dead[0]?.split('.').at(-2));
      expect((await cli.run(command)).status).toBe(0);
      expect(dead.filter(existsSync)).toEqual([]);
      expect(cli.files('lock')).toEqual({});
    },
  );

  test.for(['backup', 'packs export words'])(
    'beside a file are cleared when %s next writes that file',
    async (command, { cli }) => {
      await cli.json(REGISTER_LUIS);
      const { dead, live } = await leaveDrafts(cli, [cli.own('out'), cli.own('other')]);
      await cli.json(`${command} ${cli.own('out')}`);
      expect([...dead, ...live].map(existsSync)).toEqual([false, true, true, true]);
    },
  );
});

test('after SIGKILL at any moment, all that was announced is there, and play goes on', async ({
  cli,
}) => {
  const random = seededRandom('SIGKILL');
  await cli.json(REGISTER_LUIS);
  const announced = new Map<string, GameEvent[]>();
  for (let round = 0; round < 25; round++) {
    const [seed, events] = [`round-${round}`, [] as GameEvent[]];
    const child = cli.start(`${TWO_AT_NOUGHTS} --json --seed ${seed}`);
    const closed = once(child, 'close');
    // Saving takes a few milliseconds, and the last move's has the most steps.
    const [turn, delay] = [random.pick([1, 2, 3, 4, 5, 5, 5, 5]), random.below(25)];
    child.stdin.write(lines(...FIRST_WINS));
    for await (const line of createInterface(child.stdout)) {
      const event = JSON.parse(line) as GameEvent;
      events.push(event);
      if (event.event === 'turn' && events.filter((each) => each.event === 'turn').length === turn)
        void setTimeout(delay).then(() => child.kill('SIGKILL'));
    }
    await closed;
    // Every round got as far as its first turn, so no dead claim kept it waiting.
    expect(events[0]?.event).toBe('turn');
    Object.keys(cli.files('lock')).forEach(postdate);
    announced.set(seed, events);
  }

  await cli.events(TWO_AT_NOUGHTS, ...FIRST_WINS);
  expect(Object.keys(cli.files()).filter((path) => path.endsWith('.tmp'))).toEqual([]);
  const stored = Object.entries({ ...cli.files('finished'), ...cli.files('unfinished') })
    .filter(([path]) => path.endsWith('.json'))
    .map(([, text]) => JSON.parse(text));
  for (const [seed, events] of announced) {
    const record = stored.find((each) => each.seed === seed);
    const moves = events.filter(({ event }) => event === 'move');
    expect(record.entries.length).toBeGreaterThanOrEqual(moves.length);
    if (events.at(-1)?.event === 'over') expect(record.outcome).toEqual(['win', 'loss']);
  }
  const finished = await cli.json<unknown[]>('history');
  expect(await cli.json('stats')).toMatchObject({ played: finished.length });
  expect(await cli.json('resume --list')).toHaveLength(announced.size + 1 - finished.length);
});
