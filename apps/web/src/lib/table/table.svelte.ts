import type { CellRatings, GameInfo, GameModule, GameTypes } from '@worldcraft/core';
import type { Narrator, Problem, Seat, Snapshot } from '@worldcraft/core';
import type { GameState } from './game-state.svelte.ts';

/** Where a grid of cells sends what is done to it. It need not be a game. */
export interface CellTable extends Pick<GameState, 'open' | 'act' | 'pick'> {
  readonly ratings?: CellRatings;
  readonly snapshot?: Pick<Snapshot, 'masked'>;
}

/** As much of a game's state as a board uses, which a replay can stand in for. */
export interface BoardTable extends CellTable, Pick<GameState, 'enter'> {
  readonly problem?: Problem;
  readonly snapshot: Pick<Snapshot, 'phase' | 'outcome' | 'masked'>;
  readonly narrator: Pick<Narrator, 'names'>;
  readonly session: {
    readonly module: GameModule;
    readonly localSeats?: readonly Seat[];
    readonly info: Pick<GameInfo, 'language'> & Partial<GameInfo>;
  };
}

/** What a board is given. It draws the view and the draft, and hands gestures to the table. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly draft: T['draft'];
  readonly table: BoardTable;
}
