import type { GameModule } from '../../kit/module.ts';
import { answerControls } from '../../questions/controls.ts';
import { dealer } from './dealer.ts';
import { Trivia } from './game.ts';
import { learner } from './learner.ts';
import { listing } from './listing.ts';
import { triviaMessages } from './messages.ts';
import type { TriviaTypes } from './types.ts';

export { questionCategoryName } from './listing.ts';
export { duelMessages } from './duel-messages.ts';
export { showsQuestion } from './run.ts';
export { answerLetter } from '../../questions/notation.ts';
export type { Answered, DuelProgress, DuelView, TriviaTypes, TriviaView } from './types.ts';

/** Trivia, a game for one or an online duel: its rules, dealer, controls and texts. */
export const trivia: GameModule<TriviaTypes> = {
  listing,
  game: new Trivia(),
  dealer,
  controls: answerControls(),
  texts: triviaMessages,
  learner,
};
