import type { PackQuestion } from '../src/kit/question.ts';
import { seededRandom } from '../src/kit/random.ts';
import { answerLetter } from '../src/questions/notation.ts';
import { reportOf } from '../src/quiz/room/reporting.ts';
import type { StoredQuiz } from '../src/storage/quiz.ts';
import type { QuizSeat } from '../src/storage/quiz-seat.ts';
import { valueOf } from './games.ts';
import { classIn, OPENED_AT, opening, QUESTIONS, type TestQuiz } from './quiz.ts';

const ROOM = {
  server: 'https://games.example',
  code: 'BCDFGH',
  url: 'https://games.example/j/BCDFGH',
};

/** A quiz as its host's device would have it now. */
export function storedOf({ state }: TestQuiz, changes: Partial<StoredQuiz> = {}): StoredQuiz {
  return {
    id: '20270108090000000-abcdefgh',
    info: state.opening.info,
    className: null,
    openedAt: OPENED_AT,
    changedAt: OPENED_AT,
    report: reportOf(state),
    pictures: [],
    room: { ...ROOM, token: 'host', unsentPictures: [] },
    log: null,
    ...changes,
  };
}

export function quizSeatOf(player: { id: string }, changes: Partial<QuizSeat> = {}): QuizSeat {
  const token = changes.token ?? 'hers';
  return {
    ...{ id: `quiz-seat-${token}`, player: player.id, ...ROOM, request: `for ${token}`, token },
    ...{ name: 'Ana', info: valueOf(opening()).info, done: false, changedAt: OPENED_AT },
    ...changes,
  };
}

/** Asks the next question, takes each pupil's move if they have one, and stops at the reveal. */
export function ask(quiz: TestQuiz, ...moves: (string | null)[]): void {
  while (!['question', 'over'].includes(quiz.state.phase)) quiz.next();
  for (const [index, move] of moves.entries()) if (move !== null) quiz.answer(index + 1, move);
  if (quiz.state.phase === 'question') quiz.next();
}

/** A shuffled quiz of every kind, played to its end by seven who guess, and now and then say nothing. */
export function randomLesson(seed: string, questions: PackQuestion[] = QUESTIONS): TestQuiz {
  const random = seededRandom(seed);
  const quiz = classIn(valueOf(opening({ shuffle: true }, questions, seed)));
  const names = ['Zoe', 'Íñigo', 'ana', 'Ñusta', 'Nuria', 'Omar', 'Álex'];
  for (const name of names) quiz.join(name);
  for (const { type, answers } of quiz.state.opening.questions) {
    const guess = (): string => {
      const letters = random.shuffle([...answers.keys()]).map(answerLetter);
      if (type === 'typed') return random.pick(['jupiter', 'Mars', 'Saturn']);
      if (type === 'number') return random.pick(['3.14', '3', '4']);
      return (type === 'order' ? letters : letters.slice(0, type === 'several' ? 2 : 1)).join();
    };
    ask(quiz, ...names.map(() => random.pick([null, guess(), guess(), guess()])));
    if (random.pick([1, 2, 3, 4, 5, 6]) === 1) quiz.act(0, { kind: 'skip' });
  }
  quiz.act(0, { kind: 'end' });
  return quiz;
}
