import { describe, expect, test } from 'vitest';
import { device, unwrap } from '../../test/backups.ts';
import { QUESTIONS } from '../../test/quiz.ts';
import { quizSeatOf, randomLesson, storedOf } from '../../test/stored-quizzes.ts';
import { seededRandom } from '../kit/random.ts';
import { offerOnNaming } from '../players/guest-offers.ts';
import { ANONYMOUS } from '../players/player.ts';
import { readPicture } from '../questions/picture.ts';
import {
  classTable,
  describeGiven,
  hardestQuestions,
  mostMissed,
  QuizStore,
  TeamQuizzes,
} from '../quiz/index.ts';
import { quizSeatsIn } from './quiz-seat.ts';

const NEXT = { kind: 'next' } as const;

function classroom() {
  const here = device('classroom');
  const { arcade, clock, store } = here;
  const quizzes = new QuizStore(arcade, clock);
  const teams = new TeamQuizzes(arcade, { clock, random: seededRandom('teams') });
  async function reopen(quiz) {
    await store.write('quizzes', quiz.id, JSON.stringify({ format: 1, ...quiz }));
    return quizzes.read(quiz.id);
  }
  return { ...here, quizzes, teams, reopen, seats: quizSeatsIn(arcade.storage) };
}

/** Two teams' quiz at its fourth question, after all that a host can do. */
async function teamsQuiz() {
  const { teams, quizzes } = classroom();
  const options = { shuffle: false, standings: 'never', seconds: 30 } as const;
  const plan = { language: 'en', questions: QUESTIONS, options, className: '5B' } as const;
  const session = unwrap(await teams.create(plan, ['Reds', 'Blues']));
  const steps = [
    ...[NEXT, 'B', { kind: 'pause' }, { kind: 'resume' }, { kind: 'add-time', seconds: 5 }, NEXT],
    ...[NEXT, 'A,C', { kind: 'skip' }, 'Jove', NEXT, { kind: 'accept', number: 3, answer: 'Jove' }],
    ...[
      { kind: 'rename', seat: 2, name: 'Greens' },
      { kind: 'remove', seat: 2 },
    ],
    ...[{ kind: 'readmit', seat: 2 }, NEXT, '3,14'],
  ];
  for (const step of steps)
    expect(
      await (typeof step === 'string' ? session.enter(1, step) : session.act(step)),
    ).toBeUndefined();
  await session.close();
  return (await quizzes.all())[0];
}

const liveQuiz = () => storedOf(randomLesson('stored'), { className: '5B' });
const firstAnswer = ({ report }, type) => {
  const index = report.questions.findIndex((question) => question.type === type);
  return report.players.find(({ answers }) => answers[index]).answers[index];
};

describe('a stored quiz is set aside if', () => {
  test.each([
    ['an answer fits no option', (quiz) => (firstAnswer(quiz, 'choice').given = 'F')],
    ['an order lacks an item', (quiz) => (firstAnswer(quiz, 'order').given = 'A,B')],
    ['a poll is marked', (quiz) => (firstAnswer(quiz, 'poll').right = false)],
    ['a pupil lacks an answer', ({ report }) => report.players[0].answers.pop()],
    ['a question is missing', ({ report }) => report.questions.pop()],
    ['a pupil is missing', ({ report }) => report.players.pop()],
    ['a mark is not what the answers come to', ({ report }) => (report.players[0].percent = 99)],
    ['a score is not', ({ report }) => report.players[0].score++],
    ['a spread is not', ({ report }) => report.questions[0].given.pop()],
    ['it was opened on no date', (quiz) => (quiz.openedAt = 1e300)],
    ['its link is a script', ({ room }) => (room.url = 'javascript:alert(1)')],
    ['it is for teams, and has no log', ({ info }) => (info.way = 'teams')],
    ['it is homework, and never due', ({ info }) => (info.way = 'homework')],
  ])('%s', async (_, damage) => {
    const { reopen, notices } = classroom();
    const quiz = structuredClone(liveQuiz());
    expect(await reopen(quiz)).toEqual(quiz);
    damage(quiz);
    expect(await reopen(quiz)).toBeUndefined();
    expect(notices).toMatchObject([{ code: 'damaged' }]);
  });

  const entry = (more) => ({ at: 0, time: 0, ...more });
  const move = (seat, given) => entry({ kind: 'move', seat, given, right: true });
  const accept = (number, answer = 'x') => entry({ kind: 'accept', number, answer });

  test.each([
    ['a move of a third team', ({ entries }) => entries.push(move(3, '3'))],
    ['a move in the lobby', ({ entries }) => entries.unshift(move(1, 'A'))],
    ['a move that fits no option', ({ entries }) => (entries[1].given = 'F')],
    ['an answer accepted for a later question', ({ entries }) => entries.push(accept(9))],
    ['or for none', ({ entries }) => entries.push(accept(0))],
    [
      'a flood of acceptances',
      ({ entries }) => entries.push(...Array.from({ length: 99 }, (_, n) => accept(3, `${n}`))),
    ],
    [
      'a step after the end',
      ({ entries }) => entries.push(entry({ kind: 'end' }), entry({ kind: 'timeout' })),
    ],
    ['too few questions', ({ questions }) => questions.pop()],
    ['no teams', (log) => (log.teams = [])],
  ])('its log has %s', async (_, damage) => {
    const { reopen } = classroom();
    const quiz = await teamsQuiz();
    expect(await reopen(quiz)).toEqual(quiz);
    damage(quiz.log);
    expect(await reopen(quiz)).toBeUndefined();
  });
});

test('whatever damage a quiz is read with, it can be shown and played on', async () => {
  const random = seededRandom('damage');
  const VALUES = [
    0,
    1,
    7,
    -1,
    0.5,
    1e300,
    '',
    'A',
    'J',
    'next',
    'teams',
    true,
    false,
    null,
    [],
    {},
  ];
  const placesIn = (value) =>
    Object.entries(value).flatMap(([key, each]) => [
      [value, key],
      ...(each && typeof each === 'object' ? placesIn(each) : []),
    ]);
  const sound = [liveQuiz(), await teamsQuiz()];
  const { reopen, teams } = classroom();
  let opened = 0;
  for (let round = 0; round < 600; round++) {
    const damaged = structuredClone(sound[round % 2]);
    const [owner, key] = random.pick(placesIn(damaged).slice(1));
    owner[key] = random.pick(VALUES);
    const quiz = await reopen(damaged);
    if (!quiz?.report) continue;
    opened++;
    const { report } = quiz;
    for (const { answers } of report.players)
      for (const [index, answer] of answers.entries())
        if (answer)
          expect(describeGiven(report.questions[index], answer.given)).toBeTypeOf('string');
    expect(hardestQuestions(report).length).toBeLessThanOrEqual(mostMissed(report).length);
    expect(classTable([quiz], '5B').average ?? 0).toBeLessThanOrEqual(100);
    if (!quiz.log) continue;
    const session = teams.resume(quiz);
    await session.act(NEXT);
    await session.close();
    expect(await reopen(session.quiz)).toBeDefined();
  }
  expect(opened).toBeGreaterThan(50);
});

test("a quiz's text is inert", async () => {
  const quiz = structuredClone(liveQuiz());
  const text = 'a\u001b[2J\u202eb';
  [quiz.className, quiz.info.title, quiz.report.players[0].name] = [text, text, text];
  [quiz.report.questions[0].question, firstAnswer(quiz, 'typed').given] = [text, text];
  expect(JSON.stringify(await classroom().reopen(quiz)).match(/"a\[2Jb"/g)).toHaveLength(5);
});

test('a picture stays for a question yet to be asked when its pack goes, and then goes with the quiz', async () => {
  const { arcade, teams, quizzes, reopen } = classroom();
  const { id, data } = unwrap(readPicture('data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=='));
  const items = [QUESTIONS[0], { ...QUESTIONS[2], picture: { id, description: 'A planet' } }];
  const pack = unwrap(
    await arcade.packStore.add({ name: 'Sky', kind: 'questions', items, pictures: { [id]: data } }),
  );
  const session = unwrap(
    await teams.create({ language: 'en', questions: items }, ['Reds', 'Blues']),
  );
  await session.close();
  // A quiz on a server has no log, and so no other trace of its later questions.
  const live = await reopen({ ...liveQuiz(), report: null, pictures: session.quiz.pictures });
  await arcade.packStore.remove(pack);
  await quizzes.remove(session.quiz);
  expect(await arcade.packStore.picture(id)).toBe(data);
  await quizzes.remove(live);
  expect(await arcade.packStore.picture(id)).toBeUndefined();
});

describe('a seat in a quiz', () => {
  test('goes with its player, and a sibling keeps theirs', async () => {
    const { arcade, guest, seats } = classroom();
    const [ana, luis] = [await guest('Ana'), await guest('Luis')];
    const his = quizSeatOf(luis, { token: 'his' });
    await seats.write(quizSeatOf(ana));
    await seats.write(his);
    await arcade.roster.remove(ana);
    expect(await seats.readAll()).toEqual([his]);
  });

  test('is offered to the unnamed guest who takes a name, and is still theirs when they register', async () => {
    const { arcade, seats, register } = classroom();
    await seats.write(quizSeatOf(ANONYMOUS));
    expect(await offerOnNaming(arcade, ANONYMOUS, 'Luisito')).toMatchObject({ games: 1 });
    await arcade.roster.guest('Luisito', ANONYMOUS);
    const { id } = await register();
    expect(await seats.readAll()).toEqual([quizSeatOf({ id })]);
  });
});
