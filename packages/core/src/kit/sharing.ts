import type { GameTypes } from './game.ts';

/** How a game's secret travels in a deal code. Codes are handed round, so the form must last. */
export interface Sharing<T extends GameTypes = GameTypes> {
  /** The secret of a finished game and the options that shape it, if it had one. */
  write(view: T['view']): readonly string[] | undefined;
  /** Options and a deal that set seat 0 that secret. The caller checks both. */
  read(fields: readonly string[]): { options: Readonly<Record<string, unknown>>; deal: unknown };
}
