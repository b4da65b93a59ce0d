import { at, range } from '../../../kit/lists.ts';
import { storedGuess } from '../bots/tree.ts';
import type { Row, Size } from '../types.ts';

function orders(holes: readonly number[]): number[][] {
  if (holes.length === 0) return [[]];
  return holes.flatMap((hole, index) =>
    orders(holes.toSpliced(index, 1)).map((rest) => [hole, ...rest]),
  );
}

/** Guesses with their holes in an order, and each colour named by where it first appears. */
function shapeOf(guesses: readonly string[], holes: readonly number[]): string {
  const pegs = guesses.flatMap((guess) => holes.map((hole) => at(guess, hole)));
  return pegs.map((peg) => pegs.indexOf(peg)).join();
}

/** Whether rows keep to the master's stored strategy, with the colours and holes in any order. */
export async function keepsToBook(size: Size, rows: readonly Row[]): Promise<boolean> {
  const marked = rows.filter(({ guess }) => guess !== null);
  const booked: (Row & { guess: string })[] = [];
  for (const row of marked) {
    const guess = await storedGuess(size, booked);
    if (guess === undefined) return false;
    booked.push({ ...row, guess });
  }
  const guesses = marked.flatMap(({ guess }) => guess ?? []);
  const shape = shapeOf(
    booked.map(({ guess }) => guess),
    range(size.pegs),
  );
  return orders(range(size.pegs)).some((holes) => shapeOf(guesses, holes) === shape);
}
