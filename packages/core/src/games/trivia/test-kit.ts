import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import type { AnyQuestion } from '../../kit/question.ts';
import { answerLetter } from '../../questions/notation.ts';
import type { TriviaTypes } from './types.ts';

/** Another key for the same question. */
function otherKey(question: AnyQuestion, decoy: number | null) {
  if (question.type === 'typed' || question.type === 'number') return { answers: ['77'] };
  if (question.type === 'order') return { correct: question.correct.toReversed() };
  return { correct: question.type === 'several' ? [1] : decoy };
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
              ...each,
              id: `${each.id}-twin`,
              question: index === done ? each.question : 'Something else?',
              ...otherKey(each, decoys[index] ?? null),
              explanation: 'For another reason.',
            },
      ),
      decoys: decoys.map((decoy, index) =>
        index < done || decoy === null ? decoy : at(questions, index).correct,
      ),
    }),
    revealed: ({ done }) => done,
  },
  nextMove: ({ done }, { questions }) => pickCell(answerLetter(at(questions, done).correct)),
  opening: { query: 'seconds=3600', move: pickCell('A') },
  review: {
    moves: ({ questions }) => [pickCell(at(questions, 0).correct === 0 ? 'B' : 'A')],
    firstStep: /Wrong\./,
    rated: false,
  },
};
