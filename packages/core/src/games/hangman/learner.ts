import { seenLearner } from '../../kit/seen.ts';
import type { HangmanTypes } from './types.ts';

// Only a dealt word could come again.
export const learner = seenLearner<HangmanTypes>(({ word }, deal) =>
  word !== null && deal?.word !== null ? [word] : [],
);
