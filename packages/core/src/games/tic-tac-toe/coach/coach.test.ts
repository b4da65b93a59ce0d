import { expect, test } from 'vitest';
import { recordOf, reviewOf } from '../../../../test/coach.ts';
import { contentOf, play, start } from '../../../../test/games.ts';
import { reviewGame } from '../../../coach/index.ts';
import { at, range } from '../../../kit/lists.ts';
import { ticTacToe } from '../index.ts';
import { coach } from './index.ts';

// The oracle shares no code with the game. A position is the cells played so far, as digits.
const LINES = ['123', '456', '789', '147', '258', '369', '159', '357'];
const RESULTS = ['loss', 'draw', 'win'];

const free = (moves: string) => [...'123456789'].filter((cell) => !moves.includes(cell));
const heldBy = (moves: string, side: number) =>
  [...moves].filter((_, turn) => turn % 2 === side % 2);
const isLine = (cells: string[]) => LINES.some((line) => [...line].every((c) => cells.includes(c)));
const isOver = (moves: string) => moves.length === 9 || isLine(heldBy(moves, moves.length + 1));
const keyOf = (moves: string) => [0, 1].map((side) => heldBy(moves, side).sort().join('')).join();
const threats = (moves: string, side: number) =>
  free(moves).filter((cell) => isLine([...heldBy(moves, side), cell]));
/** Whether the last move made two threats. */
const isFork = (moves: string) => threats(moves, moves.length + 1).length > 1;

const values = new Map<string, number>();
const positions: string[] = [];

/** 1, 0 or -1, for whoever moved last. It gathers the positions in play as it goes. */
function value(moves: string): number {
  if (isOver(moves)) return Number(isLine(heldBy(moves, moves.length + 1)));
  const known = values.get(keyOf(moves));
  if (known !== undefined) return known;
  const found = 0 - Math.max(...free(moves).map((cell) => value(moves + cell)));
  values.set(keyOf(moves), found);
  positions.push(moves);
  return found;
}
value('');

function viewAfter(moves: string, mover = moves.length) {
  return play(start(ticTacToe, { first: 0 }), ...moves).view(mover % 2 === 0 ? 0 : 1);
}

async function verdictOn(moves: string, cell: string) {
  const turn = { before: viewAfter(moves), after: viewAfter(moves + cell, moves.length) };
  return at((await coach.analyse([turn], { last: turn.after, content: contentOf() })).notes, 0);
}

/** Whether the last move leads to a fork or a line, whatever the answers. */
function forcesFork(moves: string): boolean {
  if (isOver(moves)) return value(moves) === 1;
  return (
    value(moves) === 1 &&
    (isFork(moves) ||
      free(moves).every((answer) =>
        free(moves + answer).some((cell) => forcesFork(moves + answer + cell)),
      ))
  );
}

test('a hint gives the result of each cell in every position', async () => {
  expect(positions).toHaveLength(4520);
  for (const moves of positions) {
    const cells = free(moves).map((cell) => [cell, RESULTS[value(moves + cell) + 1]]);
    const hint = await coach.hint?.(viewAfter(moves), contentOf(), {});
    expect(hint?.facts).toEqual({ cells: Object.fromEntries(cells) });
  }
});

test('every move that gives something away is told so, with a reason that is true', async () => {
  const seen = new Set<unknown>();
  for (const moves of positions) {
    const [side, possible] = [moves.length, 0 - value(moves)];
    for (const cell of free(moves)) {
      const { facts, quality, text } = await verdictOn(moves, cell);
      const [best, after] = [String(facts.best), moves + cell];
      const reply = /can now take .*?(\d)/.exec(text.en.join())?.[1] ?? '';
      const isTrue = {
        null: () => value(after) === possible,
        'missed-win': () => threats(moves, side).includes(best),
        'missed-block': () => threats(after, side + 1).includes(best),
        'missed-fork': () => isFork(moves + best),
        'allowed-fork': () => isFork(after + reply) && value(after + reply) === 1,
        'slow-win': () => !isFork(moves + best) && forcesFork(moves + best),
        'slow-loss': () => !isFork(after + reply) && forcesFork(after + reply),
      }[String(facts.fault)];
      const isSound = quality === null || quality === 1;
      const holds =
        isTrue?.() && value(moves + best) === possible && isSound === (value(after) === possible);
      expect(holds || { moves, cell, facts }).toBe(true);
      seen.add(facts.fault);
    }
  }
  expect(seen.size).toBe(7);
});

test('a review names the move that lost, and leaves out those that no longer mattered', async () => {
  const script = { game: 'tic-tac-toe', deal: { first: 1 }, moves: [...'5219734'] } as const;
  const { accuracy, summary, verdicts } = await reviewOf(script);
  expect(verdicts.map(({ grade }) => grade)).toEqual(['blunder', null, null]);
  expect(accuracy).toBe(0);
  expect(summary.en).toEqual([
    expect.stringMatching(/^Your move 1, at the top edge \(2\), let your rival force/),
  ]);
});

test('a comment marks the cells that it names, and tells a cell to take first from a safe one', async () => {
  const other = await verdictOn('159', '3');
  expect(other.text.en).toEqual([
    'Your rival can now take the bottom left corner (7) and fork: two threats at once. Taking the top edge (2) was safe.',
  ]);
  expect(other.ratings).toMatchObject({
    7: { label: { en: 'threat' } },
    2: { label: { en: 'better' } },
  });
  for (const moves of positions.filter(({ length }) => length === 3)) {
    for (const cell of free(moves))
      expect((await verdictOn(moves, cell)).text.en.join()).not.toMatch(/(\(\d\)).*\1/);
  }
});

test('moves that were taken back are not judged', async () => {
  const script = { game: 'tic-tac-toe', deal: { first: 1 }, moves: [...'519'] } as const;
  const { entries, ...record } = await recordOf(script);
  const detour = [
    { kind: 'move', seat: 0, move: '2' },
    { kind: 'move', seat: 1, move: '1' },
    { kind: 'undo', seat: 0 },
  ] as const;
  const review = await reviewGame(
    { record: { ...record, entries: entries.toSpliced(1, 0, ...detour) }, seat: 0 },
    contentOf(),
  );
  expect(review?.verdicts).toMatchObject([{ move: '1', grade: 'best', frame: 5 }]);
  expect(review?.summary).toEqual((await reviewOf(script)).summary);
});

test('a game with no move at which skill could tell has no accuracy', async () => {
  for (const played of range(3)) {
    const moves = ['5', '1'].slice(0, played);
    expect(
      (await reviewOf({ game: 'tic-tac-toe', deal: { first: 0 }, moves })).accuracy,
    ).toBeNull();
  }
});
