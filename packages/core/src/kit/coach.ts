// What a game gives the coach. It works on views alone, so it cannot judge from the secret.
import type { Chart } from './chart.ts';
import type { Content, PackItems } from './content.ts';
import type { GameTypes } from './game.ts';
import type { Language, Localised } from './messages.ts';
import type { Seat } from './seats.ts';

/** The figures behind some words, as JSON for scripts. */
export type Facts = Readonly<Record<string, unknown>>;

export type Sentences = Localised<readonly string[]>;

/** What the coach thinks of one cell. */
export interface CellRating {
  /** From 0, no good, to 1, the best there is. */
  readonly heat: number;
  /** A short word or a percentage. */
  readonly label: Localised;
}

/** By the cell's name, which is the move that plays there. */
export type CellRatings = Readonly<Record<string, CellRating>>;

export interface Hint {
  readonly text: Sentences;
  readonly ratings: CellRatings;
  /** The move that it advises, in notation, where there is one. A cursor goes to it. */
  readonly suggestion?: string;
  readonly facts: Facts;
}

/** A hint for a move that is due, which always advises one. */
export interface MoveHint extends Hint {
  readonly suggestion: string;
}

/** Where a game's secret came from, if not from the built-in content. */
export interface HintContext {
  /** The person's own pack that it was dealt from. */
  readonly pack?: PackItems | undefined;
  /** It came from a pack that is no longer at hand, or a person chose it. */
  readonly ownPack?: true | undefined;
}

/** A hint, ready to show for as long as its position stands. */
export interface HintView extends Omit<MoveHint, 'text'> {
  /** The hint in words, with a word on the draft if the game has one. */
  say(language: Language, draft?: unknown): string[];
}

/** One move of the player under review, with their view on each side of it. */
export interface Turn<T extends GameTypes = GameTypes> {
  readonly before: T['view'];
  readonly after: T['view'];
}

/** The least quality of a move that is no slip. */
export const GOOD_QUALITY = 0.8;

/** The coach's comment on a turn. Its ratings are those of the position before the move. */
export interface Note extends Hint {
  /** From 0 to 1, the best. `null` where skill could make no difference, or cannot be told. */
  readonly quality: number | null;
}

export interface Analysis {
  /** One for each turn, or none at all. */
  readonly notes: readonly Note[];
  readonly summary: Sentences;
  readonly chart: Chart | null;
  readonly facts: Facts;
}

export interface AnalysisContext<T extends GameTypes = GameTypes> extends HintContext {
  /** The player's view once it was over. It shows the secret, which must sway no judgement. */
  readonly last: T['view'];
  readonly content: Content;
  /** What is known of the player from all their games, this one too. */
  readonly memory?: T['memory'];
}

export interface Coach<T extends GameTypes = GameTypes> {
  /** Whether its reviews give an accuracy. */
  readonly rates: boolean;
  hint?(view: T['view'], content: Content, context: HintContext): MoveHint | Promise<MoveHint>;
  /** A comment on the move being drafted, quick enough to follow every change to it. */
  remark?(view: T['view'], draft: T['draft']): Localised | undefined;
  /** The seat that had moves to judge, where that may not be the view's own. */
  subject?(view: T['view']): Seat;
  analyse(turns: readonly Turn<T>[], context: AnalysisContext<T>): Analysis | Promise<Analysis>;
}
