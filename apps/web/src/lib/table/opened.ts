import type { GameInfo, Localised } from '@worldcraft/core';
import type { GameSession } from './game-state.svelte.ts';

/** Why no game is shown. */
export type Blocked =
  /** This tab's player has no seat in it. */
  | { readonly foreign: GameInfo }
  /** The name of one of its players, who has been removed. */
  | { readonly removed: string }
  /** What is wrong with the pack that the address asks for. */
  | { readonly refused: Localised };

/** The part of an address that carries a pack: its options and its hash. */
export interface PackLink {
  /** The id of that pack among the unkept ones. */
  readonly unkept: string;
  readonly tail: string;
}

/** What opening a game has come to. With nothing in it, the page is left as it is. */
export interface Opened {
  readonly session?: GameSession;
  readonly blocked?: Blocked;
  /** Why the game on show is not quite the one that was asked for. */
  readonly trouble?: Localised;
  readonly link?: PackLink;
}
