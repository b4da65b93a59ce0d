import { lazyBots } from '../../kit/bot.ts';
import type { TwoSeatModule } from '../../kit/module.ts';
import { controls } from './controls.ts';
import { dealer } from './dealer.ts';
import { Battleship } from './game.ts';
import { learner } from './learner.ts';
import { listing } from './listing.ts';
import { battleshipMessages } from './messages.ts';
import type { BattleshipTypes } from './types.ts';

export { cellName, SIZE } from './sea.ts';
export { FLEET, shipCells, shipName } from './fleet.ts';
export type {
  BattleshipDraft,
  BattleshipTypes,
  BattleshipView,
  Placement,
  Ship,
  Shot,
} from './types.ts';

/** Battleship: its rules, dealer, controls, texts and computer players. */
export const battleship: TwoSeatModule<BattleshipTypes> = {
  listing,
  game: new Battleship(),
  dealer,
  controls,
  learner,
  texts: battleshipMessages,
  createBot: lazyBots(() => import('./bots/strategies.ts')),
};
