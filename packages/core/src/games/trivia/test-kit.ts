import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import { answerLetter } from '../../questions/notation.ts';
import type { TriviaTypes } from './types.ts';

export const testKit: TestKit<TriviaTypes> = {
  candidate: (_, random) => random.pick('ABCDEF'),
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
              correct: at(decoys, index),
              explanation: 'For another reason.',
            },
      ),
      decoys: decoys.map((decoy, index) => (index < done ? decoy : at(questions, index).correct)),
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
