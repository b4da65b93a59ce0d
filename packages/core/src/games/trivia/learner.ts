import { seenLearner } from '../../kit/seen.ts';
import type { TriviaTypes } from './types.ts';

export const learner = seenLearner<TriviaTypes>(
  ({ number }, deal) => deal?.questions.slice(0, number).map(({ id }) => id) ?? [],
);
