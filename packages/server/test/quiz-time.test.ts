import { expect, test } from 'vitest';
import { ManualTime } from './support/manual-time.ts';
import { refused } from './support/player.ts';
import { firstAnswers, Member, openQuiz, startQuiz } from './support/quiz.ts';
import { scratchFolder } from './support/scratch.ts';
import { serve } from './support/server.ts';
import { spawnServer } from './support/spawn.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** Checks that the question is running, and closes in exactly so long. */
async function expectTimeLeft(time: ManualTime, pupil: Member, ms: number) {
  expect((await pupil.until(({ view }) => !view.paused)).remainingMs).toBe(ms);
  await time.pass(ms - 1);
  await pupil.flush();
  expect(pupil.last.view.phase).toBe('question');
  await time.pass(1);
  await pupil.reach('reveal');
}

async function sleepFor(time: ManualTime, ms: number) {
  time.jump(ms);
  await time.pass(0);
}

test('after a restart a question is paused until the host is back, and then has its time', async () => {
  const time = new ManualTime();
  const before = await serve({}, { time });
  const { host, pupils, code } = await startQuiz(before.url, 2, { seconds: 20 });
  await time.pass(8000);
  await pupils[0].move('A');
  await before.close();
  time.jump(HOUR);

  const { url } = await serve({ data: before.data }, { time });
  const pupil = await pupils[1].returnTo(url, code);
  await time.pass(60_000);
  await pupil.flush();
  expect(pupil.last).toMatchObject({
    view: { phase: 'question', paused: 'outage' },
    remainingMs: 12_000,
  });
  expect((await host.returnTo(url, code)).last.view).toMatchObject({ paused: null, answered: 1 });
  await expectTimeLeft(time, pupil, 12_000);
});

test("a laptop's sleep costs a question no time, and pauses it if the host has gone", async () => {
  const time = new ManualTime();
  const { url } = await serve({}, { time });
  const { host, pupils, code } = await startQuiz(url, 1, { seconds: 20 });
  const [pupil] = pupils;
  const { seq } = pupil.last;
  await sleepFor(time, HOUR);
  expect(await pupil.until((update) => update.seq > seq)).toMatchObject({
    view: { phase: 'question', paused: null },
    remainingMs: 20_000,
  });

  const { token } = host;
  // Another room takes the connection, which is a way to leave that can be waited for.
  await host.create();
  await sleepFor(time, HOUR);
  await pupil.until(({ view }) => view.paused === 'outage');
  await host.join(code, { token });
  await expectTimeLeft(time, pupil, 20_000);
});

test('no acknowledged answer is lost to a kill in the middle of a question', async () => {
  const data = scratchFolder();
  const first = await spawnServer({ data });
  const { host, pupils, code } = await startQuiz(first.url, 40, { seconds: 3600 });
  const { decision } = pupils[0].last;
  const answer = (pupil: Member) => pupil.move('A', { id: 'once', decision });
  const sent = pupils.slice(1).map((pupil) => answer(pupil).then(() => pupil.last.view.name));
  const settled = Promise.allSettled(sent);
  await Promise.any(sent);
  await first.kill();
  const acknowledged = (await settled).flatMap((each) => ('value' in each ? [each.value] : []));

  const { url } = await spawnServer({ data });
  const back = await Promise.all(pupils.map((pupil) => pupil.returnTo(url, code)));
  for (const { last } of back) expect(last.view).toMatchObject({ number: 1, paused: 'outage' });
  const kept = back.filter(({ last }) => last.view.given).map(({ last }) => last.view.name);
  expect(kept).toEqual(expect.arrayContaining(acknowledged));

  const teacher = await host.returnTo(url, code);
  expect(await Promise.all(back.map(answer))).toEqual(Array(40).fill({ ok: true }));
  await teacher.reach('reveal');
  expect(Object.values(firstAnswers(await teacher.report()))).toEqual(Array(40).fill('A'));
});

test('homework closes on a due date that is months off, across a restart', async () => {
  const time = new ManualTime();
  const due = time.now() + 360 * DAY;
  const before = await serve({}, { time });
  const { host, pupils, code } = await openQuiz(before.url, 1, { due: new Date(due) });
  await pupils[0].move('A');
  await before.close();
  time.jump(100 * DAY);

  const { url } = await serve({ data: before.data }, { time });
  const pupil = await pupils[0].returnTo(url, code);
  await sleepFor(time, due - time.now() - 10_000);
  await time.pass(9999);
  await pupil.flush();
  expect(pupil.last.view).toMatchObject({ phase: 'question', number: 2, paused: null });
  const { decision } = pupil.last;
  await time.pass(1);
  expect((await pupil.reach('over')).view.score).toBe(1000);
  expect(await pupil.move('A', { decision })).toEqual(refused('late'));
  expect(await (await host.returnTo(url, code)).report()).toMatchObject({ over: true });
});

test('homework is kept for 30 days past its due date, with or without a move', async () => {
  const time = new ManualTime();
  const before = await serve({}, { time });
  const due = new Date(time.now() + 200 * DAY);
  await openQuiz(before.url, 0, { due });
  await (await openQuiz(before.url, 1, { due })).pupils[0].move('A');
  await before.close();

  const { store } = await serve({ data: before.data }, { time });
  await sleepFor(time, 230 * DAY - 60_000);
  expect((await store.usage()).rooms).toBe(2);
  await sleepFor(time, 60_001);
  expect((await store.usage()).rooms).toBe(0);
});
