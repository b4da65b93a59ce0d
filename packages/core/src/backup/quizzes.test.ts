import { describe, expect, test } from 'vitest';
import { bytesOf, device, NOTHING, unwrap } from '../../test/backups.ts';
import { classOf, DUE, OPENED_AT, QUESTIONS } from '../../test/quiz.ts';
import { ask, quizSeatOf, randomLesson, storedOf } from '../../test/stored-quizzes.ts';
import { seededRandom } from '../kit/random.ts';
import { ANONYMOUS } from '../players/player.ts';
import { readPicture } from '../questions/picture.ts';
import { TeamQuizzes } from '../quiz/index.ts';
import { Documents } from '../storage/documents.ts';
import { quizKind } from '../storage/quiz.ts';
import { quizSeatsIn } from '../storage/quiz-seat.ts';
import { describeRestoration, makeBackup, readBackup } from './index.ts';

const NEXT = { kind: 'next' } as const;
const LATER = OPENED_AT + 1000;

function school(name: string) {
  const made = device(name);
  const { arcade, clock } = made;
  return {
    ...made,
    quizzes: new Documents(arcade.storage, quizKind),
    seats: quizSeatsIn(arcade.storage),
    teams: new TeamQuizzes(arcade, { clock, random: seededRandom(name) }),
  };
}

/** Each restores the other's backup, after which neither has anything new for the other. */
async function swap(one, other) {
  const files = [await one.file(), await other.file()];
  await one.restore(files[1]);
  await other.restore(files[0]);
  for (const file of [...files, await one.file(), await other.file()])
    for (const each of [one, other]) expect(await each.restore(file)).toEqual(NOTHING);
}

async function merged(mine, theirs) {
  const [here, there] = [school('here'), school('there')];
  await here.quizzes.write(mine);
  await there.quizzes.write(theirs);
  await swap(here, there);
  const [ours, others] = [await here.quizzes.readAll(), await there.quizzes.readAll()];
  if (ours.length === 1) expect(others.map(({ report }) => report)).toEqual([ours[0].report]);
  return ours;
}

test('a backup carries reports, pictures and seats to a new device, and counts them', async () => {
  const [here, there] = [school('here'), school('there')];
  const { id, data } = unwrap(readPicture('data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=='));
  const questions = [{ ...QUESTIONS[0], picture: { id, description: 'A map' } }];
  const plan = { language: 'en', questions, pictures: { [id]: data } } as const;
  await unwrap(await here.teams.create(plan, ['Reds', 'Blues'])).close();
  await here.quizzes.write(storedOf(randomLesson('kept')));
  await here.seats.write(quizSeatOf(await here.guest('Ana')));
  await here.seats.write({ ...quizSeatOf(ANONYMOUS), id: 'unanswered', token: null, url: '' });

  const restoration = await there.restore(await here.file());
  expect(describeRestoration(restoration, 'en')).toBe(
    'Restored: 1 player, 1 unfinished game and 2 quiz reports.',
  );
  expect(describeRestoration(restoration, 'es')).toContain('2 informes de concursos');
  expect(await there.quizzes.readAll()).toEqual(await here.quizzes.readAll());
  expect(await there.arcade.packStore.picture(id)).toBe(data);
  expect(await there.file()).toEqual(await here.file());
});

test('a backup with no sections for quizzes opens, unless they had something in them', async () => {
  const here = school('here');
  const stripped = async () => {
    const data = JSON.parse(new TextDecoder().decode(await here.file()));
    return readBackup(
      bytesOf(JSON.stringify({ ...data, quizzes: undefined, 'quiz-seats': undefined })),
    );
  };
  await here.guest('Ana');
  expect(unwrap(await stripped()).counts).toMatchObject({ players: 1, reports: 0 });
  await here.quizzes.write(storedOf(randomLesson('kept')));
  expect((await stripped()).problem.params).toEqual({ cause: 'checksum' });
});

test.each([
  ['quizzes', '"percent":', '"percent":1'],
  ['quizzes', '"token":"host"', '"token":null'],
  ['quiz-seats', '"https://games.example/j/', '"javascript://games.example/j/'],
  ['quiz-seats', '"server":"https://games.example"', '"server":"https://games.example/a?b"'],
])('a backup is refused whose %s have %s changed', async (section, from, to) => {
  const here = school('here');
  await here.quizzes.write(storedOf(randomLesson('kept')));
  await here.seats.write(quizSeatOf(ANONYMOUS));
  const text = new TextDecoder().decode(unwrap(await makeBackup(here.arcade)).bytes);
  expect((await readBackup(bytesOf(text.replace(from, to)))).problem).toEqual({
    code: 'backup-damaged',
    params: { section, item: 1 },
  });
});

describe('of two copies of a quiz', () => {
  test('the one with more questions wins whatever the clocks say, and a class is kept', async () => {
    const quiz = classOf(['Ana']);
    ask(quiz, 'B');
    const early = storedOf(quiz, { className: '5B', changedAt: LATER, reportedAt: LATER });
    ask(quiz, 'A,C');
    expect(await merged(early, storedOf(quiz))).toMatchObject([
      { className: '5B', report: quiz.report() },
    ]);
    expect(await merged({ ...early, report: null }, early)).toMatchObject([early]);
  });

  test('the homework with more answers wins', async () => {
    const quiz = classOf(['Ana'], { due: DUE });
    const early = storedOf(quiz, { reportedAt: LATER });
    quiz.answer(1, 'B');
    expect((await merged(early, storedOf(quiz)))[0].report).toEqual(quiz.report());
  });

  test('marks mended after the end win over a copy that was filed later', async () => {
    const quiz = classOf(['Ana', 'Intruder'], {}, [QUESTIONS[2]]);
    ask(quiz, 'Jove', 'Mars');
    quiz.next();
    const filed = storedOf(quiz, { className: '5B', changedAt: LATER + 1, reportedAt: OPENED_AT });
    quiz.act(0, { kind: 'accept', number: 1, answer: 'Jove' });
    quiz.act(0, { kind: 'remove', seat: 2 });
    expect(await merged(filed, storedOf(quiz, { reportedAt: LATER }))).toMatchObject([
      { className: '5B', report: { players: [{ name: 'Ana', percent: 100 }] } },
    ]);
  });

  test("this device's class stays, and a deleted room does not come back", async () => {
    const quiz = storedOf(randomLesson('kept'));
    const mine = { ...quiz, className: '5B', room: null };
    expect(await merged(mine, { ...quiz, className: '6A', changedAt: LATER })).toEqual([mine]);
  });

  test('both stay if they share only their id', async () => {
    const [one, other] = [
      storedOf(randomLesson('one')),
      storedOf(randomLesson('other'), { openedAt: LATER }),
    ];
    expect((await merged(one, other)).map(({ report }) => report)).toEqual([
      one.report,
      other.report,
    ]);
  });

  test("the teams' longer log wins, and both stay if they went different ways", async () => {
    const [here, there] = [school('here'), school('there')];
    const plan = { language: 'en', questions: QUESTIONS, options: { shuffle: false } } as const;
    await unwrap(await here.teams.create(plan, ['Reds', 'Blues'])).close();
    const goOn = async ({ teams, quizzes }, step) => {
      const session = teams.resume((await quizzes.readAll())[0]);
      await step(session);
      await session.close();
    };
    const logs = async ({ quizzes }) =>
      (await quizzes.readAll()).map(({ log }) =>
        log.entries.map(({ kind, given }) => given ?? kind).join(),
      );
    await swap(here, there);
    await goOn(there, (session) => session.act(NEXT));
    await swap(here, there);
    expect(await logs(here)).toEqual(['next']);
    await goOn(here, (session) => session.enter(1, 'A'));
    await goOn(there, (session) => session.enter(1, 'B'));
    await swap(here, there);
    expect([await logs(here), await logs(there)]).toEqual([
      ['next,A', 'next,B'],
      ['next,B', 'next,A'],
    ]);
  });
});

describe('a seat in a quiz', () => {
  async function restored(mine, theirs) {
    const [here, there] = [school('here'), school('there')];
    const ana = await here.guest('Ana');
    if (mine) await here.seats.write(quizSeatOf(ana, mine));
    await there.seats.write(quizSeatOf(await there.guest('Ana'), theirs));
    await swap(here, there);
    const seats = await here.seats.readAll();
    expect(seats.map(({ player }) => player)).toEqual(seats.map(() => ana.id));
    return seats;
  }

  test('follows its player, who has another id here', async () => {
    expect(await restored(undefined, {})).toMatchObject([{ token: 'hers' }]);
  });

  test('is the copy that changed last', async () => {
    expect(await restored({}, { done: true, changedAt: LATER })).toMatchObject([{ done: true }]);
    expect(await restored({ done: true, changedAt: LATER }, {})).toMatchObject([{ done: true }]);
  });

  test('is the one that the pupil moved to, while a sibling has their own', async () => {
    const moved = { token: 'new', name: 'ANA', changedAt: LATER };
    expect(await restored({}, moved)).toMatchObject([{ token: 'new' }]);
    expect(await restored({}, { token: 'his', name: 'Leo' })).toHaveLength(2);
  });

  test('goes with a guest who joins a registered player', async () => {
    const [here, there] = [school('here'), school('there')];
    await here.seats.write(quizSeatOf(await here.guest('Luisito')));
    const player = await there.register();
    await here.restore(await there.file(), player);
    const [{ id }] = await here.arcade.roster.all();
    expect(await here.seats.readAll()).toEqual([quizSeatOf({ id })]);
  });
});
