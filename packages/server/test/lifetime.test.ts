import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { openStore } from '../src/store/open-store.ts';
import { ManualTime } from './support/manual-time.ts';
import { Player, refused, startMatch } from './support/player.ts';
import { bytesIn } from './support/scratch.ts';
import { metric, serve } from './support/server.ts';

const DAY = 86_400_000;
const GONE = { problem: { code: 'no-such-room', params: {} } };

test('an idle room leaves memory, and its connections notice nothing', async () => {
  const time = new ManualTime();
  const server = await serve({ metricsPort: 0 }, { time });
  const { ana, luis } = await startMatch(server.url);
  const first = { id: 'first', decision: ana.last.decision };
  await ana.move('5', first);
  const idle = async () => {
    expect(await metric(server, 'rooms_loaded')).toBe(1);
    await time.pass(35_000);
    expect(await metric(server, 'rooms_loaded')).toBe(0);
  };
  await idle();
  expect(await ana.move('5', first)).toEqual({ ok: true });
  await idle();
  await luis.move('1');
  await idle();
  luis.socket.close();
  await ana.until(({ present }) => !present[1]);
  expect(ana.updates.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 4]);
  expect(ana.events).toMatchObject([{ move: '5' }, { move: '1' }]);
});

test('a restart reads no rooms', async () => {
  const before = await serve();
  await startMatch(before.url, { clock: 60 });
  await before.close();
  const store = await openStore({ data: before.data } as never);
  const read = vi.spyOn(store, 'read');
  const server = await serve({ metricsPort: 0 }, { open: async () => store });
  expect(await metric(server, 'rooms_stored')).toBe(1);
  expect(read).not.toHaveBeenCalled();
});

test('a room is deleted 30 days after its last move, with its names', async () => {
  const time = new ManualTime();
  const { url, data } = await serve({}, { time });
  const old = await startMatch(url, { name: 'Olvidada' });
  const played = await startMatch(url, { name: 'Recordada' });
  time.jump(29 * DAY);
  await time.pass(0);
  await played.ana.move('5');
  expect(bytesIn(data)).toContain('Olvidada');

  time.jump(DAY + 1);
  const closed = old.luis.next('closed');
  await time.pass(0);
  expect(await closed).toEqual(GONE);
  expect(await old.ana.join(old.code, { token: old.tokens[0] })).toEqual(refused('no-such-room'));
  expect(bytesIn(data)).not.toContain('Olvidada');
  expect(await played.luis.move('1')).toEqual({ ok: true });
});

test('a room that expired while the server was off is deleted at its start', async () => {
  const time = new ManualTime();
  const before = await serve({}, { time });
  const { code } = await startMatch(before.url);
  await before.close();
  time.jump(2 * DAY);
  const { url } = await serve({ data: before.data, limits: { keepDays: 1 } }, { time });
  expect(await new Player(url).look(code)).toEqual(refused('no-such-room'));
});

test('an invitation can be cancelled, and then nothing is left of it', async () => {
  const { url, data } = await serve();
  const [ana, watcher] = [new Player(url), new Player(url)];
  const { code } = await ana.create({ name: 'Arrepentida' });
  await watcher.join(code, { watch: true });
  expect(await ana.act({ kind: 'cancel' })).toEqual({ ok: true });
  expect(await watcher.join(code)).toEqual(refused('no-such-room'));
  expect([ana.closings, watcher.closings]).toEqual([[GONE], [GONE]]);
  expect(bytesIn(data)).not.toContain('Arrepentida');
});

test('no secret is stored, and no secret, name or code is logged or measured', async () => {
  const server = await serve({ metricsPort: 0, hostKey: 'the-host-key' });
  const ids = [randomUUID(), randomUUID(), randomUUID()];
  const { ana, code, tokens } = await startMatch(server.url, {
    id: ids[0],
    name: 'Filomena',
    key: 'the-host-key',
  });
  await ana.move('5', { id: ids[1] });
  const { transfer } = await ana.send('transfer', { id: ids[2] });
  await ana.send('Filomena', {});
  vi.spyOn(server.store, 'commit').mockRejectedValue(Object.assign(new Error(), { detail: code }));
  await ana.act({ kind: 'resign' });

  expect(await metric(server, 'requests_total{request="act",result="ok"}')).toBe(1);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  const shown = server.log.join() + (await (await fetch(server.metricsUrl ?? '')).text());
  const secrets = [...ids, ...tokens, transfer, 'the-host-key'];
  expect(secrets.filter((secret) => bytesIn(server.data).includes(secret))).toEqual([]);
  expect([...secrets, code, 'Filomena'].filter((text) => shown.includes(text))).toEqual([]);
});
