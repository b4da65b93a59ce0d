import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { classOf, DUE, OPENED_AT, QUESTIONS } from '../../../test/quiz.ts';
import { ask, randomLesson, storedOf } from '../../../test/stored-quizzes.ts';
import { findQuestionFault } from '../../questions/check.ts';
import { dictationOf, questionFromPack } from '../../questions/from-pack.ts';
import { describeRight } from '../../questions/marking.ts';
import { packQuestionSchema } from '../../questions/schema.ts';
import {
  averageMark,
  classesOf,
  classTable,
  describeAsked,
  describeGiven,
  hardestQuestions,
  mostMissed,
} from '../index.ts';
import { reportSchema } from '../report-schema.ts';

const SEEDS = Array.from({ length: 30 }, (_, index) => `lesson ${index}`);
const [CAPITAL, , PLANET] = QUESTIONS;

const shares = (report) => mostMissed(report).map(({ number, percent }) => [number, percent]);

describe('the questions most missed', () => {
  test('and the average are those of a plain recount', () => {
    for (const seed of SEEDS) {
      const report = randomLesson(seed).report();
      const { players, questions } = report;
      expect(v.is(reportSchema, report)).toBe(true);
      const missed = mostMissed(report);
      expect(missed.map(({ number }) => number).sort()).toEqual(
        questions.flatMap(({ type, skipped }, index) =>
          type === 'poll' || skipped ? [] : index + 1,
        ),
      );
      for (const [place, { number, question, percent, right, wrong }] of missed.entries()) {
        const answers = players.map((player) => player.answers[number - 1]);
        expect(right).toBe(answers.filter((answer) => answer?.right).length);
        expect(percent).toBe(Math.round((100 * right) / 7));
        expect(right).toBeGreaterThanOrEqual(missed[place - 1]?.right ?? 0);
        const slips = answers
          .filter((a) => a && !a.right)
          .map((a) => describeGiven(question, a.given));
        const times = (slip) => slips.filter((each) => each === slip).length;
        expect(wrong?.count ?? 0).toBe(Math.max(0, ...slips.map(times)));
        expect(times(wrong?.answer)).toBe(wrong?.count ?? 0);
      }
      let sum = 0;
      for (const { percent } of players) sum += percent;
      expect(averageMark(report)).toBe(Math.round(sum / 7));
    }
  });

  test('count silence as a miss once a question has closed', () => {
    const quiz = classOf(['Ana', 'Leo', 'Eva', 'Ian'], { standings: 'never' });
    ask(quiz, 'B', 'A', 'A', null);
    quiz.next();
    expect(shares(quiz.report())).toEqual([[1, 25]]);
    expect(mostMissed(quiz.report())[0].wrong).toEqual({ answer: 'Quito', count: 2 });
  });

  test('leave out who has yet to do their homework, until it is due', () => {
    const quiz = classOf(['Ana', 'Leo'], { due: DUE }, [CAPITAL, PLANET]);
    quiz.answer(1, 'B');
    expect(shares(quiz.report())).toEqual([[1, 100]]);
    quiz.pass(Date.parse(DUE) - OPENED_AT + 1);
    expect(shares(quiz.report())).toEqual([
      [2, 0],
      [1, 50],
    ]);
  });

  test('are none, with no average, if nobody came or nothing was marked', () => {
    const [empty, polled] = [classOf([]), classOf(['Ana'], {}, QUESTIONS.slice(-1))];
    for (const quiz of [empty, polled]) {
      ask(quiz);
      const report = quiz.report();
      expect([mostMissed(report), averageMark(report), hardestQuestions(report)]).toEqual([
        [],
        null,
        [],
      ]);
    }
  });
});

describe('the hardest questions', () => {
  test('are sound items, with the right answers that the pack had', () => {
    const rightOf = (item) => describeRight(questionFromPack(item)).split(', ');
    for (const seed of SEEDS) {
      const report = randomLesson(seed).report();
      const items = hardestQuestions(report);
      expect(items.map(({ question }) => question)).toEqual(
        mostMissed(report)
          .filter(({ right }) => right < 7)
          .map(({ question }) => question.question),
      );
      for (const item of items) {
        const original = QUESTIONS.find(({ question }) => question === item.question);
        expect(v.parse(packQuestionSchema, item)).toEqual(item);
        expect(findQuestionFault(item)).toBeUndefined();
        if (item.type === 'order') expect(item.answers).toEqual(original.answers);
        expect(rightOf(item).sort()).toEqual(rightOf(original).sort());
        expect([item.explanation, item.points]).toEqual([original.explanation, original.points]);
      }
    }
  });

  test('keep a picture and what the host accepted, and not what everyone knew', () => {
    const picture = { id: 'a'.repeat(32), description: 'A striped planet' };
    const quiz = classOf(['Ana', 'Leo'], { seconds: 20 }, [CAPITAL, { ...PLANET, picture }]);
    ask(quiz, 'B', 'B');
    ask(quiz, 'Jove', 'Mars');
    quiz.act(0, { kind: 'accept', number: 2, answer: 'jove' });
    expect(hardestQuestions(quiz.report())).toEqual([
      { ...PLANET, picture, answers: ['Júpiter', 'Jove'], difficulty: 2 },
    ]);
  });

  test('are ten at most, and keep time limits of their own', () => {
    const many = Array.from({ length: 12 }, (_, index) => ({ ...CAPITAL, seconds: index + 1 }));
    const quiz = classOf(['Ana'], {}, many);
    while (quiz.state.asked < many.length) ask(quiz, 'A');
    expect(hardestQuestions(quiz.report()).map(({ seconds }) => seconds)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
  });

  test('of a dictation are still read aloud, and have a text', () => {
    const quiz = classOf(
      ['Ana'],
      {},
      dictationOf([{ word: 'búho', category: null }], 'aloud', 'es'),
    );
    ask(quiz, 'buho');
    const [item] = hardestQuestions(quiz.report());
    expect(item).toMatchObject({
      question: 'Escribe la palabra que oigas.',
      answers: ['búho'],
      exact: true,
      spoken: 'es',
    });
    expect(findQuestionFault(item)).toBeUndefined();
    expect(describeAsked(quiz.report().questions[0], 'en')).toBe('Write the word that you hear.');
  });
});

describe('a class', () => {
  /** Each pupil gets so many of four questions right. */
  function week(number, className, rights, options = {}) {
    const quiz = classOf(Object.keys(rights), options, Array(4).fill(CAPITAL));
    for (const asked of [0, 1, 2, 3])
      ask(quiz, ...Object.values(rights).map((right) => (asked < right ? 'B' : 'A')));
    return storedOf(quiz, { id: `week-${number}`, className, openedAt: OPENED_AT + number });
  }
  const marksOf = ({ pupils }) =>
    pupils.map(({ name, marks, average }) => [name, ...marks, average]);

  test('has a row for each pupil however they typed their name, with a gap where they were away', () => {
    const quizzes = [
      week(3, 'Física B', { 'José Luis': 1, Ñusta: 0 }),
      week(2, 'Other', { Zoe: 4 }),
      week(1, ' fisica  b', { 'jose  luis': 4, Zoe: 3, Omar: 2 }),
      week(4, null, { Zoe: 0 }),
    ];
    const table = classTable(quizzes, 'FISICA B');
    expect(marksOf(table)).toEqual([
      ['José Luis', 100, 25, 63],
      ['Ñusta', null, 0, 0],
      ['Omar', 50, null, 50],
      ['Zoe', 75, null, 75],
    ]);
    expect(table.quizzes.map(({ id, average }) => [id, average])).toEqual([
      ['week-1', 75],
      ['week-3', 13],
    ]);
    expect(table).toMatchObject({ name: 'Física B', average: 47 });
    expect(classesOf(quizzes)).toEqual(['Física B', 'Other']);
  });

  test('leaves out teams, nicknames and quizzes with no marks', () => {
    const own = week(1, '5B', { Ana: 2 });
    const nicknamed = week(2, '5B', { Ana: 4 }, { nicknames: true });
    const teams = { ...week(3, '5B', { Ana: 4 }), info: { ...own.info, way: 'teams' } };
    const unbegun = storedOf(classOf(['Leo']), { className: '5B' });
    const table = classTable([own, nicknamed, teams, unbegun, { ...unbegun, report: null }], '5b');
    expect(marksOf(table)).toEqual([['Ana', 50, 50]]);
    expect(table.leftOut).toEqual([nicknamed, teams]);
    expect(classTable([own], '6B')).toMatchObject({ name: '6B', pupils: [], average: null });
  });

  test('has no mark yet for homework that is half done', () => {
    const quiz = classOf(['Ana', 'Leo'], { due: DUE }, [CAPITAL, CAPITAL]);
    for (const seat of [1, 1, 2]) quiz.answer(seat, 'B');
    const marks = () => marksOf(classTable([storedOf(quiz, { className: '5B' })], '5B'));
    expect(marks()).toEqual([
      ['Ana', 100, 100],
      ['Leo', null, null],
    ]);
    quiz.act(0, { kind: 'end' });
    expect(marks()[1]).toEqual(['Leo', 50, 50]);
  });
});
