import { lazyBots } from '../../kit/bot.ts';
import type { TwoSeatModule } from '../../kit/module.ts';
import { controls } from './controls.ts';
import { dealer } from './dealer.ts';
import { TicTacToe } from './game.ts';
import { listing } from './listing.ts';
import { ticTacToeMessages } from './messages.ts';
import type { TicTacToeTypes } from './types.ts';

export { winningLines } from './board.ts';
export { cellName } from './notation.ts';
export type { Mark, TicTacToeTypes, TicTacToeView } from './types.ts';

/** Tic-tac-toe: its rules, dealer, controls, texts and computer players. */
export const ticTacToe: TwoSeatModule<TicTacToeTypes> = {
  listing,
  game: new TicTacToe(),
  dealer,
  controls,
  texts: ticTacToeMessages,
  createBot: lazyBots(() => import('./bots.ts')),
};
