import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import type { AnyQuestion } from '../../kit/question.ts';
import { rightAnswer } from '../../questions/marking.ts';
import { answerLetter } from '../../questions/notation.ts';
import type { TriviaTypes } from './types.ts';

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

export const testKit: TestKit<TriviaTypes> = {
  candidate: ({ type, answers }, random) =>
    type === 'order' || type === 'several'
      ? random
          .shuffle([...answers.keys()].map(answerLetter))
          .slice(random.below(3))
          .join()
      : random.pick('ABCDEF123'),
  secrets: {
    // The right option and the decoy change places, so a fifty-fifty must strike the same two.
    twin: ({ questions, decoys }, { done }) => ({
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
    }),
    revealed: ({ done }) => done,
  },
  nextMove: ({ done }, { questions }) => pickCell(answerLetter(rightOption(questions, done))),
  opening: { query: 'seconds=3600', move: pickCell('A') },
  review: {
    moves: ({ questions }) => [pickCell(rightOption(questions, 0) === 0 ? 'B' : 'A')],
    firstStep: /Wrong\./,
    rated: false,
  },
};
