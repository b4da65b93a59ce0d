// A quiz's host and pupils, on a real server.
import { clockOf, seededRandom } from '@worldcraft/core';
import {
  type HostSession,
  type NewQuiz,
  QuizHost,
  QuizPupil,
  type QuizSeat,
  type QuizSession,
  type QuizSnapshot,
  QuizStore,
} from '@worldcraft/core/quiz';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { unwrap } from '../tables.ts';
import { device, eventually, invite, lineTo, serverWith } from './world.ts';

const clock = clockOf(globalThis);
const notes = { category: null, difficulty: null, explanation: null };
const PLAN: NewQuiz = {
  language: 'en',
  options: { shuffle: false },
  questions: [
    { ...notes, question: 'Capital of Peru?', answers: ['Quito', 'Lima'], correct: 1 },
    { ...notes, type: 'typed', question: 'Largest planet?', answers: ['Jupiter'], exact: false },
  ],
};
const NEXT = { kind: 'next' } as const;

let devices = 0;

function quizDevice(upload = () => Promise.resolve(true)) {
  const { arcade } = device('');
  const services = { io, clock, random: seededRandom(`quiz device ${devices++}`), upload };
  const [host, pupil] = [new QuizHost(arcade, services), new QuizPupil(arcade, services)];
  return { host, pupil, quizzes: new QuizStore(arcade, clock) };
}

function kept<S extends QuizSession>(session: S): S {
  onTestFinished(() => session.close());
  return session;
}

function shows(session: QuizSession, part: object): Promise<void> {
  return eventually(() => {
    expect(session.snapshot).toMatchObject(part as QuizSnapshot);
  });
}

async function lesson(plan = PLAN) {
  const server = await serverWith();
  const teacher = quizDevice();
  const host: HostSession = kept(unwrap(await teacher.host.create({ server: server.url }, plan)));
  const { code } = host.snapshot;
  async function join(name: string, url = server.url, { pupil } = quizDevice()) {
    return { pupil, session: kept(unwrap(await pupil.join({ server: url, code }, 'guest', name))) };
  }
  return { server, teacher, host, code, join };
}

test("the marks reach the host's device by themselves, and outlast the room", async () => {
  const { server, teacher, host, code, join } = await lesson();
  const { pupil, session: ana } = await join('Ana');
  await host.act(NEXT);
  await shows(ana, { view: { phase: 'question' } });
  expect((await ana.answer('Z'))?.code).toBe('not-an-option');
  expect(await ana.answer('lima')).toBeUndefined();
  await eventually(async () => {
    expect((await teacher.quizzes.all())[0]?.report?.players[0]?.score).toBe(1000);
  });
  unwrap(await host.deleteRoom());
  expect(await teacher.quizzes.all()).toMatchObject([{ room: null, report: { over: true } }]);
  await shows(ana, { closed: { code: 'no-such-room' } });
  expect(await pupil.look({ server: server.url, code })).toMatchObject({
    problem: { code: 'no-such-room' },
  });
});

test('an answer given with no connection, and a half-made one, outlast a reload', async () => {
  const { server, host, join } = await lesson();
  const line = await lineTo(server);
  const { pupil, session } = await join('Ana', line.url);
  const reload = async (old: QuizSession) => {
    await old.close();
    return kept(pupil.resume((await pupil.seats('guest'))[0] as QuizSeat));
  };
  await host.act(NEXT);
  await shows(session, { view: { phase: 'question' } });
  line.cut();
  await shows(session, { link: 'lost' });
  void session.answer('B');
  const again = await reload(session);
  line.mend();
  await shows(again, { sending: null, view: { phase: 'reveal', score: 1000 } });

  await shows(host, { view: { phase: 'reveal' } });
  await host.act(NEXT);
  await host.act(NEXT);
  await shows(again, { view: { number: 2 } });
  again.keepDraft('Jup');
  const third = await reload(again);
  await third.ready;
  expect(third.draft).toBe('Jup');
});

test('a join whose answer is lost does not strand the name', async () => {
  const { server, host, code } = await lesson();
  const line = await lineTo(server);
  const { pupil } = quizDevice();
  const address = { server: line.url, code };
  line.cutAt = (text) => text.includes('token');
  expect((await pupil.join(address, 'guest', 'Ana')).ok).toBe(false);
  line.mend();
  expect(kept(unwrap(await pupil.join(address, 'guest', 'Ana'))).snapshot.seat).toBe(1);
  await shows(host, { roster: [{ name: 'Ana' }] });
});

test("a pupil moves to another device with the host's leave, and the old one forgets the seat", async () => {
  const { server, host, code, join } = await lesson();
  const old = await join('Ana');
  const other = quizDevice();
  const refused = await other.pupil.join({ server: server.url, code }, 'guest', 'ana');
  expect(refused).toMatchObject({ problem: { code: 'name-taken' } });
  expect(await other.pupil.seats('guest')).toEqual([]);
  await host.act({ kind: 'release', seat: 1 });
  const { session } = await join('ana', server.url, other);
  expect(session.snapshot).toMatchObject({ seat: 1, view: { name: 'Ana' } });
  await shows(old.session, { closed: { code: 'seat-moved' } });
  await old.session.close();
  expect(await old.pupil.seats('guest')).toEqual([]);
});

test('homework done while the host was away is fetched, with the time of its due date', async () => {
  const due = new Date(Date.now() + 86_400_000).toISOString();
  const { teacher, host, join } = await lesson({ ...PLAN, options: { shuffle: false, due } });
  await host.close();
  const { session } = await join('Ana');
  for (const move of ['A', 'jupiter']) expect(await session.answer(move)).toBeUndefined();
  expect(session.seat.done).toBe(true);
  const { report, info } = unwrap(await teacher.host.refresh(host.quiz));
  expect([report?.players[0]?.percent, info.due]).toEqual([50, Date.parse(due)]);
});

test('a quiz whose pictures are not taken leaves nothing behind', async () => {
  const { url } = await serverWith();
  const { host, quizzes } = quizDevice(() => Promise.resolve(false));
  const picture = { id: 'map', description: 'A map' };
  const questions = PLAN.questions.map((each) => ({ ...each, picture }));
  const pictures = { map: 'data:image/png;base64,iVBORw0KGgo=' };
  const made = await host.create({ server: url }, { ...PLAN, questions, pictures });
  expect(made).toMatchObject({ problem: { code: 'pictures-unsent' } });
  expect(await quizzes.all()).toEqual([]);
});

test("a match's code is told from a quiz's", async () => {
  const { url } = await serverWith();
  const { code } = (await invite(device('Ana'), url, 'rps')).state;
  const seen = await quizDevice().pupil.look({ server: url, code });
  expect(seen).toMatchObject({ problem: { code: 'not-a-quiz' } });
});
