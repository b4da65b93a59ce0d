import { expect, test, vi } from 'vitest';
import { GRACE_MS } from '../src/store/downtime.ts';
import { systemTime } from '../src/time.ts';
import { ManualTime } from './support/manual-time.ts';
import { Player, refused, startMatch } from './support/player.ts';
import { metric, serve } from './support/server.ts';

const HOUR = 3_600_000;

/** Ana has ten seconds to move. */
async function timedMatch(limits = {}) {
  const time = new ManualTime();
  const server = await serve({ limits, metricsPort: 0 }, { time });
  return { time, server, ...(await startMatch(server.url, { clock: 10 })) };
}

/** Checks that Ana's clock runs out in exactly so long. */
async function expectTimeLeft(time: ManualTime, ana: Player, ms: number) {
  await time.pass(ms - 1);
  await ana.flush();
  expect(ana.last.outcome).toBeNull();
  await time.pass(1);
  expect(await ana.until(({ outcome }) => outcome)).toMatchObject({
    outcome: ['loss', 'win'],
    events: [{ event: 'timeout', seat: 0 }],
  });
}

test('a clock runs out on time, and coming back does not wind it up', async () => {
  const { time, server, ana, luis, code, tokens } = await timedMatch();
  expect(ana.last.remainingMs).toBe(10_000);
  expect(luis.last).toMatchObject({ remainingMs: null, rivalMs: 10_000 });
  await time.pass(3500);
  await ana.join(code, { token: tokens[0] });
  expect(ana.last.remainingMs).toBe(6500);
  await expectTimeLeft(time, ana, 6500);
  expect(server.log.join()).not.toContain('error');
});

test('a clock runs out in a room that has left memory', async () => {
  const { time, server, ana } = await timedMatch({ idleSeconds: 2 });
  await time.pass(5000);
  expect(await metric(server, 'rooms_loaded')).toBe(0);
  await expectTimeLeft(time, ana, 5000);
});

test('with nobody there, time-outs are entered later, each at its own deadline', async () => {
  const time = new ManualTime();
  const { url } = await serve({ limits: { idleSeconds: 1 } }, { time });
  const { ana, luis, code, tokens } = await startMatch(url, { game: 'rps', clock: 10 });
  const [start, { decision }] = [time.now(), ana.last];
  await luis.move('rock');
  await Promise.all([ana.create(), luis.create()]);
  await time.pass(60_000);
  await ana.join(code, { token: tokens[0] });
  expect(ana.last.record).toMatchObject({
    outcome: ['loss', 'win'],
    endedAt: new Date(start + 10_000).toISOString(),
  });
  expect(await ana.move('paper', { decision })).toEqual(refused('late'));
});

test('a run of time-outs is entered in order', async () => {
  const time = new ManualTime();
  const { url } = await serve({ limits: { idleSeconds: 1 } }, { time });
  const { ana, luis, code, tokens } = await startMatch(url, { game: 'trivia', clock: 10 });
  await time.pass(1000);
  await ana.move('A');
  await Promise.all([ana.create(), luis.create()]);
  await time.pass(24_000);
  await ana.join(code, { token: tokens[0] });
  const timeouts = ana.last.events.filter(({ event }) => event === 'timeout');
  expect(timeouts.filter(({ seat }) => seat === 0)).toHaveLength(2);
  expect(ana.last.remainingMs).toBe(6000);
});

test('a restart costs no time, and leaves some to reconnect in', async () => {
  const { time, server, code, tokens } = await timedMatch();
  await time.pass(8000);
  await server.close();
  time.jump(HOUR);
  const ana = new Player((await serve({ data: server.data }, { time })).url);
  await ana.join(code, { token: tokens[0] });
  expect(ana.last.remainingMs).toBe(2000 + GRACE_MS);
  await expectTimeLeft(time, ana, 2000 + GRACE_MS);
});

test('the time left is never above the limit, and a game after an outage gets no more', async () => {
  const { time, server, ana, luis } = await timedMatch();
  time.jump(HOUR);
  await time.pass(0);
  await luis.until(() => luis.updates.length === 2);
  await ana.flush();
  expect([ana.last.remainingMs, luis.last.rivalMs]).toEqual([10_000, 10_000]);
  await expectTimeLeft(time, (await startMatch(server.url, { clock: 2 })).ana, 2000);
});

test("a laptop's sleep costs no time, whether a timer or a move comes first", async () => {
  const { time, ana, luis } = await timedMatch();
  await time.pass(9000);
  time.jump(HOUR);
  expect(await ana.move('5')).toEqual({ ok: true });
  await luis.turn();
  await luis.move('1');
  await time.pass(9000);
  time.jump(HOUR);
  await expectTimeLeft(time, ana, 1000 + GRACE_MS);
});

test.each(['beat', 'commit'] as const)('no time is lost while a %s fails', async (method) => {
  const { time, server, ana } = await timedMatch();
  await time.pass(9000);
  const broken = vi.spyOn(server.store, method).mockRejectedValue(new Error('disk I/O error'));
  for (let second = 0; second < 30; second++) {
    if (method === 'commit' || second > 0)
      expect(await ana.move('5')).toEqual(refused('unavailable'));
    await time.pass(1000);
  }
  expect((await fetch(`${server.url}/healthz`)).status).toBe(method === 'beat' ? 503 : 200);
  broken.mockRestore();
  await time.pass(GRACE_MS);
  expect(await ana.move('5')).toEqual({ ok: true });
});

test('a wait of a month is not taken for none', () => {
  vi.useFakeTimers();
  const wake = vi.fn();
  systemTime.after(30 * 24 * HOUR, wake);
  vi.advanceTimersByTime(20 * 24 * HOUR);
  vi.useRealTimers();
  expect(wake).not.toHaveBeenCalled();
});
