import { lazyBots } from '../../kit/bot.ts';
import type { TwoSeatModule } from '../../kit/module.ts';
import { controls } from './controls.ts';
import { dealer } from './dealer.ts';
import { Hangman } from './game.ts';
import { learner } from './learner.ts';
import { listing } from './listing.ts';
import { hangmanMessages } from './messages.ts';
import type { HangmanTypes } from './types.ts';

export { KEYBOARD_COLUMNS } from './controls.ts';
export { readWord } from '../../kit/word.ts';
export { alphabet } from './letters.ts';
export { wordDifficulty } from './difficulty.ts';
export { LONGEST_CLUE } from './secret.ts';
export { lastPlayed, livesOf, missesIn, partsDrawn } from './round.ts';
export { wordCategoryName } from './listing.ts';
export type { HangmanTypes, HangmanView } from './types.ts';

/** Hangman: its rules, dealer, controls, texts and computer players. */
export const hangman: TwoSeatModule<HangmanTypes> = {
  listing,
  game: new Hangman(),
  dealer,
  controls,
  texts: hangmanMessages,
  learner,
  createBot: lazyBots(() => import('./bots/strategies.ts')),
};
