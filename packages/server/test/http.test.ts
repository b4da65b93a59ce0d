import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addressOf, linkOrigin, networkAddress } from '../src/http/addresses.ts';
import { playOut } from './support/moves.ts';
import { Player } from './support/player.ts';
import { scratchFolder } from './support/scratch.ts';
import { serve } from './support/server.ts';

const HANDSHAKE = '/socket.io/?EIO=4&transport=polling';

/** Unlike `fetch`, it sends the path and the headers as they are given. */
async function get(url: string, path: string, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { path, headers, method }).end(), 'response');
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

async function serveSite() {
  const folder = scratchFolder();
  const files = {
    'secret.txt': 'outside',
    'site/index.html': 'home',
    'site/join/index.html': 'join',
    'site/404.html': 'lost',
    'site/_app/immutable/app.js': 'script',
    'site/_app/immutable/app.js.gz': gzipSync('script'),
  };
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return serve({ site: join(folder, 'site') });
}

describe('the site', () => {
  test('has pages that are checked each time, and files that are kept and compressed', async () => {
    const { url } = await serveSite();
    const page = await get(url, '/join/?code=BCDFGH');
    expect(page).toMatchObject({ status: 200, body: 'join', 'cache-control': 'no-cache' });
    expect(await get(url, '/join/', { 'if-none-match': page.etag })).toMatchObject({ status: 304 });
    expect(await get(url, '/_app/immutable/app.js', { 'accept-encoding': 'gzip' })).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': 'text/javascript',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect(await get(url, '/_app/immutable/old.js')).toMatchObject({
      status: 404,
      body: 'lost',
      'cache-control': 'no-store',
    });
  });

  test('has safe headers, but none that breaks plain HTTP', async () => {
    const names = Object.keys(await get((await serveSite()).url, '/'));
    expect(names).toEqual(expect.arrayContaining(['x-content-type-options', 'x-frame-options']));
    expect(names.filter((name) => /security|opener|agent-cluster/.test(name))).toEqual([]);
  });

  test('answers odd requests, and with nothing from outside its folder', async () => {
    const { url } = await serveSite();
    for (const path of ['/../secret.txt', '/%2e%2e/secret.txt', '/%', '/%00', '//', '/j/a/b'])
      expect(await get(url, path)).toMatchObject({ status: path === '//' ? 200 : 404 });
    expect(await get(url, '/', { range: 'bytes=3-1' })).toMatchObject({ body: 'home' });
    expect(await get(url, '/', {}, 'POST')).toMatchObject({ status: 405 });
  });
});

test('a short link leads to the page for joining, and touches no room', async () => {
  const { url, store } = await serve();
  const read = vi.spyOn(store, 'read');
  const leadsTo = async (path: string) => (await get(url, path)).location;
  for (const path of ['/j', '/J/']) expect(await leadsTo(path)).toBe('/join/?code=');
  expect(await leadsTo('/j/BCDFGH')).toBe('/join/?code=BCDFGH');
  expect(await leadsTo('/j/bcd-%20fgh/?lang=es&code=X')).toBe('/join/?code=BCDFGH&lang=es');
  expect(await leadsTo('/j/%0d%0a%2f%')).toBe('/join/?code=%2F%25');
  expect(read).not.toHaveBeenCalled();
});

test("the socket is for this server's own pages, and for what is no page", async () => {
  const { url, port } = await serve({ publicUrl: 'https://games.example' });
  const status = async (headers: object, path = HANDSHAKE) =>
    (await get(url, path, headers)).status;
  const school = `arcade.school:${port}`;
  expect(await status({})).toBe(200);
  expect(await status({ origin: url })).toBe(200);
  expect(await status({ origin: 'https://games.example' })).toBe(200);
  expect(await status({ origin: `http://${school}`, host: school })).toBe(200);
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null', ''])
    expect(await status({ origin, 'x-forwarded-host': 'other.example' })).toBe(403);
  expect(await status({ 'sec-fetch-site': 'cross-site' })).toBe(403);
  expect(await status({}, `${HANDSHAKE}&j=0`)).toBe(403);
  const page = new Player(url, { extraHeaders: { origin: 'https://other.example' } });
  expect(await page.next('connect_error')).toBeInstanceOf(Error);
});

test('a game is played through a proxy that strips WebSocket', async () => {
  const server = await serve();
  const proxy = createServer((incoming, response) => {
    const headers = { ...incoming.headers, connection: 'close', upgrade: '' };
    const onward = request(server.url, { path: incoming.url, method: incoming.method, headers });
    onward.on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502)));
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  const options = { transports: ['websocket', 'polling'], tryAllTransports: true };
  const [ana, luis] = [new Player(url, options), new Player(server.url)];
  const created = await ana.create();
  expect(created.url).toBe(`${url}/j/${created.code}`);
  await luis.join(created.code);
  const [end] = await Promise.all([playOut('tic-tac-toe', ana), playOut('tic-tac-toe', luis)]);
  expect(end.outcome).toHaveLength(2);
  expect(ana.socket.io.engine.transport.name).toBe('polling');
});

describe('addresses', () => {
  const where = { publicUrl: undefined, lan: false, trustProxy: true };

  test('a link is on the public address, or else on the one that the client used', () => {
    const origin = (headers: object, settings = {}) =>
      linkOrigin({ headers, socket: { localPort: 4173 } } as IncomingMessage, {
        ...where,
        ...settings,
      });
    const publicUrl = 'https://games.example';
    expect(origin({ host: 'localhost:4173' }, { publicUrl })).toBe(publicUrl);
    expect(origin({ host: 'games.example', origin: publicUrl })).toBe(publicUrl);
    expect(origin({ 'x-forwarded-host': 'games.example', 'x-forwarded-proto': 'https' })).toBe(
      publicUrl,
    );
    expect(origin({ host: 'not a host' })).toBe('http://localhost:4173');
    expect(origin({ host: 'school:80' }, { lan: true })).toBe('http://school');
    expect(origin({ host: 'localhost:4173' }, { lan: true })).toBe(
      `http://${networkAddress() ?? 'localhost'}:4173`,
    );
  });

  test("the network's address is one that a phone can reach", () => {
    const at = (address: string, internal = false) => [{ address, family: 'IPv4', internal }];
    const interfaces = {
      lo: at('127.0.0.1', true),
      docker0: at('172.17.0.1'),
      eth0: at('169.254.3.4'),
    };
    expect(networkAddress({ ...interfaces, wlan0: at('192.168.1.20') } as never)).toBe(
      '192.168.1.20',
    );
    expect(networkAddress({ lo: interfaces.lo } as never)).toBeUndefined();
  });

  test('clients are counted by address, and by prefix in IPv6', () => {
    const of = (forwarded: string) =>
      addressOf({ headers: { 'x-forwarded-for': forwarded } }, '::ffff:127.0.0.1', where);
    expect(of('192.0.2.1:5000')).toBe(of('::ffff:192.0.2.1'));
    expect(of('2001:db8:1:2::1')).toBe(of('[2001:db8:1:3:ffff::9]:5000'));
    expect(of('2001:db8:1:2::1')).not.toBe(of('2001:db8:2:2::1'));
    expect(of('nonsense')).toBe('127.0.0.1');
  });
});
