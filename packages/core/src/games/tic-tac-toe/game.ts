// X and O take turns, X first. Three in a row, column or diagonal wins, on the ninth move too.
// A full board without a line is a draw.
import type { Game } from '../../kit/game.ts';
import { ok, refuse, type Result } from '../../kit/result.ts';
import { DRAW, type Outcome, rivalOf, type Seat, SEATS, wonBy } from '../../kit/seats.ts';
import { CELLS, freeCells, hasWon, marked, winningLines } from './board.ts';
import { listing } from './listing.ts';
import { readCell } from './notation.ts';
import type { Board, Mark, TicTacToeTypes, TicTacToeView } from './types.ts';

interface State {
  readonly first: Seat;
  readonly board: Board;
  readonly last: number | null;
}

type Types = TicTacToeTypes & { state: State };

function markOf(state: State, seat: Seat): Mark {
  return seat === state.first ? 'X' : 'O';
}

export class TicTacToe implements Game<Types> {
  readonly rulesVersion = 1;
  readonly options = listing.options;
  readonly undoable = true;
  readonly hints = true;
  readonly unbeatableMaster = true;

  start(_options: Types['options'], { first }: Types['deal']): State {
    return { first, board: CELLS.map(() => null), last: null };
  }

  toAct(state: State): readonly Seat[] {
    if (this.outcome(state)) return [];
    return [freeCells(state.board).length % 2 === 1 ? state.first : rivalOf(state.first)];
  }

  parse(text: string): Result<number, Types['problem']> {
    const cell = readCell(text);
    return cell === undefined ? refuse('not-a-cell', {}) : ok(cell);
  }

  format(cell: number): string {
    return String(cell);
  }

  apply(state: State, seat: Seat, cell: number): Result<State, Types['problem']> {
    if (!CELLS.includes(cell)) return refuse('not-a-cell', {});
    const free = freeCells(state.board);
    if (!free.includes(cell)) return refuse('cell-taken', { cell, free });
    return ok({ ...state, board: marked(state.board, cell, markOf(state, seat)), last: cell });
  }

  view(state: State, seat: Seat): TicTacToeView {
    const { board, last } = state;
    const lines = winningLines(board).flat();
    const line = CELLS.filter((cell) => lines.includes(cell));
    return { seat, mark: markOf(state, seat), board, last, line };
  }

  publicView(state: State): TicTacToeView {
    return this.view(state, 0);
  }

  stakes(): number {
    return 3;
  }

  outcome(state: State): Outcome | undefined {
    const winner = SEATS.find((seat) => hasWon(state.board, markOf(state, seat)));
    if (winner !== undefined) return wonBy(winner);
    return state.board.includes(null) ? undefined : DRAW;
  }
}
