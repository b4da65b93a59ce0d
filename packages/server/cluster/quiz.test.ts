import { expect, test } from 'vitest';
import { firstAnswers, startQuiz } from '../test/support/quiz.ts';
import { twoNodes } from './support/nodes.ts';
import { Postgres } from './support/postgres.ts';

const postgres = Postgres.forFile();
const PUPILS = 40;

test('a class on two nodes joins and answers at once, and each hears only their own news', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase());
  const { host, pupils } = await startQuiz([a.url, b.url], PUPILS);
  expect(new Set(pupils.map(({ last }) => last.seat)).size).toBe(PUPILS);
  await host.until(({ present }) => present.filter(Boolean).length === PUPILS + 1);

  const [last, ...others] = pupils;
  const acks = await Promise.all(others.map((pupil) => pupil.move('A')));
  expect(acks.filter(({ ok }) => !ok)).toEqual([]);
  await host.until(({ view }) => view.answered === PUPILS - 1);
  await last.move('B');
  await Promise.all(pupils.map((pupil) => pupil.reach('reveal')));
  for (const { updates } of others)
    expect(updates.map(({ view }) => view.given)).toEqual([null, null, 'A', 'A']);

  pupils[1].socket.close();
  await host.until(({ present }) => present.indexOf(false) === pupils[1].last.seat);
});

test('a question waits for a host whose node has died, and loses no answer', async () => {
  const [a, b] = await twoNodes(await postgres.newDatabase());
  const { host, pupils, code } = await startQuiz([a.url, b.url], 3, { seconds: 3600 });
  const [moved, stayed] = pupils;
  await moved.move('A');
  await a.kill();
  await stayed.until(({ view }) => view.paused === 'outage');
  expect(await stayed.move('B')).toEqual({ ok: true });

  const teacher = await host.returnTo(b.url, code);
  await stayed.until(({ view }) => view.paused === null);
  expect(firstAnswers(await teacher.report())).toEqual({
    'Pupil 0': 'A',
    'Pupil 1': 'B',
    'Pupil 2': null,
  });
});
