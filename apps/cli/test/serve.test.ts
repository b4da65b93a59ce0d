import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { DEFAULT_LIMITS } from '@worldcraft/server';
import { io } from 'socket.io-client';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, onTestFinished } from 'vitest';
import { type Cli, preload, SPANISH, test } from './support/cli.ts';
import { KEY } from './support/terminal.ts';

type Env = Record<string, string>;
type Ask = (name: string, request: object) => Promise<Record<string, unknown>>;

const ROOM = { kind: 'match', game: 'tic-tac-toe', language: 'en', name: 'Ana' };
const PASSWORD = 'hunter2';

async function start(cli: Cli, flags = '--port 0', env: Env = {}) {
  const child = cli.start(`serve --json ${flags}`, env);
  child.stdin.end();
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const first = (await lines.next()).value ?? expect.unreachable(await text(child.stderr));
  const event = JSON.parse(first) as { url: string };
  return { child, lines, event, url: event.url, port: new URL(event.url).port };
}

async function stop(child: ChildProcessWithoutNullStreams): Promise<number | null> {
  child.kill('SIGTERM');
  await once(child, 'exit');
  return child.exitCode;
}

function connect(url: string): Ask {
  const socket = io(url, { forceNew: true, transports: ['websocket'] });
  onTestFinished(() => void socket.close());
  return (name, request) => socket.emitWithAck(name, { protocol: 1, id: randomUUID(), ...request });
}

describe('a running server', () => {
  test('says one thing, stops on SIGTERM, and has its rooms when it is back', async ({ cli }) => {
    const { child, lines, event, url } = await start(cli);
    expect(event).toEqual({
      event: 'listening',
      url: expect.stringMatching(/^http:\/\/localhost:\d+$/),
    });
    const { code, token } = await connect(url)('create', ROOM);
    expect(statSync(join(cli.home, 'server')).mode & 0o777).toBe(0o700);
    const log = text(child.stderr);
    expect(await stop(child)).toBe(0);
    expect((await lines.next()).done).toBe(true);
    expect(await log).toContain('"msg":"Stopped"');

    const again = await start(cli);
    expect(await connect(again.url)('join', { code, token })).toMatchObject({ ok: true, seat: 0 });
  });

  test('outlives its pipes and a hang-up, and needs no home', async ({ cli }) => {
    writeFileSync(cli.home, '');
    const data = cli.own('rooms');
    const child = cli.start(`serve --port 0 --data ${data}`, preload('no-account'));
    for (const stream of child.stdio) stream?.destroy();
    const note = (): string => readFileSync(join(data, 'address.json'), 'utf8');
    await expect.poll(note, { timeout: 60_000 }).toContain('}');
    const { url } = JSON.parse(note()) as { url: string };
    expect(await connect(url)('create', ROOM)).toMatchObject({ ok: true });
    child.kill('SIGHUP');
    expect(await connect(url)('create', ROOM)).toMatchObject({ ok: true });
    expect(await stop(child)).toBe(0);
  });

  test('takes each setting from its variable, unless a flag gives it', async ({ cli }) => {
    const { url } = await start(cli, '--host-key flag --limit rooms-per-minute=1', {
      WORLDCRAFT_PORT: '0',
      WORLDCRAFT_DATA: cli.own('rooms'),
      WORLDCRAFT_DATABASE: '',
      WORLDCRAFT_PUBLIC_URL: 'https://games.example.org/',
      WORLDCRAFT_HOST_KEY: 'variable',
      WORLDCRAFT_NO_RATE_LIMITS: 'false',
      WORLDCRAFT_LIMIT_ROOMS_PER_MINUTE: '50',
      WORLDCRAFT_LIMIT_SPECTATORS: '1',
    });
    const create = (key: string) => connect(url)('create', { ...ROOM, key });
    expect(await create('variable')).toMatchObject({ problem: { code: 'bad-key' } });
    const { code, url: link } = await create('flag');
    expect(link).toBe(`https://games.example.org/j/${String(code)}`);
    expect(await create('flag')).toMatchObject({ problem: { code: 'too-fast' } });
    expect(await connect(url)('join', { code, watch: true })).toMatchObject({ ok: true });
    expect(await connect(url)('join', { code, watch: true })).toMatchObject({ ok: false });
    expect([existsSync(cli.own('rooms')), existsSync(cli.home)]).toEqual([true, false]);
  });

  test('is reached by the bundled client through a proxy that strips WebSocket', async ({
    cli,
  }) => {
    const { port } = await start(cli);
    const proxy = createServer((asked, answer) => {
      const { method, url: path } = asked;
      const passed = request({ port, method, path }, (reply) =>
        reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)),
      );
      asked.pipe(passed.on('error', () => answer.destroy()));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => proxy.close().closeAllConnections());
    await once(proxy, 'listening');
    const server = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const host = cli.start(`host rps --json --name Ana --server ${server}`);
    const first = await createInterface(host.stdout)[Symbol.asyncIterator]().next();
    expect(first.value).toContain('"event":"room"');
  });

  test('lifts its rate limits, and serves metrics on a port of their own', async ({ cli }) => {
    const terminal = cli.open(
      'serve --port 0 --metrics-port 0 --no-rate-limits --limit rooms-per-minute=1',
    );
    await terminal.see('Only this computer', 'Ctrl-C');
    const [url = '', metrics = ''] = terminal.text.match(/http:\S+/g) ?? [];
    for (const name of ['Ana', 'Eva'])
      expect(await connect(url)('create', { ...ROOM, name })).toMatchObject({ ok: true });
    expect(await (await fetch(metrics)).text()).toContain('worldcraft_requests_total');
    expect((await fetch(`${url}metrics`)).status).toBe(404);
  });
});

describe('with --lan', () => {
  const network = (interfaces: Env): Env => ({
    ...preload('network'),
    INTERFACES: JSON.stringify(interfaces),
  });

  test('a person gets both addresses, a QR code and no log, until Ctrl-C', async ({ cli }) => {
    const env = { ...SPANISH, ...network({ docker0: '172.17.0.1', wlan0: '192.168.1.9' }) };
    const terminal = cli.open('serve --port 0 --lan', env);
    await terminal.see('Pulsa Ctrl-C');
    const port = /http:\/\/localhost:(\d+)\//.exec(terminal.text)?.[1] ?? '';
    const address = `http://192.168.1.9:${port}/`;
    expect(terminal.text).toContain(`Desde otros dispositivos: ${address}`);
    expect(terminal.text).toContain(renderUnicodeCompact(address, { ecc: 'L', border: 2 }));
    // Under npm the signal comes twice: from the terminal, and passed on.
    terminal.press(KEY.ctrlC, KEY.ctrlC);
    expect(await terminal.exit()).toBe(0);
    expect(terminal.text).toContain('El servidor se ha detenido');
    expect(terminal.text).not.toContain('"msg"');
  });

  test('a computer on no network says so', async ({ cli }) => {
    const env = { ...network({ docker0: '172.17.0.1' }), WORLDCRAFT_LAN: '1' };
    const terminal = cli.open('serve --port 0', env);
    await terminal.see('is on no network');
    expect(terminal.text).not.toMatch(/172\.17|█/);
  });
});

describe('a server that cannot start', () => {
  test('says that its port or its folder is taken, with status 1', async ({ cli }) => {
    const { port } = await start(cli);
    expect(await cli.run(`serve --port ${port} --data ${cli.own('other')}`)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`Port ${port} is in use.`),
    });
    expect(await cli.run('serve --port 0', '', SPANISH)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Otro servidor está usando ${join(cli.home, 'server')}.`),
    });
  });

  test('leaves alone a file that is no database', async ({ cli }) => {
    mkdirSync(cli.own('rooms'));
    writeFileSync(cli.own('rooms/rooms.db'), 'My notes. '.repeat(100));
    const { status, stdout } = await cli.run(`serve --port 0 --json --data ${cli.own('rooms')}`);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ problems: [{ code: 'folder-unusable' }] });
    expect(readFileSync(cli.own('rooms/rooms.db'), 'utf8')).toBe('My notes. '.repeat(100));
  });

  test.for([
    [`postgres://ana:${PASSWORD}@/rooms?host=`, 'The database cannot be used (ENOENT).'],
    [`postgres://ana:${PASSWORD}/#@localhost/rooms?host=`, 'In a password, write / as %2F'],
  ])('explains the database %s without its password', async ([url, words = ''], { cli }) => {
    const database = `${url}${cli.own('no-socket')}`;
    const { status, stdout, stderr } = await cli.run(`serve --port 0 --database ${database}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(stdout + stderr).not.toContain(PASSWORD);
  });

  test.for<[string, Env, string]>([
    ['--port 65536', {}, '--port must be a whole number from 0 to 65535.'],
    ['', { ...SPANISH, WORLDCRAFT_PORT: '80a' }, 'WORLDCRAFT_PORT debe ser un número entero'],
    ['', { WORLDCRAFT_LAN: 'maybe' }, 'WORLDCRAFT_LAN must be 1 or true, or else 0 or false.'],
    ['--host-key=', {}, '--host-key needs a value.'],
    ['--public-url https://example.org/games', {}, 'with no path.'],
    ['--limit room=1', {}, 'There is no limit "room". Choose one of: message-bytes,'],
    ['--limit keep-days=0', {}, '--limit keep-days must be a number above zero.'],
    [`--database mysql://ana:${PASSWORD}@db`, {}, '--database must be an address like postgres'],
    [`--data postgres://ana:${PASSWORD}@db`, {}, '--data must be a folder.'],
    [`--databse=postgres://a:${PASSWORD}@db`, {}, 'Did you mean --database?'],
  ])('explains `%s` with %j, with status 2', async ([flags, env, words], { cli }) => {
    const { status, stdout, stderr } = await cli.run(`serve ${flags}`, '', env);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
    expect(stderr).not.toContain(PASSWORD);
  });
});

test('the reference has every flag, and every limit with its default', async ({ cli }) => {
  const page = readFileSync(new URL('../../../docs/serve.md', import.meta.url), 'utf8');
  const [options = ''] = (await cli.run('help serve')).stdout.split('Global Options');
  for (const flag of options.match(/(?<=^ {2})--[\w-]+/gm) ?? expect.unreachable())
    expect(page).toContain(`| \`${flag}`);
  for (const [key, value] of Object.entries(DEFAULT_LIMITS)) {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    expect(page).toMatch(new RegExp(`\`${name}\` +\\| +${value.toLocaleString('en')} `));
  }
});
