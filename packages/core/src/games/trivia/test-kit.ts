import { pickCell, type TestKit } from '../../../test/test-kit.ts';
import { at } from '../../kit/lists.ts';
import { answerLetter } from './notation.ts';
import type { TriviaTypes } from './types.ts';

export const testKit: TestKit<TriviaTypes> = {
  candidate: (_, random) => random.pick('ABCDEF'),
  secrets: {
    twin: (deal) => ({
      ...deal,
      questions: deal.questions.map((each, index) => ({
        ...each,
        question: index === 0 ? each.question : 'Something else?',
        correct: (each.correct + 1) % each.answers.length,
        explanation: 'For another reason.',
      })),
    }),
    shown: ({ answered }) => answered.length > 0,
  },
  nextMove: ({ done }, { questions }) => pickCell(answerLetter(at(questions, done).correct)),
  opening: { query: 'seconds=3600', move: pickCell('A') },
  review: {
    moves: ({ questions }) => [pickCell(at(questions, 0).correct === 0 ? 'B' : 'A')],
    firstStep: /Wrong\./,
    rated: false,
  },
};
