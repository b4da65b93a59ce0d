import type { GameInfo } from '@worldcraft/core';
import type { GameSession } from './game-state.svelte.ts';

/** Why the game on show is not the one that was asked for. */
export type Trouble = 'badLink' | 'badDeal' | 'longDeal' | 'badClock' | 'missing' | 'failed';

/** What opening a game has come to. With nothing in it, the page is left as it is. */
export interface Opened {
  readonly session?: GameSession;
  /** A game that was not opened, as this tab's player has no seat in it. */
  readonly foreign?: GameInfo;
  readonly trouble?: Trouble;
}
