import type { AnyQuestion } from '../../kit/question.ts';
import type { Random } from '../../kit/random.ts';
import type { Seat } from '../../kit/seats.ts';
import { shuffleAnswers } from '../../questions/shuffle.ts';
import type { TriviaTypes } from './types.ts';

/** The options that a fifty-fifty could leave beside the right one. Only a choice has any. */
export function decoysOf(question: AnyQuestion): (number | null)[] {
  return question.type === undefined || question.type === 'choice'
    ? [...question.answers.keys()].filter((index) => index !== question.correct)
    : [null];
}

/** Deals these questions in this order. The decoys are picked last, so that they change no shuffle. */
export function dealQuestions(asked: readonly AnyQuestion[], random: Random): TriviaTypes['deal'] {
  const questions = asked.map((question) => shuffleAnswers(question, random));
  return { questions, decoys: questions.map((question) => random.pick(decoysOf(question))) };
}

/** The questions that a seat is to answer. */
export function questionsOf(
  { questions, duellists }: TriviaTypes['deal'],
  seat: Seat,
): readonly AnyQuestion[] {
  const half = questions.length / 2;
  return duellists ? questions.slice(seat * half, (seat + 1) * half) : questions;
}
