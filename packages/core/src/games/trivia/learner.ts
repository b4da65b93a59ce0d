import { seenLearner } from '../../kit/seen.ts';
import { questionsOf } from './dealing.ts';
import type { TriviaTypes } from './types.ts';

export const learner = seenLearner<TriviaTypes>(({ number, duel }, deal) =>
  (deal ? questionsOf(deal, duel?.seat ?? 0) : []).slice(0, number).map(({ id }) => id),
);
