import { expect, test } from 'vitest';
import { idle, openArcade } from '../../../test/arcade.ts';
import { valueOf } from '../../../test/games.ts';
import { QUESTIONS } from '../../../test/quiz.ts';
import { seededRandom } from '../../kit/random.ts';
import type { StoredQuiz } from '../../storage/quiz.ts';
import type { QuizOptions } from '../terms.ts';
import { QuizStore } from './quiz-store.ts';
import { TeamQuizzes } from './teams.ts';

const NEXT = { kind: 'next' } as const;

async function twoTeams(options: QuizOptions = {}) {
  const { arcade, clock } = openArcade();
  const teams = new TeamQuizzes(arcade, { clock, random: seededRandom('teams') });
  const plan = {
    language: 'en',
    questions: QUESTIONS,
    options: { shuffle: false, ...options },
  } as const;
  const session = valueOf(await teams.create(plan, ['Reds', 'Blues']));
  const stored = async () => (await new QuizStore(arcade, clock).all())[0] as StoredQuiz;
  await session.act(NEXT);
  return { clock, teams, plan, session, stored, reopen: async () => teams.resume(await stored()) };
}

test("the host enters and mends each team's answer, and only the host reveals", async () => {
  const { clock, session, stored } = await twoTeams({ seconds: 10 });
  await session.enter(1, 'A');
  await session.enter(2, 'A');
  clock.advance(60_000);
  await idle();
  await session.enter(1, 'B');
  expect(session.snapshot).toMatchObject({
    time: { seconds: 0 },
    view: { phase: 'question', answered: 2 },
  });
  await session.act(NEXT);
  expect(session.snapshot.view?.teams?.map(({ score }) => score)).toEqual([1000, 0]);
  await session.close();
  expect((await stored()).report?.players.map(({ percent }) => percent)).toEqual([100, 0]);
});

test('a quiz opens again where it was left, with its clock', async () => {
  const { clock, session, reopen } = await twoTeams({ seconds: 10, readingSeconds: 2 });
  clock.advance(2000);
  await idle();
  clock.advance(3000);
  await session.enter(2, 'C');
  await session.close();
  clock.advance(86_400_000);
  const { view, time } = (await reopen()).snapshot;
  expect([view?.teams?.map(({ given }) => given), time?.seconds]).toEqual([[null, 'C'], 7]);
});

test('a second window catches up, and overwrites nothing', async () => {
  const { session, reopen } = await twoTeams();
  const other = await reopen();
  await session.enter(1, 'B');
  expect((await other.enter(2, 'A'))?.code).toBe('late');
  await other.enter(2, 'A');
  expect((await reopen()).snapshot.view?.teams?.map(({ given }) => given)).toEqual(['B', 'A']);
});

test('two windows that act at once lose no answer that they accepted', async () => {
  const { session, reopen } = await twoTeams();
  const other = await reopen();
  const refusals = await Promise.all([session.enter(1, 'B'), other.enter(2, 'A')]);
  const kept = (await reopen()).snapshot.view?.teams?.map(({ given }) => given !== null);
  expect(kept).toEqual(refusals.map((refused) => refused === undefined));
});

test.each([
  [['Reds'], { code: 'team-count' }],
  [['Reds', ' '], { code: 'name-length', params: { team: 1 } }],
  [['Leones', 'Reds', 'LEONÉS'], { code: 'name-taken', params: { team: 2 } }],
])('the teams %j are refused', async (names, problem) => {
  const { teams, plan } = await twoTeams();
  expect(await teams.create(plan, names)).toMatchObject({ ok: false, problem });
});
