import { seededRandom } from '../src/kit/random.ts';
import type { PackQuestion } from '../src/kit/question.ts';
import type { QuizOpening } from '../src/quiz/room/entries.ts';
import { openingOf } from '../src/quiz/room/opening.ts';
import { QuizRoom } from '../src/quiz/room/quiz-room.ts';
import { reportOf } from '../src/quiz/room/reporting.ts';
import type { QuizOptions } from '../src/quiz/terms.ts';
import type { Command, Reach } from '../src/rooms/hosted-room.ts';
import { contentOf, valueOf } from './games.ts';

export const OPENED_AT = Date.UTC(2027, 0, 8, 9);
export const DUE = '2027-01-15T22:59:59.999Z';

const notes = { category: null, difficulty: null, explanation: null };

/** One of each kind. */
export const QUESTIONS = [
  {
    question: 'Capital of Peru?',
    answers: ['Quito', 'Lima', 'Cusco'],
    correct: 1,
    explanation: 'Since 1535.',
  },
  { type: 'several', question: 'Primes?', answers: ['two', 'four', 'five'], correct: [0, 2] },
  { type: 'typed', question: 'Largest planet?', answers: ['Júpiter'], exact: false },
  { type: 'number', question: 'Pi?', answers: ['3.14'], tolerance: 0.01, points: 2 },
  { type: 'order', question: 'Smallest first', answers: ['ant', 'cat', 'cow', 'whale'] },
  { type: 'poll', question: 'Enjoying it?', answers: ['Lots', 'Somewhat'] },
].map((item) => ({ ...notes, ...item })) as PackQuestion[];

export function opening(options: QuizOptions = {}, questions = QUESTIONS, seed = 'quiz') {
  return openingOf(
    { language: 'en', questions, options: { shuffle: false, ...options } },
    { now: OPENED_AT, random: seededRandom(seed), members: { key: 'host' } },
  );
}

/** A quiz as a server runs it, with a clock that is moved by hand. */
export function classIn(first: QuizOpening, mostPupils = 2000) {
  const room = new QuizRoom(JSON.parse(JSON.stringify(first)) as QuizOpening);
  const services = {
    content: contentOf(),
    random: seededRandom('names'),
    isRude: (text: string) => /bum/i.test(text),
    mostPupils,
  };
  const quiz = {
    room,
    state: room.start(),
    now: { at: OPENED_AT, time: 0 },
    isHostHere: true,
    /** Of the last entry. */
    reach: undefined as Reach | undefined,
    update: (watcher: number | 'spectator', since = 0) =>
      room.wireUpdate(quiz.state, watcher, since, { time: quiz.now.time, isPresent: () => true }),
    view: (watcher: number | 'spectator' = 0) => quiz.update(watcher).view,
    report: () => reportOf(quiz.state),
    /** Gives the code of the problem, if there is one. Each entry goes through JSON, as in a store. */
    act(seat: number, command: Command, decision?: number | null): string | undefined {
      const { state, now } = quiz;
      const named = decision ?? (seat < state.members.length ? quiz.update(seat).decision : null);
      const entry = room.decide(
        state,
        seat,
        named,
        room.prepare(state, seat, command, now, services),
      );
      if (!entry.ok) return entry.problem.code;
      quiz.state = room.apply(state, JSON.parse(JSON.stringify(entry.value)) as typeof entry.value);
      quiz.reach = room.reachOf(state, entry.value, quiz.state);
      return undefined;
    },
    answer: (seat: number, move: string) => quiz.act(seat, { kind: 'move', move }),
    next(times = 1) {
      for (let left = times; left > 0; left--) quiz.act(0, { kind: 'next' });
    },
    /** Gives the seat, or the code of the problem. */
    join(name: string | undefined, key = `key ${quiz.state.seq}`): number | string {
      const admitted = room.admit(quiz.state, { key, returning: false, name }, quiz.now, services);
      if (!admitted.ok) return admitted.problem.code;
      const { seat, command } = admitted.value;
      return (command && quiz.act(seat, command)) ?? seat;
    },
    /** Lets time pass, of which the server was down for `downMs`. */
    pass(ms: number, downMs = 0) {
      const then = { at: quiz.now.at + ms, time: quiz.now.time + ms - downMs };
      for (;;) {
        quiz.now = then;
        const upkeep = room.upkeep(quiz.state, then, () => quiz.isHostHere);
        const deadline = room.deadline(quiz.state, then);
        if (upkeep) quiz.act(0, upkeep);
        else if (!deadline || deadline.time > then.time) return;
        else {
          quiz.now = { at: then.at - (then.time - deadline.time), time: deadline.time };
          quiz.act(0, { kind: 'timeout' });
        }
      }
    },
  };
  return quiz;
}

export function classOf(names: string[], options: QuizOptions = {}, questions = QUESTIONS) {
  const quiz = classIn(valueOf(opening(options, questions)));
  for (const name of names) quiz.join(name);
  return quiz;
}

export type TestQuiz = ReturnType<typeof classIn>;
