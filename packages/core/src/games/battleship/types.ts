import type { GameTypes } from '../../kit/game.ts';
import type { Problem } from '../../kit/result.ts';
import type { First, Seat } from '../../kit/seats.ts';

/** A ship's name in the notation. */
export type Ship = 'carrier' | 'battleship' | 'submarine' | 'destroyer' | 'patrol';

/** Where one ship lies. */
export interface Placement {
  readonly ship: Ship;
  /** The top or left cell. Cells count from 0 in reading order: A1 is 0 and B4 is 13. */
  readonly cell: number;
  readonly across: boolean;
}

export type Fleet = readonly Placement[];

/** A shot and what came of it. */
export interface Shot {
  readonly cell: number;
  readonly hit: boolean;
  /** The ship that this shot sank. Which cells it lay on is not told. */
  readonly sunk: Ship | null;
}

/** All that one seat may know of a game of battleship. */
export interface BattleshipView {
  readonly seat: Seat;
  readonly touching: boolean;
  /** This seat's own fleet, once placed. A spectator is shown none of its ships. */
  readonly fleet: Fleet | null;
  /** `false` while the rival is still placing theirs. */
  readonly rivalPlaced?: boolean;
  /** This seat's shots, in order. */
  readonly shots: readonly Shot[];
  /** The rival's shots, in order. */
  readonly incoming: readonly Shot[];
  /** Shown once the game is over. */
  readonly rivalFleet: Fleet | null;
}

/** A fleet that is being placed, or the aim of the next shot. */
export interface BattleshipDraft {
  /** The cell aimed at, or the top or left cell of the ship in hand. */
  readonly cursor: number;
  readonly across: boolean;
  /** The ships put down so far, the latest last. */
  readonly placed: Fleet;
  /** The ship being placed, where it would lie, and whether it may. */
  readonly inHand: (Placement & { readonly fits: boolean }) | null;
}

export type BattleshipMove =
  | { readonly kind: 'fleet'; readonly fleet: Fleet }
  | { readonly kind: 'random' }
  | { readonly kind: 'shot'; readonly cell: number };

export type FleetProblem =
  | Problem<'not-a-fleet'>
  | Problem<'ship-off-board', { ship: Ship }>
  | Problem<'ships-overlap', { ship: Ship; other: Ship }>
  | Problem<'ships-touch', { ship: Ship; other: Ship }>;

export interface BattleshipMemory {
  /** A player's latest finished games, oldest first: their fleet in notation, and its rule. */
  readonly games: readonly { readonly fleet: string; readonly touching: boolean }[];
}

/** Battleship's types, for `Match`, `Bot` and the like. */
export interface BattleshipTypes extends GameTypes {
  options: Readonly<{ first: First; touching: boolean }>;
  deal: {
    readonly first: Seat;
    /** The computer's fleet in notation, or `null` when a person sits in seat 1. */
    readonly fleet: string | null;
  };
  move: BattleshipMove;
  view: BattleshipView;
  draft: BattleshipDraft;
  memory: BattleshipMemory;
  problem: FleetProblem | Problem<'not-a-cell'> | Problem<'cell-shot', { cell: string }>;
}
