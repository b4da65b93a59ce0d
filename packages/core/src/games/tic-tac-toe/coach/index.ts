import type { CellRatings, Coach, MoveHint, Note, Turn } from '../../../kit/coach.ts';
import { same } from '../../../kit/figures.ts';
import { at, best } from '../../../kit/lists.ts';
import { localise } from '../../../kit/messages.ts';
import { freeCells, hasWon, marked, otherMark, winningCells } from '../board.ts';
import type { Board, Mark, TicTacToeTypes, TicTacToeView } from '../types.ts';
import { worth } from '../values.ts';
import { type Fault, type Result, ticTacToeCoachMessages } from './messages.ts';

const RESULTS: readonly Result[] = ['win', 'draw', 'loss'];
const HEAT = { win: 1, draw: 0.5, loss: 0 };
/** The quality of a move that turns a win into a draw. One that loses has none. */
const MISSED_WIN_QUALITY = 0.3;

interface Judged extends Note {
  readonly cell: number;
  readonly result: Result;
  readonly possible: Result;
}

function resultOf(board: Board, cell: number, mark: Mark): Result {
  return at(RESULTS, 1 - Math.sign(worth(board, cell, mark)));
}

function bestCell(board: Board, mark: Mark): number {
  return at(
    best(freeCells(board), (cell) => worth(board, cell, mark)),
    0,
  );
}

function forks(board: Board, cell: number, mark: Mark): boolean {
  return winningCells(marked(board, cell, mark), mark).length > 1;
}

function hint({ board, mark }: TicTacToeView): MoveHint {
  const results = freeCells(board).map(
    (cell) => [String(cell), resultOf(board, cell, mark)] as const,
  );
  const groups = RESULTS.map((result) => ({
    result,
    cells: results.flatMap(([cell, own]) => (own === result ? Number(cell) : [])),
  })).filter(({ cells }) => cells.length > 0);
  return {
    text: localise((language) =>
      groups.map(({ result, cells }) => ticTacToeCoachMessages[language].cellsThat(result, cells)),
    ),
    ratings: Object.fromEntries(
      results.map(([cell, result]) => [
        cell,
        {
          heat: HEAT[result],
          label: localise((language) => ticTacToeCoachMessages[language].results[result]),
        },
      ]),
    ),
    suggestion: String(bestCell(board, mark)),
    facts: { cells: Object.fromEntries(results) },
  };
}

/** Why a cell was worse than the best, and the rival's best answer to it. */
function faultOf(board: Board, cell: number, mark: Mark): { fault: Fault; reply: number } {
  const [better, rival, after] = [
    bestCell(board, mark),
    otherMark(mark),
    marked(board, cell, mark),
  ];
  const reply = bestCell(after, rival);
  const because = (fault: Fault): { fault: Fault; reply: number } => ({ fault, reply });
  if (winningCells(board, mark).length > 0) return because('missed-win');
  if (winningCells(after, rival).length > 0) return because('missed-block');
  if (resultOf(board, cell, mark) === 'loss')
    return because(forks(after, reply, rival) ? 'allowed-fork' : 'slow-loss');
  return because(forks(board, better, mark) ? 'missed-fork' : 'slow-win');
}

/** Marks just the cells that the comment on a slip names. */
function marksOf(fault: Fault, better: number, reply: number): CellRatings {
  const mark = (name: 'better' | 'threat', heat: number): CellRatings[string] => ({
    heat,
    label: localise((language) => ticTacToeCoachMessages[language].marks[name]),
  });
  const namesReply = fault === 'allowed-fork' || fault === 'slow-loss';
  return { ...(namesReply && { [reply]: mark('threat', 0) }), [better]: mark('better', 1) };
}

function judge({ before, after }: Turn<TicTacToeTypes>): Judged {
  const { board, mark } = before;
  const [cell, better] = [after.last ?? NaN, bestCell(board, mark)];
  const [result, possible] = [resultOf(board, cell, mark), resultOf(board, better, mark)];
  const common = { cell, result, possible, ratings: hint(before).ratings };
  if (result !== possible) {
    const { fault, reply } = faultOf(board, cell, mark);
    return {
      ...common,
      ratings: marksOf(fault, better, reply),
      quality: result === 'draw' ? MISSED_WIN_QUALITY : 0,
      text: localise((language) => [ticTacToeCoachMessages[language].faults[fault](better, reply)]),
      facts: { result, possible, best: String(better), fault },
    };
  }
  const mattered = freeCells(board).some((other) => resultOf(board, other, mark) !== result);
  return {
    ...common,
    quality: mattered ? 1 : null,
    text: localise((language) => {
      const { won, last, kept, noChoice } = ticTacToeCoachMessages[language];
      if (hasWon(after.board, mark)) return [won];
      return [freeCells(board).length === 1 ? last : (mattered ? kept : noChoice)[result]];
    }),
    facts: { result, possible, best: String(cell), fault: null },
  };
}

/** Judges each move by where perfect play would lead from it. */
export const coach: Coach<TicTacToeTypes> = {
  rates: true,
  hint,

  analyse(turns) {
    const notes = turns.map(judge);
    const summary = localise((language) => {
      const { slip, flawless } = ticTacToeCoachMessages[language];
      const slips = notes.flatMap(({ cell, result, possible, text }, index) =>
        result === possible
          ? []
          : `${slip(index + 1, cell, result === 'loss')} ${text[language].join(' ')}`,
      );
      return slips.length > 0 ? slips : [flawless];
    });
    const bars = notes.map(({ result, possible }, index) => ({
      label: same(index + 1),
      size: HEAT[result],
      reference: HEAT[possible],
      caption: localise((language) => ticTacToeCoachMessages[language].results[result]),
    }));
    const title = localise((language) => ticTacToeCoachMessages[language].chart);
    const against = localise((language) => ticTacToeCoachMessages[language].before);
    return { notes, summary, chart: { title, against, bars }, facts: {} };
  },
};
