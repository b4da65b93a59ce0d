import type { GameTypes } from '../src/kit/game.ts';
import type { Random } from '../src/kit/random.ts';

/** A move in notation, and how a board takes it. */
export interface BoardMove {
  /** A cell is picked, a row is filled, a fleet is shuffled, and a secret is typed in its field. */
  readonly input: 'cell' | 'row' | 'fleet' | 'secret';
  readonly text: string;
}

/** What the conformance and browser suites must be told about a game, in its `test-kit.ts`. */
export interface TestKit<T extends GameTypes = GameTypes> {
  /** A move that may well be legal. Asked often enough, it must give one that is. */
  candidate(view: T['view'], random: Random): string;
  /** `null` for a game that hides nothing. */
  readonly secrets: {
    /** A deal that differs from this one only in what a view has yet to show: seat 0's, or in a duel anyone's. */
    twin(deal: T['deal'], view: T['view']): T['deal'];
    /** How many secrets the rules have shown to everyone so far, before the end. */
    revealed?(view: T['view']): number;
  } | null;
  /** Seat 0's next move in a whole game with the default options, having seen the deal. */
  nextMove(view: T['view'], deal: T['deal']): BoardMove;
  /** Options, as in an address, and a first move after which the computer, if it plays, answers. */
  readonly opening: { readonly query: string; readonly move: BoardMove };
  readonly review: {
    /** Enough of a game with the default options for the coach to judge. */
    moves(deal: T['deal']): readonly BoardMove[];
    /** What the replay then says of its first step, in English. */
    readonly firstStep: RegExp;
    /** Whether the review gives an accuracy. */
    readonly rated: boolean;
  };
}

export function pickCell(text: string): BoardMove {
  return { input: 'cell', text };
}

export async function loadTestKit(id: string): Promise<TestKit> {
  return (await import(`../src/games/${id}/test-kit.ts`)).testKit;
}
