// Twin quizzes differ only in one question's key and explanation, and in all the questions after it.
import { expect, test } from 'vitest';
import { valueOf } from '../../../test/games.ts';
import { classIn, DUE, opening, QUESTIONS, type TestQuiz } from '../../../test/quiz.ts';
import type { AnyQuestion } from '../../kit/question.ts';
import { type Random, seededRandom } from '../../kit/random.ts';
import type { Command } from '../../rooms/hosted-room.ts';
import type { QuizOptions } from '../terms.ts';

const MOVES = [
  'A',
  'B',
  'C',
  'A,C',
  'B,C',
  'Júpiter',
  'Saturn',
  '3.14',
  '42',
  'A,B,C,D',
  '',
  'bum',
];

function withOtherKey(question: AnyQuestion): AnyQuestion {
  const other = {
    ...question,
    id: 'other',
    explanation: 'A longer explanation, of something else.',
  };
  if (other.type === 'typed') return { ...other, answers: ['Saturn', 'Saturno'] };
  if (other.type === 'number') return { ...other, answers: ['42'], tolerance: 1 };
  if (other.type === 'several') return { ...other, correct: [1] };
  if (other.type === 'order') return { ...other, correct: [0, 1, 2, 3] };
  return other.type === 'poll' ? other : { ...other, correct: (other.correct + 1) % 3 };
}

function twins(options: QuizOptions, index: number, seed: string): TestQuiz[] {
  const first = valueOf(opening({ shuffle: true, ...options }, QUESTIONS, seed));
  const questions = first.questions.map((question, place) => {
    if (place < index) return question;
    const other = withOtherKey(question);
    // Homework that hides its answers goes on to the later questions.
    return place === index || options.due ? other : { ...other, question: 'Another', points: 0 };
  });
  return [first, { ...first, questions }].map((each) => classIn(each));
}

function someAction(random: Random, seats: number): [seat: number, Command] {
  const seat = random.below(seats);
  if (random.below(3) > 0) return [seat, { kind: 'move', move: random.pick(MOVES) }];
  const kind = random.pick([
    'next',
    'next',
    'next',
    'pause',
    'resume',
    'remove',
    'readmit',
    'readmit',
  ]);
  return [random.below(4) ? 0 : seat, { kind, seat } as Command];
}

/** All that leaves the server, but for the host's report. */
function sent(quiz: TestQuiz): string {
  const watchers = [...quiz.state.members.keys(), 'spectator' as const];
  const { room, state, reach } = quiz;
  return JSON.stringify([reach, watchers.map((w) => [quiz.update(w), room.summaryFor(state, w)])]);
}

test.each<QuizOptions>([
  {},
  { seconds: 20, readingSeconds: 2, scoring: 'speed' },
  { player: 'Zoe', seconds: 20 },
  { due: DUE },
])('with %o, nothing sent depends on the key before its question closes', (options) => {
  let [closings, answersSeen] = [0, 0];
  for (let run = 0; run < 36; run++) {
    const index = run % QUESTIONS.length;
    const random = seededRandom(`twins ${run}`);
    const both = twins(options, index, `deal ${run}`);
    const [one, other] = both as [TestQuiz, TestQuiz];
    for (const name of ['Ana', 'Bea', 'Cid']) for (const quiz of both) quiz.join(name);
    for (let step = 0; step < 400; step++) {
      const [seat, command] = someAction(random, one.state.members.length);
      const ms = options.due && step === 100 ? Date.parse(DUE) - one.now.at : random.below(1500);
      const [said, otherSaid] = both.map((quiz) => quiz.act(seat, command));
      expect(said).toBe(otherSaid);
      for (const quiz of both) quiz.pass(ms);
      const { phase, number } = one.view();
      if (phase === 'over' || (number === index + 1 && phase === 'reveal')) {
        // Which shows that the twins can be told apart.
        expect(sent(one)).not.toBe(sent(other));
        closings++;
        break;
      }
      expect(sent(one)).toBe(sent(other));
      if (command.kind === 'move' && !said && (options.due ?? number === index + 1)) answersSeen++;
    }
  }
  expect(closings).toBe(36);
  expect(answersSeen).toBeGreaterThan(10);
});
