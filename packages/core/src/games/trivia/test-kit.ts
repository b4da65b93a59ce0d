import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { sum } from '../../kit/figures.ts';
import { at } from '../../kit/lists.ts';
import type { AnyQuestion } from '../../kit/question.ts';
import { SEATS } from '../../kit/seats.ts';
import { rightAnswer } from '../../questions/marking.ts';
import { answerLetter } from '../../questions/notation.ts';
import { questionsOf } from './dealing.ts';
import type { DuelView, TriviaTypes } from './types.ts';

type Deal = TriviaTypes['deal'];

/** The same question with another key. */
function withOtherKey(question: AnyQuestion, decoy: number): AnyQuestion {
  if (question.type === 'typed' || question.type === 'number')
    return { ...question, answers: ['77'] };
  if (question.type === 'order') return { ...question, correct: question.correct.toReversed() };
  if (question.type === 'several') return { ...question, correct: [1] };
  return question.type === 'poll' ? question : { ...question, correct: decoy };
}

function rightOption(questions: readonly AnyQuestion[], index: number): number {
  return Number(rightAnswer(at(questions, index)));
}

/** The right option and the decoy change places, so a fifty-fifty must strike the same two. */
function soloTwin({ questions, decoys }: Deal, done: number): Deal {
  return {
    questions: questions.map((each, index) =>
      index < done
        ? each
        : {
            ...withOtherKey(each, decoys[index] ?? 0),
            id: `${each.id}-twin`,
            question: index === done ? each.question : 'Something else?',
            explanation: 'For another reason.',
          },
    ),
    decoys: decoys.map((decoy, index) =>
      index < done || decoy === null ? decoy : rightOption(questions, index),
    ),
  };
}

/** Besides, every word of another seat's questions is changed, whether answered or not. */
function duelTwin(deal: Deal, { seat: watcher, progress }: DuelView): Deal {
  const questions = SEATS.flatMap((seat) => {
    const own = questionsOf(deal, seat);
    const decoys = deal.decoys.slice(seat * own.length, (seat + 1) * own.length);
    const twins = soloTwin({ questions: own, decoys }, at(progress, seat).done).questions;
    return seat === watcher
      ? twins
      : twins.map((each) => ({
          ...each,
          id: `${each.id}-other`,
          category: 'other',
          difficulty: 4 - each.difficulty,
          question: 'Quite another thing?',
          answers: each.answers.map((_, index) => `Option ${index}`),
          explanation: 'For no reason.',
        }));
  });
  return { ...deal, questions };
}

export const testKit: TestKit<TriviaTypes> = {
  candidate: ({ type, answers }, random) =>
    type === 'order' || type === 'several'
      ? random
          .shuffle([...answers.keys()].map(answerLetter))
          .slice(random.below(3))
          .join()
      : random.pick('ABCDEF123'),
  secrets: {
    twin: (deal, view) => (view.duel ? duelTwin(deal, view.duel) : soloTwin(deal, view.done)),
    revealed: ({ done, duel }) => sum(duel?.progress.map((each) => each.done) ?? [done]),
  },
  nextMove: ({ done }, { questions }) => pickCell(answerLetter(rightOption(questions, done))),
  opening: { query: 'seconds=3600', move: pickCell('A') },
  review: {
    moves: ({ questions }) => [pickCell(rightOption(questions, 0) === 0 ? 'B' : 'A')],
    firstStep: /Wrong\./,
    rated: false,
  },
};
