import type { GameTypes } from '../../kit/game.ts';
import type { Problem } from '../../kit/result.ts';
import type { First, Seat } from '../../kit/seats.ts';

/** What makes a code. Codes are written as digits from 1, with 0 for a tenth colour. */
export interface Size {
  readonly pegs: number;
  readonly colors: number;
  readonly repeats: boolean;
}

/** The answer to a guess. */
export interface Marks {
  /** Right colours in the right place. */
  readonly blacks: number;
  /** Right colours in the wrong place. */
  readonly whites: number;
}

/** A guess with its marks. */
export interface Row extends Marks {
  /** `null` for a row lost to the clock, which has no marks. */
  readonly guess: string | null;
}

/** One code and the attempts to break it. */
export interface LegView {
  readonly decoder: Seat;
  /** Shown to the seat that set it by a move, and to both once the leg is over. */
  readonly code: string | null;
  readonly rows: readonly Row[];
  /** Once the leg is over: the rows used, or one more than the board has if the code held. */
  readonly score: number | null;
}

/** All that one seat may know of a game of Mastermind. */
export interface MastermindView extends Size {
  readonly seat: Seat;
  /** The rows on the board. */
  readonly rows: number;
  readonly seconds: number | null;
  /** One leg, or the two of a duel. */
  readonly legs: readonly LegView[];
  /** The index of the leg being played, or of the last one. */
  readonly leg: number;
  /** Whether that leg still waits for its code. */
  readonly setting: boolean;
}

/** A row that is being filled. */
export interface MastermindDraft {
  /** A colour's digit for each hole that has a peg. */
  readonly holes: readonly (string | null)[];
  readonly cursor: number;
}

export type CodeProblem =
  Problem<'not-a-code', { pegs: number; colors: number }> | Problem<'color-repeated'>;

/** Mastermind's types, for `Match`, `Bot` and the like. */
export interface MastermindTypes extends GameTypes {
  options: Readonly<{
    role: 'both' | 'guesser' | 'setter';
    first: First;
    pegs: number;
    colors: number;
    rows: number;
    repeats: boolean;
    seconds: number | null;
  }>;
  deal: {
    /** The seat that decodes first. */
    readonly first: Seat;
    /** The computer's code, or `null` when it sets none. */
    readonly code: string | null;
  };
  move: string;
  view: MastermindView;
  draft: MastermindDraft;
  problem: CodeProblem | Problem<'row-tried', { row: number }> | Problem<'row-unfinished'>;
}
