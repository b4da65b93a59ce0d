import type { Hint } from './coach.ts';
import type { Content } from './content.ts';
import type { GameTypes } from './game.ts';
import type { Language, Localised } from './messages.ts';
import type { Options, OptionSchema } from './options.ts';
import { type Problem, refuse, type Result } from './result.ts';

/** The rules and the language of the game that is being solved. */
export interface SolverContext<O extends Options = Options> {
  readonly options: O;
  readonly language: Language;
  readonly content: Content;
}

export interface Reply {
  readonly reply: string;
  readonly label: Localised;
  /** Marks that can be drawn in the label's place. */
  readonly marks?: { readonly blacks: number; readonly whites: number };
}

/** What `solve` makes of the clues so far. */
export interface Advice<T extends GameTypes = GameTypes> extends Hint {
  /** The move to make, in notation. `null` once the game is over. */
  readonly best: string | null;
  /** The game so far, for drawing. */
  readonly view: T['view'];
  /** The replies that a form can offer as buttons. */
  readonly replies: readonly Reply[];
  /** A text to start the reply from, where it must be typed. */
  readonly likelyReply?: string;
}

/** A clue, or why the text is none: the rule that it breaks, where there is one to name. */
export type RowReading<Clue> = Result<Clue, Problem<'unreadable', { reason: Localised | null }>>;

export function unreadable(reason: Localised | null = null): RowReading<never> {
  return refuse('unreadable', { reason });
}

/** Advises on a game played elsewhere, from clues: each a move and the reply that it got. */
export interface Solver<
  T extends GameTypes = GameTypes,
  O extends Options = Options,
  Clue = unknown,
> {
  readonly options: OptionSchema<O>;
  /** How a clue is written, with examples that these options allow. */
  notation(options: O): Localised;
  /** The options, with any that follow the menu's language fixed to it. */
  fixOptions?(options: O, language: Language): O;
  /** Reads `MOVE=REPLY`. Either may be empty. */
  read(
    move: string,
    reply: string,
    context: SolverContext<O>,
    earlier: readonly Clue[],
  ): RowReading<Clue>;
  /** The move that a reply shows was made, where that cannot be the clue's own. */
  impliedMove?(clue: Clue, earlier: readonly Clue[], context: SolverContext<O>): string | undefined;
  /** Whether some secret would have given all these replies. */
  agree(clues: readonly Clue[], context: SolverContext<O>): boolean;
  /** What a clue may have been meant as, where other clues need it and it cannot just be left out. */
  corrections?(clue: Clue, clues: readonly Clue[]): Clue[];
  /** Nothing, if the clues are too few to go on. */
  advise(clues: readonly Clue[], context: SolverContext<O>): Promise<Advice<T> | undefined>;
}
