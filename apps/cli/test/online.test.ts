// `host` and `join` for scripts, as real processes with a real server.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, onTestFinished } from 'vitest';
import { type Cli, lines, preload, SPANISH } from './support/cli.ts';
import { Piped, Server, test } from './support/online.ts';
import { FLEET, FLEET_CELLS } from './support/scripts.ts';

const NOUGHTS = 'host tic-tac-toe --first me --name Ana --json';

const times = (count: number, move: string) => Array.from({ length: count }, () => move);
const movesOf = (script: Piped) => script.named('move').map(({ move }) => move);
const codesOf = ({ stdout }: { stdout: string }) =>
  (JSON.parse(stdout) as { problems: { code: string }[] }).problems.map(({ code }) => code);

async function startNoughts(ana: Cli, ben: Cli, place: string) {
  const host = new Piped(ana, `${NOUGHTS} ${place}`);
  const room = await host.room();
  const guest = new Piped(ben, `join ${room.url} --name Ben --json`);
  await host.event('turn');
  return { host, guest, ...room };
}

test('every game is played to its end by two scripts that pipe all their moves', async ({
  ana,
  ben,
  server,
}) => {
  const games = [
    ['tic-tac-toe --first me', [...'123'], [...'145'], 'win'],
    ['hangman --role setter --word-lang en', ['otter'], [...'oxter'], 'loss'],
    ['rps --wins 2', ['rock', 'rock', 'paper'], ['scissors', 'rock', 'rock'], 'win'],
    ['battleship --first me', [FLEET, 'J1', ...FLEET_CELLS], [FLEET, 'A1', 'J1'], 'win'],
    ['mastermind --role guesser', ['1122', '1234'], ['1234'], 'win'],
    ['trivia --length 3', times(3, 'A'), times(3, 'B'), expect.any(String)],
  ] as const;
  const env = { WORLDCRAFT_SERVER: server.url };
  await Promise.all(
    games.map(async ([game, hostMoves, guestMoves, result]) => {
      const host = new Piped(ana, `host ${game} --json`, env).end(...hostMoves);
      const { code, url } = await host.room();
      expect(host.events).toEqual([
        { event: 'room', code, url: `${server.url}/j/${code}`, seat: 0 },
      ]);
      const guest = new Piped(ben, ['join', url, '--json'], SPANISH).end(...guestMoves);
      expect([await host.exit(), await guest.exit(), host.stderr, guest.stderr]).toEqual([
        0,
        0,
        '',
        '',
      ]);

      const results = [result, expect.any(String)];
      for (const [seat, script] of [host, guest].entries()) {
        const turns = (seat === 0 ? hostMoves : guestMoves).map(() => seat);
        expect(
          script.named('turn').map((turn) => turn.seat),
          game,
        ).toEqual(turns);
        expect(script.events.at(-1), game).toMatchObject({ event: 'over', results });
      }
      expect(host.named('move').length).toBe(guest.named('move').length);
    }),
  );
  for (const cli of [ana, ben]) {
    const history =
      await cli.json<{ game: string; origin: string; players: object[] }[]>('history');
    expect(history.map(({ game, origin }) => `${origin} ${game}`).sort()).toEqual(
      games.map(([game]) => `online ${game.split(' ')[0]}`).sort(),
    );
    expect(history[0]?.players).toMatchObject([{ name: 'Guest' }, { name: 'Visitante' }]);
  }
});

test('a game is left, listed, watched and taken up again, by any spelling of its code', async ({
  ana,
  ben,
  cleo,
  server,
}) => {
  const { host, guest, code, url } = await startNoughts(ana, ben, `--server ${server.url}`);
  guest.end();
  host.send('1');
  // Its input had ended long before, but only its turn ends the wait.
  expect([await guest.exit(), guest.events.at(-1)?.event]).toEqual([0, 'turn']);
  expect(await ben.json('resume --list')).toMatchObject([
    { game: 'tic-tac-toe', origin: 'online', code, seat: 1, standing: 'turn' },
  ]);
  expect((await ana.run('resume --list')).stdout).toContain(
    "Tic-tac-toe with Ben (Ana), Ben's turn",
  );

  const full = await cleo.run(`join ${url} --json`);
  expect([full.status, codesOf(full)]).toEqual([1, ['room-full']]);
  const spectator = new Piped(cleo, [
    'join',
    `Ana invites you: ${url}.`,
    '--watch',
    '--json',
  ]).end();
  expect(await spectator.event('room')).toMatchObject({ code, seat: null });

  host.send('/hint', '/react wow', '2', '3');
  const spelt = `${code.slice(0, 2)} ${code.slice(2, 4)}-${code.slice(4)}`.toLowerCase();
  expect((await ben.events(`join ${spelt}`, '4'))[0]).toEqual({
    event: 'room',
    code,
    url,
    seat: 1,
  });
  expect((await ben.events('resume', '5')).at(-1)).toMatchObject({ results: ['win', 'loss'] });
  expect([await host.exit(), await spectator.exit()]).toEqual([0, 0]);
  expect(host.named('refused')).toMatchObject([{ code: 'no-aids' }]);
  expect([movesOf(spectator), spectator.named('turn')]).toEqual([[...'14253'], []]);
  expect([await cleo.json('history'), await ben.json('resume --list')]).toEqual([[], []]);
});

test('a server is killed in mid-game, and no line is lost or asked for twice', async ({
  ana,
  ben,
  server,
}) => {
  const { host, guest } = await startNoughts(ana, ben, `--server ${server.url}`);
  host.send('1');
  await Promise.all([host.event('move'), guest.event('turn')]);
  await server.kill();
  await guest.says('Connection lost');
  guest.send('4', '5');
  host.end('2', '/resign');
  expect(await ana.json('resume --list')).toMatchObject([{ standing: 'waiting' }]);
  await server.start();
  expect([await host.exit(), await guest.exit()]).toEqual([0, 0]);
  expect([movesOf(host), movesOf(guest)]).toEqual([[...'1425'], [...'1425']]);
  expect([host.named('turn').length, guest.named('turn').length]).toEqual([3, 2]);
  expect(guest.events.slice(-2)).toMatchObject([{ event: 'resign', seat: 0 }, { event: 'over' }]);
});

test('a seat moves to another computer, and a clock that runs out ends the game', async ({
  ana,
  ben,
  cleo,
  server,
}) => {
  const { host, guest } = await startNoughts(ana, ben, `--server ${server.url}`);
  const { url } = await host.send('/device').event('transfer');
  const moved = await cleo.events(`join ${url}`, '/resign');
  expect([moved[0]?.seat, moved.at(-1)?.results, await guest.exit()]).toEqual([
    0,
    ['loss', 'win'],
    0,
  ]);
  expect([await host.exit(), host.events.at(-1)?.problems?.[0]?.code]).toEqual([1, 'seat-moved']);

  const slow = new Piped(ana, `${NOUGHTS} --clock 1 --server ${server.url}`);
  expect((await ben.events(`join ${(await slow.room()).url}`)).slice(1)).toMatchObject([
    { event: 'timeout', seat: 0 },
    { event: 'over', results: ['loss', 'win'] },
  ]);
  expect(await slow.exit()).toBe(0);
});

test('playing alone, even from the menu, loads nothing of online play', async ({ cli }) => {
  const typed = lines('2', 'play', '5', '/menu', 'resume', '1', '/quit');
  expect(await cli.run('', typed, preload('offline'))).toMatchObject({ status: 0, stderr: '' });
  expect((await cli.run('join BCDFGH', '', preload('offline'))).stderr).toContain('online code');
});

describe('with no server named', () => {
  test('host runs one, and going back to the room starts it again', async ({ ana, ben }) => {
    const { host, guest, code, url } = await startNoughts(ana, ben, '--port 0');
    guest.end('4', '5');
    expect(await host.end('1').exit()).toBe(0);
    await guest.says('Connection lost');
    const again = await ana.events(`join ${code}`, '2', '3');
    expect([again[0], again.at(-1)?.event]).toEqual([
      { event: 'room', code, url, seat: 0 },
      'over',
    ]);
    expect(await guest.exit()).toBe(0);
    expect(await ben.json('history')).toHaveLength(1);
  });

  test('a sibling takes the other seat by the bare code, on the server that is running', async ({
    ana,
  }) => {
    const { url } = await new Server(ana).start();
    await ana.run('players guest Leo');
    await ana.run('players guest Ana');
    const host = new Piped(ana, 'host trivia --length 1 --level easy --json').end('A');
    const { code } = await host.room();
    const sibling = await ana.events(`join ${code} --player Leo --level hard`, 'A');
    expect(sibling[0]).toEqual({ event: 'room', code, url: `${url}/j/${code}`, seat: 1 });
    expect(await host.exit()).toBe(0);
    expect(await ana.json('history --player Leo')).toMatchObject([
      { players: [{ name: 'Ana' }, { name: 'Leo' }] },
    ]);
  });

  test('a room comes back on another port, if something else has taken its own', async ({
    ana,
  }) => {
    const host = new Piped(ana, `${NOUGHTS} --port 0`);
    const { code, url } = await host.room();
    expect(await host.exit('SIGINT')).toBe(130);
    const squatter = createServer((socket) => socket.destroy());
    await once(squatter.listen(Number(new URL(url).port), '127.0.0.1'), 'listening');
    onTestFinished(() => void squatter.close());

    const again = await new Piped(ana, 'resume --json').room();
    expect([again.code, again.url === url]).toEqual([code, false]);
  });
});

describe('a refusal', () => {
  test('to enter is a problem for a script, and costs nothing', async ({ ana, cli }) => {
    const { url } = await new Server(cli).start('--host-key sesame');
    const closed = createServer((socket) => socket.destroy());
    await once(closed.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void closed.close());
    const dead = `127.0.0.1:${(closed.address() as AddressInfo).port}`;
    const cases = {
      'not-a-code': 'join AEIOU1',
      'no-such-room': `join ${url}/j/BCDFGH`,
      unreachable: `host rps --server ${dead}`,
      'bad-key': `host rps --server ${url} --key wrong`,
      'name-length': `host rps --server ${url} --name ${'x'.repeat(25)}`,
    };
    const runs = await Promise.all(Object.values(cases).map((each) => ana.run(`${each} --json`)));
    expect(runs.map((run) => [run.status, ...codesOf(run)])).toEqual(
      Object.keys(cases).map((code) => [1, code]),
    );
    expect(await ana.json('resume --list')).toEqual([]);

    const host = new Piped(ana, `host rps --server ${url} --key sesame --json`);
    await host.room();
    expect(await ana.json('resume --discard')).toMatchObject({ standing: 'invited' });
    expect([await host.exit(), host.events.at(-1)?.problems?.[0]?.code]).toEqual([
      1,
      'no-such-room',
    ]);
  });

  test.for([
    ['host hangman --seed a', 'takes no --seed: the server deals it'],
    ['host trivia --pack rivers', 'takes no --pack'],
    ['host trivia --practice', 'takes no --practice'],
    ['host rps --difficulty easy --lang es', 'no admite --difficulty: tu rival es'],
    ['host rps --clock 0', '--clock must be a whole number from 1'],
    ['host rps --server ftp://x', "--server must be a server's address"],
    ['host rps --server localhost --lan', 'cannot go together'],
    ['join', 'Give its code or its link'],
  ])('of "%s" is in words', async ([command = '', words], { cli }) => {
    expect(await cli.run(command)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words ?? ''),
    });
  });
});
