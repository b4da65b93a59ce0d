import { LARGEST_MESSAGE } from '@worldcraft/core/rooms';
import { expect, test } from 'vitest';
import { ManualTime } from './support/manual-time.ts';
import { refused } from './support/player.ts';
import { firstAnswers, Member, openQuiz, QUESTIONS, startQuiz } from './support/quiz.ts';
import { serve } from './support/server.ts';

const OK = { ok: true };

test('a class behind one address joins at once, and each pupil hears only their own news', async () => {
  const { url } = await serve({ rateLimits: true }, { time: new ManualTime() });
  const { host, pupils } = await startQuiz(url, 150);
  const [last, ...others] = pupils;
  await Promise.all(others.map((pupil) => pupil.move('A')));
  await last.move('B');
  await host.reach('reveal');
  await host.goOn();
  await Promise.all(pupils.map((pupil) => pupil.reach('standings')));

  for (const { updates, arrivals } of others) {
    expect(updates.map(({ view }) => [view.phase, view.given, view.score])).toEqual([
      ['lobby', null, 0],
      ['question', null, 0],
      ['question', 'A', 0],
      ['reveal', 'A', 1000],
      ['standings', 'A', 1000],
    ]);
    expect(arrivals.slice(-4)).toEqual(['update', 'ack', 'update', 'update']);
  }
  expect(last.updates).toHaveLength(4);
  // No time has passed, so no batch has fallen due between the four phases.
  expect(host.updates).toHaveLength(4);
  expect(host.last).toMatchObject({ view: { answered: 150 }, present: Array(151).fill(true) });
});

test('the host is told of answers and presence in batches, which other news replaces', async () => {
  const time = new ManualTime();
  const { url } = await serve({}, { time });
  const { host, pupils, code } = await startQuiz(url, 6);
  const told = async () => {
    await host.flush();
    return host.updates.splice(0, host.updates.length - 1).length;
  };
  await time.pass(1000);
  await told();
  await pupils[0].move('A');
  expect([await told(), host.last.view.answered]).toEqual([1, 1]);
  await Promise.all([pupils[1].move('A'), pupils[2].move('B')]);
  expect(await told()).toBe(0);
  await time.pass(250);
  expect([await told(), host.last.view.answered]).toEqual([1, 3]);

  await pupils[3]?.move('A');
  await host.act({ kind: 'lock' });
  await time.pass(1000);
  expect([await told(), host.last.view.answered]).toEqual([1, 4]);

  const [{ seat }, heard] = [pupils[0].last, pupils[1].updates.length];
  pupils[0].socket.close();
  await host.until(({ present }) => present.indexOf(false) === seat);
  await time.pass(250);
  await pupils[0].returnTo(url, code);
  await host.until(({ present }) => present.every(Boolean));
  await pupils[1].flush();
  expect(pupils[1].updates).toHaveLength(heard);
});

test('a room that has left memory tells nobody of old entries when it is loaded again', async () => {
  const time = new ManualTime();
  const { url } = await serve({ limits: { idleSeconds: 1 } }, { time });
  const { pupils } = await startQuiz(url, 2);
  await time.pass(5000);
  await pupils[0].move('A');
  await pupils[1].flush();
  expect(pupils.map(({ updates }) => updates.length)).toEqual([3, 2]);
});

test('nothing that a pupil sends ends the lesson, answers for another or tells an answer', async () => {
  const { url } = await serve();
  const { host, pupils, code } = await startQuiz(url, 2);
  const [pupil, other] = pupils;
  const { seat } = other.last;
  const kinds = ['next', 'skip', 'pause', 'resume', 'lock', 'end', 'delete', 'remove', 'release'];
  for (const kind of [...kinds, 'cancel', 'resign', 'rematch'])
    expect(await pupil.act({ kind, seat })).toEqual(refused('not-allowed'));
  for (const kind of ['timeout', 'outage', 'enter', 'enrol', 'take-seat'])
    expect(await pupil.act({ kind, seat, move: 'B' })).toMatchObject(refused('invalid'));
  expect(await pupil.send('report', {})).toEqual(refused('not-allowed'));
  expect(await pupil.send('transfer', { id: 'x' })).toEqual(refused('not-allowed'));
  expect(await pupil.join(code, { name: 'PUPIL 1' })).toEqual(refused('name-taken'));

  const { decision } = pupil.last;
  expect(await pupil.act({ kind: 'move', move: 'B', seat }, { id: 'same', seat })).toEqual(OK);
  expect(await pupil.move('A', { decision })).toEqual(refused('late'));
  const watcher = new Member(url);
  await watcher.join(code, { watch: true });
  expect(await watcher.send('report', {})).toEqual(refused('not-allowed'));
  const seen = JSON.stringify([pupil.updates, watcher.updates, await pupil.look(code)]);
  expect(seen).not.toMatch(/correct|right|All about|Chile/);
  expect(await other.move('A', { id: 'same' })).toEqual(OK);
  expect(firstAnswers(await host.report())).toEqual({ 'Pupil 0': 'B', 'Pupil 1': 'A' });
});

test('a seat that the host releases goes to another device, and the first is put out', async () => {
  const { url } = await serve();
  const { host, pupils, code } = await startQuiz(url, 2);
  const { seat } = pupils[0].last;
  await host.act({ kind: 'release', seat });
  const closed = pupils[0].next('closed');
  expect(await new Member(url).join(code, { name: 'Pupil 0' })).toMatchObject({ seat });
  expect(await closed).toEqual({ problem: { code: 'seat-moved', params: {} } });
  expect(await pupils[0].move('A')).toEqual(refused('not-joined'));
});

test('a report can be asked for with no body', async () => {
  const { host } = await openQuiz((await serve()).url, 1);
  const player = { name: 'Pupil 0', score: 0, right: 0, percent: null, answers: [] };
  for (const body of [[], [null], [{}]])
    expect(await host.send('report', ...body)).toEqual({
      ok: true,
      players: [player],
      questions: [],
      over: false,
    });
});

test('the largest quiz is let in, of every kind and full of braces, and is reported whole', async () => {
  const text = (mark: number, length: number) => `${mark} ${'{a:["\\b"]}'.repeat(length / 10)}`;
  const texts = (count: number) => Array.from({ length: count }, (_, mark) => text(mark, 680));
  const kinds = [
    { type: 'choice', answers: texts(6), correct: 5 },
    { type: 'several', answers: texts(6), correct: [0, 1, 2, 3, 4] },
    { type: 'typed', answers: texts(20), exact: true },
    { type: 'number', answers: ['3.14'], tolerance: 0.01 },
    { type: 'order', answers: texts(10) },
    { type: 'poll', answers: texts(6) },
  ];
  const questions = Array.from({ length: 200 }, (_, index) => ({
    ...kinds[index % kinds.length],
    question: text(index, 990),
    explanation: text(index, 500),
    picture: { id: `picture-${index}`, description: 'A graph' },
    seconds: 30,
    points: 2,
  }));
  expect(JSON.stringify(questions).length / LARGEST_MESSAGE).toBeGreaterThan(0.9);
  const host = new Member((await serve({ rateLimits: true })).url);
  const due = new Date(Date.now() + 86_400_000).toISOString();
  expect(await host.create({ questions, options: { due } })).toMatchObject(OK);
  expect((await host.report()).questions).toHaveLength(200);
  expect(await host.act({ kind: 'lock' })).toEqual(OK);
});

test('a bad quiz is refused by the field that is at fault', async () => {
  const host = new Member((await serve()).url);
  const [good] = QUESTIONS;
  const faults = {
    questions: { questions: Array(201).fill(good) },
    'questions.1': { questions: [good, { ...good, correct: 3 }] },
    'questions.1.question': { questions: [good, { ...good, question: 7 }] },
    'questions.0.answers': { questions: [{ ...good, answers: Array(500).fill('a') }] },
    'questions.0.picture': { questions: [{ ...good, picture: Buffer.from('PNG') }] },
    'options.due': { options: { due: '2001-01-01T00:00:00Z' } },
    'options.scoring': { options: { scoring: 'speed' } },
  };
  for (const [field, fields] of Object.entries(faults))
    expect(await host.create(fields)).toEqual(refused('invalid', { field }));
});
