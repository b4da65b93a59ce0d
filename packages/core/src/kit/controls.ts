import type { GameTypes } from './game.ts';
import type { Direction } from './grid.ts';
import type { Random } from './random.ts';

/** The most characters that are stored of a half-made move. */
export const LONGEST_DRAFT = 200;

/**
 * What a player does to a board. `point` only moves the cursor to a cell; `pick` also acts there.
 * `write` gives all that a board's own text field holds.
 */
export type Gesture =
  | { readonly kind: 'arrow'; readonly direction: Direction }
  | { readonly kind: 'point'; readonly cell: string }
  | { readonly kind: 'pick'; readonly cell: string }
  | { readonly kind: 'write'; readonly text: string }
  | { readonly kind: 'shuffle'; readonly random: Random }
  | { readonly kind: 'confirm' }
  | { readonly kind: 'rotate' }
  | { readonly kind: 'back' };

/** The draft after a gesture, with the move that it completed or the reason why it was refused. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly draft: T['draft'];
  readonly move?: string;
  readonly problem?: T['problem'];
}

/** Turns gestures into moves. Pure, so that every front end steers a board in the same way. */
export interface Controls<T extends GameTypes = GameTypes> {
  /** The draft for a new decision. The seat's last one is passed so that a cursor can stay put. */
  begin(view: T['view'], previous?: T['draft']): T['draft'];
  step(draft: T['draft'], gesture: Gesture, view: T['view']): Step<T>;
  /** The draft that shows what a half-typed move would do. */
  preview(draft: T['draft'], typed: string, view: T['view']): T['draft'];
  /** Takes a typed line that is only part of a move. Any other line is left to the game. */
  enter?(draft: T['draft'], typed: string, view: T['view']): Step<T> | undefined;
  /** How a half-made move is stored, where a draft is more than a cursor. */
  readonly storage?: {
    /** Empty while there is nothing to keep. */
    write(draft: T['draft']): string;
    /** The text may have been tampered with, so only what is legal in it is taken. */
    read(text: string, view: T['view']): T['draft'];
  };
}
