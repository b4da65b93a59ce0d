import type {
  GameId,
  GameTypes,
  Language,
  Seat,
  CellRating,
  CellRatings,
  TypesOf,
} from '@worldcraft/core';
import type { Area } from './text/layout.ts';
import type { Line, Tone } from './text/span.ts';

/** Where a drawing goes, and for whom. */
export interface Canvas extends Area {
  readonly language: Language;
  /** Without it, every sign is ASCII. */
  readonly unicode: boolean;
  /** What to call each seat. */
  readonly names: readonly string[];
  /** Whether whoever reads it has no seat, so that nothing is called theirs. */
  readonly spectator?: boolean;
  /** Leaves the decoration out, for a screen reader or a log. */
  readonly terse?: boolean;
}

/** What is drawn over a view without being part of the game. */
export interface Overlay<T extends GameTypes = GameTypes> {
  readonly draft?: T['draft'];
  /** Dwells on the last move instead of showing the next one due. */
  readonly paused?: boolean;
  /** What the coach thinks of each cell. */
  readonly ratings?: CellRatings;
}

/** Draws one game. Each span of a board names its cell, so that the text can be tapped. */
export interface Renderer<T extends GameTypes = GameTypes> {
  /** Fits any canvas of at least 38 columns, and gives up decoration to fit its height. */
  draw(view: T['view'], overlay: Overlay<T>, canvas: Canvas): Line[];
}

export type Renderers = { readonly [Id in GameId]: () => Promise<Renderer<TypesOf<Id>>> };

export function heatTone({ heat }: CellRating): Tone {
  return heat >= 0.75 ? 'good' : heat >= 0.4 ? 'warning' : 'muted';
}

export function seatTone(seat: Seat): Tone {
  return seat === 0 ? 'seat0' : 'seat1';
}
