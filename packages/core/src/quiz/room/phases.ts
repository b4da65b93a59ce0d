// How a quiz goes from one phase to the next.
import type { Phase } from '../view.ts';
import { isAsking, playersOf, questionAt, type QuizState } from './state.ts';

/** How long a phase lasts in a quiz that advances by itself. An explanation needs time to be read. */
const REVEAL_SECONDS = 6;
const LONGEST_REVEAL_SECONDS = 20;
const CHARACTERS_A_SECOND = 15;
const STANDINGS_SECONDS = 5;

function begin(state: QuizState, phase: Phase, time: number, seconds?: number): QuizState {
  const limitMs = seconds === undefined ? null : seconds * 1000;
  return { ...state, phase, step: state.step + 1, timer: { start: time, limitMs } };
}

/** Counts afresh who has yet to answer. */
export function recount(state: QuizState): QuizState {
  const awaited = playersOf(state).filter(({ answers }) => !answers[state.asked - 1]).length;
  return { ...state, awaited };
}

function open(state: QuizState, time: number): QuizState {
  return begin(state, 'question', time, questionAt(state, state.asked - 1).seconds);
}

function askNext(before: QuizState, time: number): QuizState {
  const { questions, readingSeconds } = before.opening;
  if (before.asked === questions.length) return begin(before, 'over', time);
  const state = recount({ ...before, asked: before.asked + 1 });
  return readingSeconds > 0 ? begin(state, 'reading', time, readingSeconds) : open(state, time);
}

function reveal(state: QuizState, time: number): QuizState {
  const reading = Math.ceil(
    questionAt(state, state.asked - 1).explanation.length / CHARACTERS_A_SECOND,
  );
  const seconds = Math.min(REVEAL_SECONDS + reading, LONGEST_REVEAL_SECONDS);
  return begin(state, 'reveal', time, state.opening.info.advance ? seconds : undefined);
}

export function advance(state: QuizState, time: number): QuizState {
  const { standings, advance: byItself, length } = state.opening.info;
  if (state.phase === 'reading') return open(state, time);
  if (state.phase === 'question') return reveal(state, time);
  // After the last question they would give the podium away.
  if (state.phase === 'reveal' && standings === 'always' && state.asked < length)
    return begin(state, 'standings', time, byItself ? STANDINGS_SECONDS : undefined);
  return askNext(state, time);
}

function leaveOut(state: QuizState): QuizState {
  return { ...state, skipped: [...state.skipped, state.asked - 1] };
}

export function skip(state: QuizState, time: number): QuizState {
  return askNext(leaveOut(state), time);
}

/** An open question is left out, as it would count against those who were still thinking. */
export function end(state: QuizState, time: number): QuizState {
  return begin(isAsking(state) ? leaveOut(state) : state, 'over', time);
}

/** Closes a question that every player has answered. On one screen, only the host closes it. */
export function closeIfAnswered(state: QuizState, time: number): QuizState {
  const { phase, awaited, timer, opening, members } = state;
  const isDone = phase === 'question' && awaited === 0 && !timer.pause;
  return isDone && opening.info.way !== 'teams' && members.some(({ plays }) => plays)
    ? reveal(state, time)
    : state;
}
